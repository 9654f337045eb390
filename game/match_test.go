package game

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func matchOptions(hands int) Options { return Options{Rivals: 3, Hands: hands} }

// forEveryMatchState plays generated matches to their end, and checks each state on the way.
func forEveryMatchState(t *testing.T, check func(*rapid.T, Solo)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		options := matchOptions(rapid.SampledFrom([]int{3, 5}).Draw(t, "hands"))
		options.Timer, options.HideCoins = rapid.SampledFrom(Timers()).Draw(t, "timer"), rapid.Bool().Draw(t, "hidden")
		s, err := NewSolo(anySeed(t), options, Tally{}, start())
		if err != nil {
			t.Fatal(err)
		}
		for now := start(); ; {
			check(t, s)
			moved := false
			if s.Over() {
				return
			}
			if s.table.Over() {
				s, moved = s.Next(s.Hand(), now)
			} else {
				move := rapid.IntRange(0, 5).Draw(t, "move")
				if move == 5 {
					now = now.Add(time.Minute)
				}
				s, moved = s.Move(s.table.Round(), move == 3, now)
			}
			if !moved {
				t.Fatal("the match is stuck")
			}
		}
	})
}

func TestTotalsAreTheSumOfWhatWasBanked(t *testing.T) {
	var totals [4]int
	forEveryMatchState(t, func(t *rapid.T, s Solo) {
		view := s.View()
		if view.Match.Hand == 1 && view.Round() == 1 {
			totals = [4]int{}
		}
		for i, seat := range view.Seats {
			if view.Over && seat.LeftAfter > 0 {
				totals[i] += seat.Coins
			}
			sum := 0
			for _, hand := range view.Match.Banked {
				sum += hand[i]
			}
			wins := s.Over() && totals[i] > 0 && totals[i] == slices.Max(view.Match.Totals)
			if view.Match.Totals[i] != totals[i] || sum != totals[i] || slices.Contains(view.Match.Winners, i) != wins {
				t.Fatalf("seat %d banked %d, in %+v", i, totals[i], view.Match)
			}
		}
		if (view.Tally.Played == 1) != s.Over() || (view.Tally.Won == 1) != slices.Contains(view.Match.Winners, player) {
			t.Fatalf("the tally is %+v, in %+v", view.Tally, view.Match)
		}
	})
}

func TestAMatchSurvivesBothFormats(t *testing.T) {
	forEveryMatchState(t, func(t *rapid.T, s Solo) {
		data, _ := s.MarshalBinary()
		if opened, err := new(Dealer).Open(data); err != nil || opened != s || len(data) != matchStateSize {
			t.Fatalf("%x opens as %+v: %v", data, opened, err)
		}
		if !s.Over() {
			return
		}
		want := s.View()
		replay, err := ParseReplay(want.Replay)
		want.Options, want.Tally = matchOptions(want.Options.Hands), Tally{}
		if got := replay.View(); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s replays as %+v: %v", want.Replay, got, err)
		}
		if _, err := ParseReplay(want.Replay[:rapid.IntRange(0, len(want.Replay)-1).Draw(t, "cut")]); err == nil {
			t.Fatalf("%s opens when cut short", want.Replay)
		}
	})
}

func TestRepeatedAndLateMovesChangeNoMatch(t *testing.T) {
	forEveryMatchState(t, func(t *rapid.T, s Solo) {
		for n := -1; n <= 16; n++ {
			if next, moved := s.Next(n, start()); moved != (s.table.Over() && !s.Over() && n == s.Hand()) || !moved && next != s {
				t.Fatalf("next after hand %d, in hand %d: %v", n, s.Hand(), moved)
			}
			if next, moved := s.Move(n, Leave, start()); moved != (!s.table.Over() && n == s.table.Round()) || !moved && next != s {
				t.Fatalf("a move for round %d, in round %d: %v", n, s.table.Round(), moved)
			}
		}
	})
}

