package rules

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/archdemon/archdemon/internal/proptest"
)

func TestMain(m *testing.M) { proptest.Main(m) }

func anyDeck(t *rapid.T) []Card {
	deck := make([]Card, DeckSize)
	for number := range deck {
		deck[number] = CardNumbered(number)
	}
	return rapid.Permutation(deck).Draw(t, "deck")
}

// playScript plays 3, 4 and A as cards, and each run of the letters a to h as
// those seats leaving together.
func playScript(seats int, script ...string) Position {
	p := NewPosition(seats)
	cards := map[string]Card{"3": ThreeStar, "4": FourStar, "A": Archdemon}
	for _, event := range script {
		if card, ok := cards[event]; ok {
			p.Draw(card)
			continue
		}
		var leavers []int
		for _, letter := range event {
			leavers = append(leavers, int(letter-'a'))
		}
		p.Leave(leavers...)
	}
	return p
}

func TestRules(t *testing.T) {
	for _, c := range []struct {
		name    string
		script  []string
		coins   []int
		pool    int
		over    bool
		winners []int
	}{
		{"cards pay players and pool", []string{"3", "4"}, []int{5, 5, 5}, 3, false, nil},
		{"the first archdemon does nothing", []string{"3", "A"}, []int{3, 3, 3}, 1, false, nil},
		{"a leaver takes the pool and no more", []string{"4", "A", "b", "3"}, []int{5, 6, 5}, 1, false, nil},
		{"nobody left, so nobody wins", []string{"4", "A", "A"}, []int{4, 4, 4}, 2, true, nil},
		{"richer players who stayed lose", []string{"A", "c", "4", "4", "A"}, []int{6, 6, 2}, 4, true, []int{2}},
		{"in turn, the first takes all", []string{"4", "c", "a", "b"}, []int{4, 4, 6}, 0, true, []int{2}},
		{"together they share, and the rest stays", []string{"4", "3", "ab"}, []int{6, 6, 5}, 1, false, nil},
		{"a later, richer leaver beats a tie", []string{"4", "c", "3", "a", "3", "b"}, []int{6, 7, 6}, 0, true, []int{1}},
		{"a tie is listed by who left first", []string{"4", "c", "3", "a", "A", "A"}, []int{6, 5, 6}, 0, true, []int{2, 0}},
	} {
		p := playScript(3, c.script...)
		if !slices.Equal(p.Coins[:3], c.coins) || p.Pool != c.pool || p.Over() != c.over || !slices.Equal(p.Winners(), c.winners) {
			t.Errorf("%s: coins %v, pool %d, over %v, winners %v; want %v, %d, %v, %v",
				c.name, p.Coins[:3], p.Pool, p.Over(), p.Winners(), c.coins, c.pool, c.over, c.winners)
		}
	}
}

func TestEndChance(t *testing.T) {
	for _, c := range []struct {
		script []string
		want   float64
	}{
		{[]string{"3", "4"}, 0},
		{[]string{"A"}, 3.0 / 15},
		{[]string{"4", "A", "3"}, 3.0 / 13},
		{[]string{"3", "3", "3", "3", "3", "3", "4", "4", "4", "4", "4", "4", "A"}, 1},
	} {
		if got := playScript(2, c.script...).Remaining.EndChance(); got != c.want {
			t.Errorf("after %v: %v, want %v", c.script, got, c.want)
		}
	}
}

func TestEveryCoinIsAccountedForWhenSeatsLeaveTogether(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seats := rapid.IntRange(2, MaxSeats).Draw(t, "seats")
		p, minted, in := NewPosition(seats), 2*seats, seats
		for _, card := range anyDeck(t) {
			if p.Over() {
				break
			}
			p.Draw(card)
			minted += card.Coins() * (in + 1)
			var leavers []int
			for seat := range seats {
				if !p.Over() && p.IsIn(seat) && rapid.IntRange(0, 3).Draw(t, "nerve") == 3 {
					leavers = append(leavers, seat)
				}
			}
			p.Leave(leavers...)
			in -= len(leavers)
			if held := p.Pool + sum(p.Coins[:]); held != minted || len(leavers) > 0 && p.Pool >= len(leavers) {
				t.Fatalf("%d coins on the table, %d minted, after %v left: %+v", held, minted, leavers, p)
			}
		}
		if !p.Over() {
			t.Fatal("the deck ran out before the game ended")
		}
	})
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}
