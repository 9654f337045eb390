package seal

import (
	"bytes"
	"encoding/base64"
	"errors"
	"strings"
	"testing"
)

const secret = "a secret for tests, of 32 characters or more"

func newSealer(t testing.TB) *Sealer {
	t.Helper()
	sealer, err := New([]string{secret})
	if err != nil {
		t.Fatal(err)
	}
	return sealer
}

func TestSealedStateIsEncrypted(t *testing.T) {
	state := []byte("the order of the deck")
	sealed, err := newSealer(t).Seal("game", state)
	if err != nil || string(state) != "the order of the deck" {
		t.Fatalf("got %v, and the state became %q", err, state)
	}
	outer, _ := base64.URLEncoding.DecodeString(sealed)
	inner, _ := base64.URLEncoding.DecodeString(strings.Split(string(outer), "|")[1])
	if len(inner) < len(state) || bytes.Contains(inner, state[:8]) {
		t.Errorf("inside the seal is %q", inner)
	}
}

func TestStateSealedLongAgoOpens(t *testing.T) {
	// Sealed in 2001, far beyond securecookie's default of 30 days.
	const old = "MTAwMDAwMDAwMHxBUUVCQVFFQkFRRUJBUUVCQVFFQkFka2V6Zz09fG2Kh5OWJzl1PhClQX0deePy1tVZPdoKxjk76r7vkBXH"
	if state, err := newSealer(t).Open("game", old); err != nil || string(state) != "old" {
		t.Errorf("got %q, %v", state, err)
	}
}

func TestStateTooLargeForACookieIsRefused(t *testing.T) {
	sealer := newSealer(t)
	if sealed, err := sealer.Seal("deck", make([]byte, 1600)); err != nil || len(sealed) > maxLength {
		t.Errorf("1,600 bytes gave %d, %v", len(sealed), err)
	}
	if _, err := sealer.Seal("deck", make([]byte, 1700)); err == nil {
		t.Error("1,700 bytes were sealed")
	}
}

func TestTheLargestStateShrinksToTwoCookies(t *testing.T) {
	sealed, err := newSealer(t).SealLarge("table", make([]byte, 4950))
	if shrunk := Shrink(sealed); err != nil || len(shrunk) > 6700 || Expand(shrunk) != sealed {
		t.Errorf("%d bytes, %v", len(shrunk), err)
	}
}

func FuzzOpen(f *testing.F) {
	sealer := newSealer(f)
	sealed, _ := sealer.Seal("game", []byte("old"))
	f.Add(sealed)
	f.Add(sealed[1:])
	f.Add(Shrink(sealed))
	f.Fuzz(func(t *testing.T, text string) {
		for _, value := range []string{text, Expand(text)} {
			if state, err := sealer.Open("game", value); !errors.Is(err, ErrUnreadable) && string(state) != "old" {
				t.Errorf("%q opened as %q, %v", text, state, err)
			}
		}
	})
}
