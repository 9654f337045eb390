package game

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func adviceFor(dealer *Dealer, s Solo) Advice {
	view := s.View()
	return dealer.Advise(&view)
}

// playOut plays a random game to its end.
func playOut(t *testing.T, dealer *Dealer, random *rand.Rand, options Options, leaves func(Solo) bool) Solo {
	t.Helper()
	s, err := dealer.NewSolo(randomSeed(random), options, Tally{}, time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	for !s.table.Over() {
		s, _ = s.Move(s.table.Round(), Choice(leaves(s)), time.Time{})
	}
	return s
}

func TestFollowingTheCoachWinsAtThePredictedRate(t *testing.T) {
	dealer := new(Dealer)
	for _, sharp := range []bool{false, true} {
		for _, rivals := range []int{1, 3, 7} {
			t.Run(fmt.Sprint(rivals, " rivals, sharp ", sharp), func(t *testing.T) {
				t.Parallel()
				const games = 20_000
				random, won := rand.New(rand.NewPCG(5, 6)), 0.0
				for range games {
					won += float64(playOut(t, dealer, random, Options{Rivals: rivals, Sharp: sharp, HideCoins: true}, func(s Solo) bool {
						advice := adviceFor(dealer, s)
						return advice.Leave > advice.Stay
					}).tally.Won)
				}
				got, want := won/games, dealer.solver.Opening(sharp, rivals)
				t.Logf("won %.4f, predicted %.4f", got, want)
				if allowed := 3.5 * math.Sqrt(want*(1-want)/games); math.Abs(got-want) > allowed {
					t.Errorf("won %.4f, want %.4f ± %.4f", got, want, allowed)
				}
			})
		}
	}
}

func TestGamesThatLookAlikeGetTheSameAdvice(t *testing.T) {
	var dealer Dealer
	type sighting struct {
		advice Advice
		next   Card
	}
	seen, differentNextCards := map[string]sighting{}, 0
	random := rand.New(rand.NewPCG(7, 8))
	for game := range 2000 {
		options := Options{Rivals: 3, Sharp: game%2 == 0, HideCoins: game%4 < 2}
		playOut(t, &dealer, random, options, func(s Solo) bool {
			// Hiding the coins must make no difference either, so it is no part of the look.
			look := fmt.Sprintf("%t %d %d", options.Sharp, s.View().Cards, s.table.LeftAfter)
			now := sighting{adviceFor(&dealer, s), s.deck[s.table.Round()]}
			if before, again := seen[look]; again && before.advice != now.advice {
				t.Fatalf("%s: advised %+v, and then %+v", look, before.advice, now.advice)
			} else if again && before.next != now.next {
				differentNextCards++
			}
			seen[look] = now
			return false
		})
	}
	if differentNextCards < 1000 {
		t.Errorf("only %d pairs of games differed in their next card", differentNextCards)
	}
}

func TestTheTableCanBeCountedFromAView(t *testing.T) {
	forEveryState(t, func(t *rapid.T, s Solo) {
		if view := s.View(); !view.Over && view.tableAt(view.Round()) != s.table {
			t.Fatalf("counted %+v, want %+v", view.tableAt(view.Round()), s.table)
		}
	})
}

func TestTheCoachKnowsWhichSharpRivalWillLeave(t *testing.T) {
	var dealer Dealer
	forEveryDealtState(t, &dealer, func(t *rapid.T, s Solo) {
		round, want := s.table.Round(), 0
		if next, moved := s.Move(round, Stay, start()); moved && s.options.Sharp {
			want = max(slices.Index(next.table.LeftAfter[:], round), 0)
		}
		if got := adviceFor(&dealer, s).Taker; got != want {
			t.Fatalf("named seat %d, want %d", got, want)
		}
	})
}

func TestSharpRivalsLeaveOnlyToTakeTheLead(t *testing.T) {
	forEveryState(t, func(t *rapid.T, s Solo) {
		best := 0
		for _, seat := range s.table.Leavers[:s.table.Gone] {
			if s.options.Sharp && seat != player && s.table.Coins[seat] <= best {
				t.Fatalf("seat %d left without the lead: %+v", seat, s.table)
			}
			best = max(best, s.table.Coins[seat])
		}
	})
}

func TestAReviewRepeatsTheAdviceOfTheTime(t *testing.T) {
	var dealer Dealer
	var before Solo
	var want []Decision
	forEveryDealtState(t, &dealer, func(t *rapid.T, s Solo) {
		if s.stays == 0 && !s.left {
			want = nil
		} else {
			want = append(want, Decision{Advice: adviceFor(&dealer, before), Choice: Choice(s.left), TimedOut: s.View().Late})
		}
		before = s
		view, review := s.View(), dealer.Review(s)
		if !view.Over {
			if !reflect.DeepEqual(review, Review{}) {
				t.Fatalf("an unfinished game gives away %+v", review)
			}
			return
		}
		if !slices.Equal(review.Decisions, want) {
			t.Fatalf("got %+v, want %+v", review.Decisions, want)
		}
		if deck := slices.Concat(view.Cards, review.Undrawn); !slices.Equal(deck, s.deck[:]) {
			t.Fatalf("the cards add up to %v, want %v", deck, s.deck)
		}
		if last := review.Chances[view.Round()]; s.table.Busted() && last != float64(s.tally.Won-2) {
			t.Fatalf("the chance ends at %v, but the winners are %v", last, view.Winners)
		}
	})
}

// If the review's chances are right, then what is left of a result once the choices
// are paid for is luck, and averages zero however badly the games are played.
func TestLuckEvensOut(t *testing.T) {
	const games = 5000
	var dealer Dealer
	for _, sharp := range []bool{false, true} {
		random := rand.New(rand.NewPCG(9, 10))
		var sum, squares [2]float64 // of the luck up to card 5, and in the whole game
		for range games {
			s := playOut(t, &dealer, random, Options{Rivals: 3, Sharp: sharp}, func(Solo) bool { return random.IntN(3) == 0 })
			review := dealer.Review(s)
			early := min(5, s.table.Round())
			luck := [2]float64{review.Chances[early] - review.Chances[0], float64(s.tally.Won) - review.Chances[0]}
			for i, decision := range review.Decisions {
				made, other := decision.Chances()
				if luck[1] += max(other-made, 0); i+1 < early {
					luck[0] += max(other-made, 0)
				}
			}
			for i := range luck {
				sum[i] += luck[i]
				squares[i] += luck[i] * luck[i]
			}
		}
		for i := range sum {
			if math.Abs(sum[i]) > 3.5*math.Sqrt(squares[i]) {
				t.Errorf("sharp %v: luck %d averages %.4f", sharp, i, sum[i]/games)
			}
		}
	}
}
