package deck

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func anyDeck(t *rapid.T) Deck {
	names := rapid.SliceOfN(rapid.StringMatching(`[a-cA-C火é]{1,3}`), 0, 4)
	spec := Spec{
		Preset: rapid.SampledFrom(Presets()).Draw(t, "preset"),
		Decks:  rapid.IntRange(1, MaxDecks).Draw(t, "decks"), Jokers: rapid.IntRange(0, 2).Draw(t, "jokers"),
		Suits: names.Draw(t, "suits"), Faces: names.Draw(t, "faces"),
	}
	if spec.Preset == Tarot {
		spec.Jokers = 0
	}
	return play(t, spec, Key{rapid.Byte().Draw(t, "key")})
}

// anyAction is mostly possible, and sometimes not.
func anyAction(t *rapid.T, d Deck) Action {
	a := Action{
		Verb:  Verb(rapid.IntRange(0, int(ShuffleAll)).Draw(t, "verb")),
		Pile:  Pile(rapid.IntRange(int(Table), d.Hands()+1).Draw(t, "pile")),
		Hands: rapid.IntRange(1, MaxHands).Draw(t, "hands"),
		Count: rapid.IntRange(1, d.Remaining()/2+1).Draw(t, "count"),
	}
	if out := slices.Concat(d.now.piles...); len(out) > 0 {
		a.Cards = rapid.SliceOfN(rapid.SampledFrom(out), 0, 4).Draw(t, "cards")
	}
	return a
}

func wantEachCardOnce(t failer, d Deck) {
	t.Helper()
	all := append(slices.Concat(d.now.piles...), d.now.stock...)
	if slices.Sort(all); !slices.Equal(all, allIDs(d.Size())) {
		t.Fatalf("cards are lost or doubled: %v", d.now)
	}
}

func samePosition(a, b position) bool {
	return a.key == b.key && slices.Equal(a.stock, b.stock) && slices.EqualFunc(a.piles, b.piles, slices.Equal)
}

func snapshot(d Deck) position {
	p := position{key: d.now.key, stock: slices.Clone(d.now.stock)}
	for _, pile := range d.now.piles {
		p.piles = append(p.piles, slices.Clone(pile))
	}
	return p
}

// The model is a plain stack of whole positions.
func TestAnyRunKeepsEveryCardAndCanBeUndone(t *testing.T) {
	fullHistories := 0
	rapid.Check(t, func(t *rapid.T) {
		d := anyDeck(t)
		var history []position
		undo := func() {
			var err error
			if d, err = d.Undo(); len(history) == 0 {
				same[error](t, "undo with no history", err, &Error{Cause: nothingToUndo})
				return
			}
			same(t, "undo restores the position", samePosition(d.now, history[len(history)-1]), true)
			history = history[:len(history)-1]
		}
		for range 24 {
			before := snapshot(d)
			if rapid.IntRange(0, 9).Draw(t, "undo") == 5 {
				undo()
				continue
			}
			next, err := d.Apply(anyAction(t, d))
			same(t, "the old value is untouched", samePosition(d.now, before), true)
			if err == nil {
				history = append(history[max(0, len(history)+1-MaxUndo):], before)
			} else {
				same(t, "a refusal changes nothing", samePosition(next.now, before), true)
			}
			d = next
			wantEachCardOnce(t, d)
		}
		if len(history) == MaxUndo {
			fullHistories++
		}
		reopened := opened(t, saved(t, d))
		same(t, "saving keeps the position", samePosition(reopened.now, d.now), true)
		same(t, "saving keeps the cards", slices.Equal(reopened.cards, d.cards), true)
		d = reopened
		for range len(history) + 1 {
			undo()
		}
	})
	if fullHistories == 0 {
		t.Error("no run filled the history")
	}
}

