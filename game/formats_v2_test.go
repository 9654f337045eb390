package game

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
)

// Golden samples of version 2: sharp rivals, the coach, and a timeout in round 2.
func goldenBytes2() []byte {
	data, _ := hex.DecodeString("02" + "e9e3a6de5c6235f2eda30eecbd64b79b" + "051e1803" + "0000019b796d7530" + "00000009" + "00000004" + "0002")
	return data
}

func goldenReplays2() map[string]string {
	return map[string]string{
		"2-classic-3-sttsl-" + zeroHex:                       "11 cards, pool 0: you 8@5, juno 25@11, zia 7@3, kit 8@2",
		"2-sharp-3-ssssl-" + zeroHex:                         "8 cards, pool 0: you 8@5, juno 13@8, zia 10@3, kit 11@6",
		"2-sharp-7-stssssl-e9e3a6de5c6235f2eda30eecbd64b79b": "9 cards, pool 1: you 13@7, eira 10@4, hana 11@6, nuri 12@0, dot 6@1, zia 12@0, juno 12@0, fern 12@0",
	}
}

func TestGoldenStateOfVersion2(t *testing.T) {
	var s Solo
	if err := s.UnmarshalBinary(goldenBytes2()); err != nil {
		t.Fatal(err)
	}
	if got, want := summary(s), "4 cards, pool 3: you 7@0, eira 7@0, hana 7@0, nuri 7@0, dot 7@0, zia 6@1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	view := s.View()
	if view.Options != (Options{Rivals: 5, Timer: 30, Sharp: true, Coach: true}) || view.Late || s.timeouts != roundSet(2) ||
		view.Tally != (Tally{Played: 9, Won: 4}) || view.Deadline.UnixMilli() != 0x19b796d7530 {
		t.Errorf("got %+v", view)
	}
}

func TestGoldenReplaysOfVersion2(t *testing.T) {
	for code, want := range goldenReplays2() {
		if s, err := ParseReplay(code); err != nil {
			t.Errorf("%s: %v", code, err)
		} else if got := summary(s); got != want {
			t.Errorf("%s: got %s, want %s", code, got, want)
		}
		for length := range len(code) {
			if _, err := ParseReplay(code[:length]); !errors.Is(err, ErrDamaged) {
				t.Errorf("%q is cut short, but gave %v", code[:length], err)
			}
		}
	}
}

// Saved games replay the sharp rivals' choices, so a change to any of them breaks links.
func TestGoldenSharpChoices(t *testing.T) {
	var dealer Dealer
	random, digest := rand.New(rand.NewPCG(11, 12)), sha256.New()
	for game := range 10_000 {
		s := playOut(t, &dealer, random, Options{Rivals: 1 + game%MaxRivals, Sharp: true}, func(Solo) bool { return random.IntN(5) == 0 })
		_, _ = fmt.Fprint(digest, s.table.LeftAfter)
	}
	if got, want := hex.EncodeToString(digest.Sum(nil)[:8]), "6b0a69a6305fc0a2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestImpossibleStateOfVersion2IsRefused(t *testing.T) {
	for name, change := range map[string]func([]byte){
		"the flag of version 1":       func(data []byte) { data[atFlags] |= flagLate },
		"an unknown flag":             func(data []byte) { data[atFlags] |= flagCoach << 1 },
		"a timeout after the stays":   func(data []byte) { data[atTimeouts+1] = 1 << 3 },
		"version 1 with a longer end": func(data []byte) { data[0] = 1 },
	} {
		data := goldenBytes2()
		change(data)
		if _, err := new(Dealer).Open(data); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
