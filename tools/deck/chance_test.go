package deck

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// byBruteForce looks at every hand.
func byBruteForce(cards []Card, draws int, wants []Want) float64 {
	good, all := 0, 0
	for hand := range uint(1) << len(cards) {
		if bits.OnesCount(hand) != draws {
			continue
		}
		if all++; !slices.ContainsFunc(wants, func(want Want) bool {
			held := 0
			for i, card := range cards {
				if hand>>i&1 == 1 && (want.Face == "" || want.Face == card.Face) && (want.Suit == "" || want.Suit == card.Suit) {
					held++
				}
			}
			return held < want.Least || held > want.Most
		}) {
			good++
		}
	}
	return float64(good) / float64(all)
}

func TestChanceAgreesWithCountingEveryHand(t *testing.T) {
	random, between := rand.New(rand.NewPCG(1, 8)), 0
	for range 1500 {
		var list []Entry
		for range 2 + random.IntN(5) {
			list = append(list, Entry{Face: fmt.Sprint("f", random.IntN(3)), Suit: fmt.Sprint("s", random.IntN(3)), Count: 1 + random.IntN(2)})
		}
		d := play(t, Spec{Decks: 1, List: list}, Key{byte(random.IntN(256))}, Action{Verb: Draw, Count: 1})
		var left []Card
		for _, id := range d.now.stock {
			left = append(left, d.cards[id])
		}
		wants := make([]Want, 1+random.IntN(MaxWants))
		for i := range wants {
			entry, least := list[random.IntN(len(list))], random.IntN(2)
			wants[i] = []Want{{Face: entry.Face}, {Suit: entry.Suit}, {Face: entry.Face, Suit: entry.Suit}}[random.IntN(3)]
			wants[i].Least, wants[i].Most = least, least+random.IntN(4)
		}
		draws := 1 + random.IntN(len(left))
		got, err := d.Chance(draws, wants...)
		want := byBruteForce(left, draws, wants)
		if err != nil || math.Abs(got-want) > 1e-12 || (got == 0) != (want == 0) || (got == 1) != (want == 1) {
			t.Fatalf("%v in %d of %v: got %v and %v, want %v", wants, draws, left, got, err, want)
		}
		if want > 0 && want < 1 {
			between++
		}
	}
	if between < 500 {
		t.Errorf("only %d of the questions could go either way", between)
	}
}

func TestChanceInTheLargestShoe(t *testing.T) {
	d := play(t, Spec{Preset: Tarot, Decks: MaxDecks}, Key{})
	got, err := d.Chance(300, Want{Suit: "Cups", Least: 55, Most: MaxCards})
	if exact, _ := d.Odds("", "Cups", 300, 55); err != nil || math.Abs(got-exact.P) > 1e-12 {
		t.Errorf("got %v and %v, want %v", got, err, exact.P)
	}
	d = play(t, Spec{Decks: MaxDecks, Suits: []string{"a", "b", "c"}, Faces: slices.Repeat([]string{"x", "y", "z"}, 8)}, Key{})
	_, err = d.Chance(300, Want{"x", "", 9, 199}, Want{"y", "", 9, 199}, Want{"", "a", 9, 199}, Want{"", "b", 9, 199})
	same(t, "too many overlapping hands", err, error(&Error{Cause: tooHard}))
}

// BenchmarkChance asks about four kinds in 100 cards, beside the one-kind odds of the same draw.
func BenchmarkChance(b *testing.B) {
	for name, shape := range map[string]struct {
		faces, suits int
		wants        []Want
	}{
		"apart":        {5, 1, []Want{{"0", "", 1, 99}, {"1", "", 1, 99}, {"2", "", 1, 99}, {"3", "", 1, 99}}},
		"two by two":   {2, 2, []Want{{"0", "", 1, 99}, {"1", "", 1, 99}, {"", "0", 1, 99}, {"", "1", 1, 99}}},
		"overlapping":  {3, 3, []Want{{"0", "", 1, 99}, {"1", "", 1, 99}, {"", "0", 1, 99}, {"", "1", 1, 99}}},
		"three by one": {3, 2, []Want{{"0", "", 1, 99}, {"1", "", 1, 99}, {"2", "", 1, 99}, {"", "0", 1, 99}}},
	} {
		var list []Entry
		for i := range 100 {
			list = append(list, Entry{Face: fmt.Sprint(i % shape.faces), Suit: fmt.Sprint(i / shape.faces % shape.suits), Count: 1})
		}
		d := play(b, Spec{Decks: 1, List: list}, Key{})
		for _, draws := range []int{7, 40, 65} {
			b.Run(fmt.Sprint(name, "/", draws), func(b *testing.B) {
				for b.Loop() {
					if _, err := d.Chance(draws, shape.wants...); err != nil {
						b.Fatal(err)
					}
				}
				start := time.Now()
				for range b.N {
					_, _ = d.Odds("0", "", draws, 1)
				}
				b.ReportMetric(float64(b.Elapsed())/float64(time.Since(start)), "times")
			})
		}
	}
}
