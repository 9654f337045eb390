package table

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"
)

// Version 1 of each format. These must open for good.
const (
	goldenState  = "010102030405060708000000000000000004142d000000000000000b0000000000000000000001a3185cc5300000000101000000000000000305025033010303416e6e0800650400000000000000650303416e6e000200000000000000000000660406e5b08fe6988e000601000000000000000000000900000000000000000000000000000500000000000001020001000000000000000000000000000000"
	goldenReplay = "1-BAMDQW5uBAblsI_mmI4NAAcAAQUEIjEzUAAAAAAAAAAAAAAAAAAAAAA"
)

func goldenBooth(t failer) *booth {
	b := newBooth(t, Options{Seats: 4, Timer: 20, Fill: true, TypedNames: true, FirstTakesAll: true})
	b.do(Intent{Action: Join, Player: ann, Name: "Ann"}, Intent{Action: Join, Player: bob, Name: "小明"}, Intent{Action: Start})
	b.press("ab").press("ab").press("aB").press("a").press("A")
	for b.match.running() {
		b.wait(pace)
	}
	return b
}

func goldenLater(t failer) *booth {
	b := goldenBooth(t).wait(10 * time.Second).press("ab").press("B")
	return b.do(Intent{Action: Join, Player: 3}, Intent{Action: Lock})
}

func TestGoldenState(t *testing.T) {
	data, _ := hex.DecodeString(goldenState)
	var opened Table
	equal(t, "error", opened.UnmarshalBinary(data), nil)
	equal(t, "table", opened, goldenLater(t).Table)
	view := opened.View()
	equal(t, "view", fmt.Sprint(view.Code, " ", summary(view.Game), view.Queue, view.Top, view.Locked, opened.Standing(bob)), "R86JJ99 round 2 pool 2: 4 4 4 4[{P3 eira 3}] [{{Ann coral 0} 8}] true {{小明 dot 0} 1 4 0 true true true}")

	for cut := range data {
		equal(t, fmt.Sprint("cut at ", cut), opened.UnmarshalBinary(data[:cut]), ErrDamaged)
	}
	equal(t, "with a byte more", opened.UnmarshalBinary(append(data, 0)), ErrDamaged)
	equal(t, "newer", opened.UnmarshalBinary([]byte{stateVersion + 1}), ErrNewerVersion)
	equal(t, "table after refusals", opened, goldenLater(t).Table)
}

func TestGoldenReplay(t *testing.T) {
	equal(t, "code", goldenBooth(t).View().Game.Replay, goldenReplay)
	moments, err := ParseReplay(goldenReplay)
	equal(t, "error", err, nil)
	end := moments[len(moments)-1]
	equal(t, "end", fmt.Sprint(summary(end), end.Seats[1].Person, end.Seats[2].Person), "round 5 pool 0: 8/5 7/3 8/2 6/3 won [2 0]{小明 dot 0} { zia 0}")
	for cut := range goldenReplay {
		_, err := ParseReplay(goldenReplay[:cut])
		equal(t, fmt.Sprint("cut at ", cut), err, ErrDamaged)
	}
	_, err = ParseReplay("2-anything")
	equal(t, "newer", err, ErrNewerVersion)
}

func TestCodesForgiveTypingAndCatchSlips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		code := ID(rapid.SliceOfN(rapid.Byte(), 16, 16).Draw(t, "id")).Code()
		wide := strings.Map(func(r rune) rune { return r + 'Ａ' - 'A' }, code)
		for _, typed := range []string{code, " " + strings.ToLower(code[:3]+"-"+code[3:]) + "\n", wide} {
			parsed, _ := ParseCode(typed)
			equal(t, typed, parsed, code)
		}
		i, j := rapid.IntRange(0, CodeLength-1).Draw(t, "i"), rapid.IntRange(0, CodeLength-1).Draw(t, "j")
		changed, swapped := []byte(code), []byte(code)
		changed[i] = rapid.ByteRange('0', 'Z').Draw(t, "slip")
		swapped[i], swapped[j] = swapped[j], swapped[i]
		for _, typed := range []string{string(changed), string(swapped), code[:i], code + code[i:i+1]} {
			if _, err := ParseCode(typed); typed != code && !errors.Is(err, ErrMistyped) {
				t.Fatalf("%s passes for a code, and is a slip from %s", typed, code)
			}
		}
	})
}

func FuzzState(f *testing.F) {
	f.Add(goldenBooth(f).pack())
	f.Add(goldenLater(f).pack())
	f.Fuzz(func(t *testing.T, data []byte) {
		b := newBooth(t, DefaultOptions())
		if b.UnmarshalBinary(data) != nil {
			return
		}
		if !bytes.Equal(b.pack(), data) {
			t.Fatal("it packs differently")
		}
		for range 3 {
			b.View()
			b.Table = b.Step([]Intent{b.choice(Leave, ann), b.choice(EndRound, 0), {Action: Join, Player: dan}, {Action: Start}}, b.world())
		}
	})
}

func FuzzReplay(f *testing.F) {
	f.Add(goldenReplay)
	f.Fuzz(func(t *testing.T, code string) {
		if moments, err := ParseReplay(code); err == nil {
			equal(t, "code", moments[len(moments)-1].Replay, code)
		}
	})
}

func FuzzCode(f *testing.F) {
	f.Add(strings.ToLower(ID{9}.Code()))
	f.Fuzz(func(t *testing.T, typed string) {
		if code, err := ParseCode(typed); err == nil && (len(code) != CodeLength || strings.ContainsAny(code, "01OIL/")) {
			t.Fatalf("%q is no code", code)
		}
	})
}

func FuzzName(f *testing.F) {
	f.Add(" Ann\t\u202e小明 👩\u200d🚀\xff")
	f.Fuzz(func(t *testing.T, typed string) {
		name, _ := CleanName(typed)
		if again, err := CleanName(name); again != name || err != nil || len(name) > MaxNameBytes || !utf8.ValidString(name) || strings.ContainsAny(name, "\r\n\x00\u202e") {
			t.Fatalf("%q became %q, and then %q", typed, name, again)
		}
	})
}
