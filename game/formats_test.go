package game

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Golden samples of version 1. Players hold values like these, so they must
// open the same way in every release.
const (
	goldenState = "01" + "e9e3a6de5c6235f2eda30eecbd64b79b" + "051e0503" + "0000019b796d7530" + "00000009" + "00000004"
	zeroHex     = "00000000000000000000000000000000"
)

func goldenReplays() map[string]string {
	return map[string]string{
		"1-3-ssssl-" + zeroHex:                         "11 cards, pool 0: you 8@5, juno 25@11, zia 7@3, kit 8@2",
		"1-1-ss-000102030405060708090a0b0c0d0e0f":      "3 cards, pool 1: you 3@0, nuri 3@0",
		"1-7-ssssssl-e9e3a6de5c6235f2eda30eecbd64b79b": "9 cards, pool 1: you 17@7, eira 12@0, hana 6@3, nuri 12@0, dot 6@2, zia 12@0, juno 12@0, fern 12@0",
	}
}

// summary writes each seat as coins@round of leaving.
func summary(s Solo) string {
	s.options.HideCoins = false
	view := s.View()
	view.Seats[0].Rival = "you"
	var seats []string
	for _, seat := range view.Seats {
		seats = append(seats, fmt.Sprintf("%s %d@%d", seat.Rival, seat.Coins, seat.LeftAfter))
	}
	return fmt.Sprintf("%d cards, pool %d: %s", view.Round(), view.Pool, strings.Join(seats, ", "))
}

func goldenBytes() []byte {
	data, _ := hex.DecodeString(goldenState)
	return data
}

func TestGoldenState(t *testing.T) {
	var s Solo
	if err := s.UnmarshalBinary(goldenBytes()); err != nil {
		t.Fatal(err)
	}
	if got, want := summary(s), "4 cards, pool 2: you 7@0, eira 7@0, hana 6@3, nuri 7@0, dot 6@2, zia 7@0"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	view := s.View()
	if view.Options != (Options{Rivals: 5, Timer: 30, HideCoins: true}) || !view.Late ||
		view.Tally != (Tally{Played: 9, Won: 4}) || view.Deadline.UnixMilli() != 0x19b796d7530 {
		t.Errorf("got %+v", view)
	}
}

func TestGoldenReplays(t *testing.T) {
	for code, want := range goldenReplays() {
		for _, spelling := range []string{code, strings.ToUpper(code)} {
			s, err := ParseReplay(spelling)
			if err != nil || summary(s) != want {
				t.Errorf("%s: got %+v, %v; want %s", spelling, s.table, err, want)
			}
		}
		for length := range len(code) {
			if _, err := ParseReplay(code[:length]); !errors.Is(err, ErrDamaged) {
				t.Errorf("%q is cut short, but gave %v", code[:length], err)
			}
		}
	}
}

func TestGamesSurviveBothFormats(t *testing.T) {
	var dealer Dealer
	forEveryDealtState(t, &dealer, func(t *rapid.T, s Solo) {
		data, _ := s.MarshalBinary()
		if opened, err := dealer.Open(data); err != nil || opened != s {
			t.Fatalf("opened %+v, %v; want %+v", opened, err, s)
		}
		if view := s.View(); view.Over {
			replayed, err := dealer.ParseReplay(view.Replay)
			if err != nil || !reflect.DeepEqual(replayed.View().History, view.History) || replayed.timeouts != s.timeouts {
				t.Fatalf("%s replays as another game: %v", view.Replay, err)
			}
		}
	})
}

func TestImpossibleStateIsRefused(t *testing.T) {
	for _, c := range []struct {
		name  string
		at    int
		value byte
		want  error
	}{
		{"no version", 0, 0, ErrDamaged},
		{"version 2 cut short", 0, 2, ErrDamaged},
		{"later version", 0, 4, ErrNewerVersion},
		{"eight rivals", atRivals, 8, ErrDamaged},
		{"unknown timer", atTimer, 11, ErrDamaged},
		{"unknown flag", atFlags, 8, ErrDamaged},
		{"moves after the end", atStays, 9, ErrDamaged},
	} {
		data := goldenBytes()
		data[c.at] = c.value
		var s Solo
		if err := s.UnmarshalBinary(data); !errors.Is(err, c.want) || s != (Solo{}) {
			t.Errorf("%s: got %v and %+v, want %v and no game", c.name, err, s, c.want)
		}
	}
}

func TestImpossibleReplaysAreRefused(t *testing.T) {
	for start, want := range map[string]error{
		"4-3-l-":                          ErrNewerVersion,
		"0-3-l-":                          ErrDamaged,
		"1-8-l-":                          ErrDamaged,
		"1-+3-l-":                         ErrDamaged,
		"1-3-ss-":                         ErrDamaged, // unfinished
		"1-3-tl-":                         ErrDamaged, // version 1 has no timeouts
		"2-3-l-":                          ErrDamaged,
		"2-blunt-3-l-":                    ErrDamaged,
		"2-classic-3-l-":                  ErrDamaged, // version 1 holds this game
		"2-sharp-3-lt-":                   ErrDamaged,
		"2-sharp-3-tttttttttttttttttttt-": ErrDamaged,
		"1-3-ls-":                         ErrDamaged,
		"1-3-xl-":                         ErrDamaged,
		"1-3-sssssssssssl-":               ErrDamaged, // leaves after the second archdemon
		"1-3-sssssssssssss-":              ErrDamaged,
	} {
		if _, err := ParseReplay(start + zeroHex); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", start, err, want)
		}
	}
}

func FuzzUnmarshalBinary(f *testing.F) {
	f.Add(goldenBytes())
	f.Add(goldenBytes2())
	for state := range goldenStates3() {
		f.Add(fromHex(state))
	}
	f.Add([]byte{})
	var dealer Dealer
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := dealer.Open(data)
		if err != nil {
			return
		}
		again, _ := s.MarshalBinary()
		reopened, _ := dealer.Open(again)
		if reopened != s || data[0] >= stateVersion && !bytes.Equal(again, data) || len(s.View().Cards) == 0 {
			t.Errorf("%x opened, and packs as %x", data, again)
		}
	})
}

func FuzzParseReplay(f *testing.F) {
	for code := range goldenReplays() {
		f.Add(code)
	}
	for code := range goldenReplays2() {
		f.Add(code)
	}
	f.Add(goldenMatchReplay)
	var dealer Dealer
	f.Fuzz(func(t *testing.T, code string) {
		if s, err := dealer.ParseReplay(code); err == nil && s.View().Replay != strings.ToLower(code) {
			t.Errorf("%q opened as %q", code, s.View().Replay)
		}
	})
}
