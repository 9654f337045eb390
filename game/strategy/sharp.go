package strategy

import (
	"math/bits"
	"sync"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// orders is a chance as a whole number: the orders of the remaining cards in which
// something happens. Saved games replay the sharp rivals' choices, so those must
// not depend on how a processor rounds. There are at most 16! orders, under 2⁴⁵.
type orders int64

func allOrders(cards int) orders {
	all := orders(1)
	for n := 2; n <= cards; n++ {
		all *= orders(n)
	}
	return all
}

func (o orders) chance(s state) float64 {
	return float64(o) / float64(allOrders(s.remaining.Total()))
}

// A sharp seat leaves only if that is better by more than one part in this many.
const indifference = 1_000_000_000

// outcome is how a game ends if every seat still in plays sharp.
type outcome struct {
	first    [rules.MaxSeats]orders // by place among the seats still in
	unbeaten orders                 // none of them beats the best so far
	leavers  uint8                  // a bit for each place that leaves if all before it stay
}

// sharpTable solves the game against any number of sharp rivals. In its states,
// in counts the player too, who has place 0 until leaving.
type sharpTable struct {
	mutex     sync.Mutex
	outcomes  memo[outcome]
	bestPlays memo[orders]
}

func (t *sharpTable) chances(s state) (stay, leave float64) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.stay(s).chance(s), t.leave(s).chance(s)
}

func (t *sharpTable) unbeatenChance(s state) float64 {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.choose(s).unbeaten.chance(s)
}

func (t *sharpTable) leaver(s state, stayed int) (place int, leaves bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	leavers := t.choose(s).leavers >> stayed
	return bits.TrailingZeros8(leavers), leavers != 0
}

// choose works back from the last seat, since each knows what those after her will do.
func (t *sharpTable) choose(s state) outcome {
	return t.outcomes.of(s, func() outcome {
		result := t.draw(s)
		if s.in == 0 || s.takings() <= s.best {
			return result
		}
		others := t.choose(s.afterLeaver())
		margin := allOrders(s.remaining.Total()) / indifference
		for place := s.in - 1; place >= 0; place-- {
			if others.unbeaten-result.first[place] > margin {
				copy(result.first[:place], others.first[:])
				result.first[place] = others.unbeaten
				copy(result.first[place+1:], others.first[place:])
				result.unbeaten = 0
				result.leavers |= 1 << place
			}
		}
		return result
	})
}

// draw is the outcome if everyone stays for the next card.
func (t *sharpTable) draw(s state) (sum outcome) {
	ending := s.draws(func(count int, next state) {
		then := t.choose(next)
		for place, first := range then.first {
			sum.first[place] += orders(count) * first
		}
		sum.unbeaten += orders(count) * then.unbeaten
	})
	sum.unbeaten += orders(ending) * allOrders(s.remaining.Total()-1)
	return sum
}

// bestPlay is for the player, who unlike a sharp seat is content to share a win.
func (t *sharpTable) bestPlay(s state) orders {
	return t.bestPlays.of(s, func() orders { return max(t.stay(s), t.leave(s)) })
}

func (t *sharpTable) stay(s state) (wins orders) {
	if rivals := t.choose(s).leavers >> 1; rivals != 0 {
		s = s.afterLeaver()
	}
	s.draws(func(count int, next state) { wins += orders(count) * t.bestPlay(next) })
	return wins
}

func (t *sharpTable) leave(s state) orders {
	if s.takings() < s.best {
		return 0
	}
	return t.choose(s.afterLeaver()).unbeaten
}
