package game

import (
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
	"testing"
)

const (
	goldenMatchReplay = "3-5-ssl-stsl-ss-sssssl-sssss-" + zeroHex
	goldenMatchState  = "0300000000000000000000000000000000030a100500000000000000000000000800000004000005050000000000820000080000098300020c0d0a0b020000000000008500000a000a0a0000000000"
)

// goldenStates3 are a match, a challenge, a daily match and a seeded hand.
func goldenStates3() map[string]string {
	return map[string]string{
		goldenMatchState: "origin 0, 6 cards, pool 4: you 10@0, juno 10@0, kit 10@2, eira 10@0, totals [30 13 30 30]",
		"03000000000000000000000000000000000300020000000000000000000000000000000000000005010400000000000000000000000000000000000000000000000000000000000000008283028505": "origin 4, 5 cards, pool 0: you 4@1, juno 7@0, kit 7@0, eira 11@4, totals [4 0 0 11]",
		"03010000000000000000000000000000000300000000000000000000000000000000000000000005010100004fe6000000000000000000000000000000000000000000000000000000000000000000": "origin 1, 1 cards, pool 0: you 2@0, eira 2@0, juno 2@0, iris 2@0, totals [0 0 0 0], on 2026-01-01",
		"0302000000000000000000000000000000030a00000000019b796dfd100000000000000000000000000300000000000000000000000000000000000000000000000000000000000000000000000000": "origin 3, 1 cards, pool 1: you 3@0, kit 3@0, iris 3@0, fern 3@0",
	}
}

func fromHex(digits string) []byte {
	data, _ := hex.DecodeString(digits)
	return data
}

func TestGoldenStatesOfVersion3(t *testing.T) {
	for state, want := range goldenStates3() {
		s, err := new(Dealer).Open(fromHex(state))
		if err != nil {
			t.Fatalf("%s: %v", want, err)
		}
		view := s.View()
		got := fmt.Sprintf("origin %d, %s", view.Origin, summary(s))
		if view.Match != nil {
			got += fmt.Sprint(", totals ", view.Match.Totals)
		}
		if !view.Date.IsZero() {
			got += view.Date.Format(", on 2006-01-02")
		}
		if again := hex.EncodeToString(s.pack()); got != want || again != state {
			t.Errorf("got %s, want %s; it packs as %s", got, want, again)
		}
	}
}

func TestGoldenReplayOfVersion3(t *testing.T) {
	s, err := ParseReplay(strings.ToUpper(goldenMatchReplay))
	const want = "&{5 5 [[8 0 0 9] [12 13 10 11] [0 0 0 0] [10 0 10 10] [0 0 10 0]] [30 13 30 30] true [0 2 3]}"
	if err != nil || fmt.Sprint(s.View().Match) != want {
		t.Errorf("got %v: %v", s.View().Match, err)
	}
}

func TestTemperamentsNeverChange(t *testing.T) {
	var got []string
	for _, id := range Cast() {
		got = append(got, id+" "+TemperamentOf(id).String())
	}
	const want = "aster steady, bao greedy, coral greedy, dot bold, eira steady, fern careful, hana bold, " +
		"iris careful, juno bold, kit greedy, luna careful, nuri steady, zia bold"
	if strings.Join(got, ", ") != want {
		t.Error(got)
	}
}

func TestImpossibleMatchesAreRefused(t *testing.T) {
	for name, change := range map[string][2]int{
		"four hands": {atHands, 4}, "hand 0": {atHand, 0}, "hand 6": {atHand, 6}, "an origin": {atOrigin, 5}, "a stray day": {atDay, 1},
		"earlier moves": {atEarlier, 9}, "earlier coins": {atEarlier + 3, 30}, "a stray challenger": {atChallenger, 1},
		"no challenger": {atOrigin, int(Challenge)}, "two rivals": {atRivals, 2},
	} {
		data := fromHex(goldenMatchState)
		data[change[0]] = byte(change[1])
		if _, err := new(Dealer).Open(data); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: %v", name, err)
		}
	}
	for _, start := range []string{"3-3-l-", "3-1-l-", "3-3-l-l-", "3-5-l-l-l-", "3-3-l-l-s-", "3-3-l--l-", "3-3-l-x-l-", "3-4-l-l-l-l-", "3-6-l-l-l-l-l-l-", "1-3-l-l-l-"} {
		if _, err := ParseReplay(start + zeroHex); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: %v", start, err)
		}
	}
}