func TestUndoThenTheSameActionGivesTheSameShuffle(t *testing.T) {
	dealt := play(t, Spec{Decks: 1}, Key{1}, Action{Verb: Draw, Count: 9})
	ids := dealt.now.piles[drawnPile]
	first, _ := dealt.Apply(Action{Verb: Return, Cards: []int{ids[0], ids[1]}})
	undone, _ := opened(t, saved(t, first)).Undo()
	second, _ := undone.Apply(Action{Verb: Return, Cards: []int{ids[1], ids[0]}})
	same(t, "the second time", places(second), places(first))

	seen := map[string]bool{}
	for range 100 {
		dealt, _ = dealt.Apply(Action{Verb: ShuffleAll})
		seen[fmt.Sprint(dealt.now.stock)] = true
	}
	same(t, "different orders from shuffling on", len(seen), 100)
}

// wantUniform fails if chi-squared is more than five standard deviations from its mean.
func wantUniform[K comparable](t *testing.T, what string, counts map[K]int, cells, samples int) {
	t.Helper()
	same(t, what+": outcomes seen", len(counts), cells)
	expected, chi := float64(samples)/float64(cells), 0.0
	for _, count := range counts {
		chi += math.Pow(float64(count)-expected, 2) / expected
	}
	if freedom := float64(cells - 1); math.Abs(chi-freedom) > 5*math.Sqrt(2*freedom) {
		t.Errorf("%s: chi-squared is %.0f over %d outcomes", what, chi, cells)
	}
}

func TestTheShuffleIsUniform(t *testing.T) {
	const samples = 12_000
	five := Spec{Preset: Suitless, Decks: 1, Faces: []string{"a", "b", "c", "d", "e"}}
	fresh, again, returned, spots := map[[5]int]int{}, map[[5]int]int{}, map[[5]int]int{}, map[[2]int]int{}
	running := play(t, five, Key{})
	for i := range samples {
		key := Key{byte(i), byte(i >> 8)}
		fresh[[5]int(play(t, five, key).now.stock)]++
		running, _ = running.Apply(Action{Verb: ShuffleAll})
		again[[5]int(running.now.stock)]++
		returned[[5]int(play(t, five, key, Action{Verb: Draw, Count: 1}, Action{Verb: Return}).now.stock)]++
		for place, id := range play(t, Spec{Decks: 1}, key).now.stock {
			spots[[2]int{place, id}]++
		}
	}
	wantUniform(t, "orders of a new deck", fresh, 120, samples)
	wantUniform(t, "orders of one deck shuffled on", again, 120, samples)
	wantUniform(t, "orders after a card is returned", returned, 120, samples)
	wantUniform(t, "each of 52 cards in each place", spots, 52*52, 52*samples)
}

func TestOddsMatchADirectCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := anyDeck(t)
		if left := rapid.IntRange(1, 12).Draw(t, "left"); left < d.Size() {
			d, _ = d.Apply(Action{Verb: Draw, Count: d.Size() - left})
		}
		asked := rapid.SampledFrom(d.cards).Draw(t, "card")
		face, suit := rapid.SampledFrom([]string{asked.Face, ""}).Draw(t, "face"), rapid.SampledFrom([]string{asked.Suit, ""}).Draw(t, "suit")
		draws, atLeast := rapid.IntRange(1, d.Remaining()).Draw(t, "draws"), rapid.IntRange(0, 5).Draw(t, "atLeast")
		var hits uint
		for place, id := range d.now.stock {
			if card := d.cards[id]; (face == "" || card.Face == face) && (suit == "" || card.Suit == suit) {
				hits |= 1 << place
			}
		}
		good, all := 0.0, 0.0
		for hand := range uint(1) << d.Remaining() {
			if bits.OnesCount(hand) == draws {
				if all++; bits.OnesCount(hand&hits) >= atLeast {
					good++
				}
			}
		}
		got, err := d.Odds(face, suit, draws, atLeast)
		same(t, "odds", []any{got, err}, []any{Odds{bits.OnesCount(hits), d.Remaining(), good / all}, nil})
	})
}
