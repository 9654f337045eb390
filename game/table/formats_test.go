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

// These must open for good.
const (
	// Version 1: Ann won twice and left, two people won at one pair of keys, and Bob's result is up.
	goldenResult = "010102030405060708000000000000000002144800000000000000180000000000000000000001a3185c7710000000050100000000000000670503436174050303416e6e0800650203556e610800010403426f620800660303416e6e0600650103546f6d0600010100000000000000660403426f6200060000000002012004000000000000000000000000000000"
	// Version 2, with something in every list.
	goldenStateTwo  = "020102030405060708000000000000000003141c0000000000000018000000000000000000000000000000000000000100001388010000000000000069070345766503000300000000000000651319d090d0bbd0b5d0bad181d0b0d0bdd0b4d180d0b020d09bd0b80b00000000000000661403426f620b4b4500000000050111044b6579730b010000d101000000000000006700045031303301020000000000000065000000010300000000000000651319d090d0bbd0b5d0bad181d0b0d0bdd0b4d180d0b020d09bd0b8000200000000000000000000661403426f6200020000004b4500000000050111044b65797300020000000602010310111201031011120103101112000000000000000000000000000000000002000200020002000200020000000000000066000000010003000000000000006a0803466179000000000000000000000000000d00000000000000000000000000000a00000000000006010502104201000100000000000000000000000000000000020000000003010000016b49d20900090035000300030001020000010000000000000007010002000000050300000000000000651319d090d0bbd0b5d0bad181d0b0d0bdd0b4d180d0b020d09bd0b80001000000016b49d2090b0000000000000000661403426f620002000000016b49d2090b004b4500000000050111044b6579730003000000016b49d2090b01"
	goldenMatch     = "2-AwMZ0JDQu9C10LrRgdCw0L3QtNGA0LAg0JvQuAQDQm9iAQRLZXlzBgIBAxAREgEDEBESAQMQERIAAAAAAAAAAAAAAAAAAAAA"
	goldenReplayTwo = "2-AgMZ0JDQu9C10LrRgdCw0L3QtNGA0LAg0JvQuAQDQm9iAAECEBEAAAAAAAAAAAAAAAAAAAAA"

	// Version 1.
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

func openGolden(t *testing.T, golden string) *booth {
	t.Helper()
	data, _ := hex.DecodeString(golden)
	b := newBooth(t, DefaultOptions())
	equal(t, "error", b.UnmarshalBinary(data), nil)
	opened := b.Table
	for cut := range data {
		equal(t, fmt.Sprint("cut at ", cut), b.UnmarshalBinary(data[:cut]), ErrDamaged)
	}
	equal(t, "with a byte more", b.UnmarshalBinary(append(data, 0)), ErrDamaged)
	equal(t, "newer", b.UnmarshalBinary([]byte{stateVersion + 1}), ErrNewerVersion)
	equal(t, "table after refusals", b.Table, opened)
	return b
}

func TestVersionOneCarriesOnInMidGame(t *testing.T) {
	b := openGolden(t, goldenState)
	view := b.View()
	equal(t, "view", fmt.Sprint(view.Code, " ", summary(view.Game), " ", view.Queue[0].Name, view.Queue[0].Face, view.Queue[0].Keys, " ", b.topTen(), view.Locked), "R86JJ99 round 2 pool 2: 4 4 4 4 P3eira3 1 Ann 8true")
	equal(t, "a secret choice", fmt.Sprint(b.Standing(bob).Name, b.Standing(bob).Chosen, b.Standing(bob).Choice), "小明true true")
	b.do(Intent{Action: Rename, Target: "Ann", Name: "Annie"}, Intent{Action: Remove, Target: "P3"}).press("a")
	equal(t, "later", fmt.Sprint(b.View().Game.Seats[1].LeftAfter, " ", b.topTen(), b.View().Queue), "2 1 Annie 8[]")
}

func TestVersionOneKeepsItsPromisesAndGetsOneLineAPlayer(t *testing.T) {
	b := openGolden(t, goldenResult)
	equal(t, "top ten", b.topTen(), "1 Ann 8, 1 Una 8, 1 Bob 8, 4 Tom 6")
	equal(t, "next", names(b.View().Next), "Cat Bob")
	b.join(ann, "Ann").do(Intent{Action: Rename, Player: ann, Name: "Annie"})
	equal(t, "top ten, once an earlier winner is back", b.topTen(), "1 Annie 8, 1 Una 8, 1 Bob 8, 4 Tom 6")
}

func TestARulingOnALineOfVersionOneReachesItsPhone(t *testing.T) {
	b := openGolden(t, goldenResult).do(Intent{Action: Rename, Target: "Ann", Name: "Annie"})
	equal(t, "name", b.join(ann, "Ann").Standing(ann).Name, "Annie")
	b = openGolden(t, goldenResult).do(Intent{Action: Remove, Target: "Ann"})
	equal(t, "refusal", b.refusal(Intent{Action: Join, Player: ann}), ErrRemoved)
}

func TestVersionTwo(t *testing.T) {
	b := openGolden(t, goldenStateTwo)
	view := b.View()
	equal(t, "game", fmt.Sprint(summary(view.Game), *view.Game.Match, b.spare), "round 1 pool 2: 4 4 4{3 2 [[2 0 8]] [2 0 8] false []} 5000")
	equal(t, "people", fmt.Sprint(names(view.Missing), ", ", b.topTen(), view.Rulings, b.Standing(dan).Lost, b.IsPaired(7)), "Eve, 1 Александра Ли 11, 1 Bob 11, 1 Keys 11[{103 P103 true}] table: reset by the host true")
	equal(t, "wins", b.Wins(ann)[0].Replay, goldenMatch)
	equal(t, "tickets", fmt.Sprint(b.Tickets(ann), b.ClaimResult(2, 5) == Claimed, view.Options.Stock), "[{1 322-9TY-DKX Александра Ли 101 1 11 2027-01-15 08:00:09 +0000 UTC}] true 9")
}

func TestGoldenReplay(t *testing.T) {
	equal(t, "code", goldenBooth(t).View().Game.Replay, goldenReplay)
	moments, err := ParseReplay(goldenReplay)
	equal(t, "error", err, nil)
	end := moments[len(moments)-1]
	equal(t, "end", fmt.Sprint(summary(end), end.Seats[1].Person, end.Seats[2].Person), "round 5 pool 0: 8/5 7/3 8/2 6/3 won [2 0]{小明 dot 0 0 false 0s} { zia 0 0 false 0s}")
	moments, err = ParseReplay(goldenReplayTwo)
	equal(t, "version 2", fmt.Sprint(err, moments[0].Seats[0].Name), "<nil>Александра Ли")
	for cut := range goldenReplay {
		_, err := ParseReplay(goldenReplay[:cut])
		equal(t, fmt.Sprint("cut at ", cut), err, ErrDamaged)
	}
	_, err = ParseReplay("3-anything")
	equal(t, "newer", err, ErrNewerVersion)
}

func TestCodesForgiveTypingAndCatchSlips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		code := ID(rapid.SliceOfN(rapid.Byte(), 16, 16).Draw(t, "id")).Code()
		wide := strings.Map(func(r rune) rune { return r + 'Ａ' - 'A' }, code)
		alike := strings.NewReplacer("5", "S", "2", "Z", "8", "B", "6", "G", "V", "U").Replace(code)
		for _, typed := range []string{code, " " + strings.ToLower(code[:3]+"-"+code[3:]) + "\n", wide, alike, strings.ToLower(alike)} {
			parsed, _ := ParseCode(typed)
			equal(t, typed, parsed, code)
		}
		i, j := rapid.IntRange(0, CodeLength-1).Draw(t, "i"), rapid.IntRange(0, CodeLength-1).Draw(t, "j")
		changed, swapped := []byte(code), []byte(code)
		changed[i] = rapid.ByteRange('0', 'Z').Draw(t, "slip")
		swapped[i], swapped[j] = swapped[j], swapped[i]
		for _, typed := range []string{string(changed), string(swapped), code[:i], code + code[i:i+1]} {
			if parsed, err := ParseCode(typed); parsed != code && !errors.Is(err, ErrMistyped) {
				t.Fatalf("%s passes for a code, and is a slip from %s", typed, code)
			}
		}
	})
}

func FuzzState(f *testing.F) {
	f.Add(goldenBooth(f).pack())
	f.Add(goldenLater(f).pack())
	for _, golden := range []string{goldenState, goldenResult, goldenStateTwo} {
		data, _ := hex.DecodeString(golden)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		b := newBooth(t, DefaultOptions())
		if b.UnmarshalBinary(data) != nil {
			return
		}
		if data[0] == stateVersion && !bytes.Equal(b.pack(), data) {
			t.Fatal("it packs differently")
		}
		for range 3 {
			b.View()
			b.Wins(ann)
			b.Table = b.Step([]Intent{b.choice(Leave, ann), b.choice(EndRound, 0), {Action: Join, Player: dan}, {Action: Start}}, b.world())
		}
	})
}

func FuzzReplay(f *testing.F) {
	f.Add(goldenReplay)
	f.Add(goldenReplayTwo)
	f.Add(goldenMatch)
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
		if again, err := CleanName(name); again != name || err != nil || len(name) > nameRoom || !utf8.ValidString(name) || strings.ContainsAny(name, "\r\n\x00\u202e") {
			t.Fatalf("%q became %q, and then %q", typed, name, again)
		}
	})
}
