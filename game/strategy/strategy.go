// Package strategy solves the solo earth-coin game exactly, by dynamic programming.
//
// It is told how many cards of each kind are left, and never their order. A win
// may be a shared one. The chances of a Situation that cannot arise are NaN.
package strategy

import (
	"math"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// Situation is all that matters of a table, just after a card that did not end the game.
type Situation struct {
	Sharp     bool            // the rivals are sharp, not classic
	Rivals    int             // rival seats, 1 to 7
	RivalsIn  int             // rivals who have yet to leave
	Remaining rules.Remaining // a game.Remaining
	Pool      int
	Best      int // the most coins that anyone has left with, or 0
}

// Solver remembers all that it has solved, and solves nothing until it is asked.
// The zero value is ready, and safe for concurrent use.
type Solver struct {
	classic [rules.MaxSeats - 1]classicTable // by the number of rival seats
	sharp   sharpTable                       // sharp rivals take no notice of empty seats
}

// Opening is the player's chance to win with best play, before the first card.
func (s *Solver) Opening(sharp bool, rivals int) float64 {
	return overNextCard(state{remaining: rules.FullDeck()}, 0, func(first state) float64 {
		stay, leave := s.Chances(Situation{Sharp: sharp, Rivals: rivals, RivalsIn: rivals, Remaining: first.remaining, Pool: first.pool})
		return max(stay, leave)
	})
}

// Chances are the player's chances to win by each choice, with best play afterwards.
func (s *Solver) Chances(at Situation) (stay, leave float64) {
	switch {
	case !at.possible():
		return math.NaN(), math.NaN()
	case at.Sharp:
		return s.sharp.chances(at.state(at.RivalsIn + 1))
	default:
		return s.classic[at.Rivals-1].chances(at.Rivals, at.state(at.RivalsIn))
	}
}

// Unbeaten is the chance that no rival leaves with more than Best, once the player is out.
func (s *Solver) Unbeaten(at Situation) float64 {
	switch {
	case !at.possible():
		return math.NaN()
	case at.Sharp:
		return s.sharp.unbeatenChance(at.state(at.RivalsIn))
	default:
		return s.classic[at.Rivals-1].unbeatenChance(at.Rivals, at.state(at.RivalsIn))
	}
}

// SharpLeaver reports whether a sharp rival leaves once the player has stayed, or
// is out. Her place counts from 0 among the rivals still in. No second one ever
// follows her, since she leaves only to take the lead, and empties the pool.
func (s *Solver) SharpLeaver(at Situation, playerIn bool) (place int, leaves bool) {
	if !at.possible() {
		return 0, false
	}
	stayed := 0
	if playerIn {
		stayed = 1
	}
	return s.sharp.leaver(at.state(stayed+at.RivalsIn), stayed)
}

// possible is generous, but keeps the tables finite and every field inside its part of a key.
func (at Situation) possible() bool {
	within := func(n, least, most int) bool { return least <= n && n <= most }
	for card, count := range rules.FullDeck() {
		if !within(at.Remaining[card], 0, count) {
			return false
		}
	}
	paid := rules.PaidOut(at.Remaining)
	return within(at.Rivals, 1, rules.MaxSeats-1) && within(at.RivalsIn, 0, at.Rivals) &&
		at.Remaining.ArchdemonsDrawn() < 2 && within(at.Pool, 0, paid) && within(at.Best, 0, rules.StartingCoins+2*paid)
}

func (at Situation) state(in int) state {
	return state{remaining: at.Remaining, pool: at.Pool, best: at.Best, in: in}.merged()
}
