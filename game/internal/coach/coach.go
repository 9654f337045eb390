// Package coach solves one hand of a solo match exactly, by dynamic programming. It is told how
// many cards of each kind are left, and never their order.
package coach

import (
	"sync"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// Seats is the size of a match's table: the player, in seat 0, and three rivals.
const Seats = 4

// keptLastHands bounds the memory. Last hands differ by their totals, of which players can bring any number.
const keptLastHands = 16

// Coach remembers what it has solved. The zero value is ready, and safe for concurrent use.
type Coach struct {
	mutex     sync.Mutex
	early     map[hand]*solution // one for each order of temperaments
	lastHands [keptLastHands]*solution
	oldest    int
}

// Advise gives the worth of each choice, with best play afterwards. In the last hand that is the
// chance to win the match. Before it, it is the coins that the player banks in this hand on average.
func (c *Coach) Advise(score *rules.Score, temperaments [Seats]rules.Temperament, p *rules.Position) (stay, leave float64) {
	h := hand{temperaments: temperaments, isLast: score.IsLastHand()}
	at := state{remaining: p.Remaining, pool: p.Pool}
	for seat := range Seats {
		if p.IsIn(seat) {
			at.in |= 1 << seat
		}
		if h.isLast {
			h.totals[seat], at.lead = score.Total(seat), score.Lead(p)
		}
	}
	s := c.solutionOf(h)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.rivalsChoose(at, 1), s.leave(at)
}

func (c *Coach) solutionOf(h hand) *solution {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if !h.isLast {
		if c.early == nil {
			c.early = map[hand]*solution{}
		}
		if c.early[h] == nil {
			c.early[h] = newSolution(h)
		}
		return c.early[h]
	}
	for _, kept := range c.lastHands {
		if kept != nil && kept.hand == h {
			return kept
		}
	}
	fresh := newSolution(h)
	c.lastHands[c.oldest], c.oldest = fresh, (c.oldest+1)%keptLastHands
	return fresh
}