func TestAMatchKeepsItsSecretsUntilItEnds(t *testing.T) {
	forEveryMatchState(t, func(t *rapid.T, s Solo) {
		view := s.View()
		if !s.Over() && new(Dealer).Review(s).Hands != nil {
			t.Fatal("the review shows undrawn cards")
		}
		shown := fmt.Sprintf("%+v", view)
		if strings.Contains(shown, s.seed.String()) != s.Over() || strings.Contains(shown, s.handSeed.String()) {
			t.Fatalf("the view is %s", shown)
		}
		if _, opens := s.AfterHand(len(view.Match.Banked) + 1); opens || len(view.Cards) != s.table.Round() {
			t.Fatal("a hand that has not ended is on show")
		}
		seen := map[Temperament]bool{}
		for _, seat := range view.Seats[1:] {
			if seat.Hidden != (view.Options.HideCoins && !view.Over) || seat.Hidden && seat.Coins != 0 || seen[seat.Temperament] || seat.Temperament != TemperamentOf(seat.Rival) {
				t.Fatalf("the seats are %+v", view.Seats)
			}
			seen[seat.Temperament] = true
		}
	})
}

func TestOnlyATemptedRivalLeavesAfterAStay(t *testing.T) {
	forEveryMatchState(t, func(t *rapid.T, s Solo) {
		before := s.View()
		next, moved := s.MoveInTime(before.Round(), Stay, start())
		for i, seat := range next.View().Seats {
			if moved && seat.LeftAfter == before.Round() && !before.Seats[i].Tempted {
				t.Fatalf("seat %d left with no warning, from %+v", i, before)
			}
		}
	})
}

func TestAChallengeShowsTheOtherGameHandByHand(t *testing.T) {
	var dealer Dealer
	for _, code := range []string{goldenMatchReplay, "1-3-ssssl-" + zeroHex} {
		theirs, _ := dealer.ParseReplay(code)
		s, err := dealer.NewChallenge(theirs, Options{Rivals: 7, Timer: 30}, Tally{Played: 2}, start())
		if _, shown := s.Challenger(); err != nil || shown || s.Commitment() != theirs.Commitment() {
			t.Fatalf("%s starts as %+v: %v", code, s, err)
		}
		for hand := 1; !s.Over(); hand++ {
			s, _ = s.Next(hand-1, start())
			s, _ = s.Move(1, Leave, start())
			data, _ := s.MarshalBinary()
			s, _ = dealer.Open(data)
			got, _ := s.Challenger()
			want, _ := theirs.AfterHand(hand)
			if summary(got) != summary(want) || got.score != want.score {
				t.Errorf("%s after hand %d: %s, want %s", code, hand, summary(got), summary(want))
			}
		}
		if view := s.View(); view.Tally != (Tally{Played: 2}) || view.Options.Rivals != 3 || view.Options.Timer != 30 {
			t.Errorf("%s ends as %+v", code, view)
		}
	}
}

func TestOptionsThatAMatchCannotHave(t *testing.T) {
	for want, options := range map[string]Options{
		"hands cannot be 2": matchOptions(2), "hands cannot be 7": matchOptions(7), "hands cannot be -1": matchOptions(-1),
		"rivals cannot be 2": {Rivals: 2, Hands: 3}, "style cannot be sharp": {Rivals: 3, Hands: 5, Sharp: true},
	} {
		if err := options.Validate(); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%+v: %v, want %s", options, err, want)
		}
	}
}

func TestAReviewRepeatsTheCoach(t *testing.T) {
	var dealer Dealer
	for n := range 30 {
		s, _ := dealer.NewSolo(Seed{byte(n)}, matchOptions(3), Tally{}, start())
		var given, reviewed []Decision
		for !s.Over() {
			s, _ = s.Next(s.Hand(), start())
			view := s.View()
			given = append(given, Decision{Advice: dealer.Advise(&view), Choice: view.Round() > n%9})
			s, _ = s.Move(view.Round(), view.Round() > n%9, start())
		}
		for _, hand := range dealer.Review(s).Hands {
			reviewed = append(reviewed, hand.Decisions...)
		}
		if !slices.Equal(given, reviewed) || !given[0].InCoins || given[len(given)-1].InCoins {
			t.Errorf("%s: the coach said %+v, and the review %+v", s.replayCode(), given, reviewed)
		}
	}
}
