package game

import (
	"github.com/archdemon/archdemon/game/internal/coach"
	"github.com/archdemon/archdemon/game/internal/rules"
	"github.com/archdemon/archdemon/game/strategy"
)

// Dealer starts and opens games, advises on them and reviews them. It keeps what it
// has solved on the way, so a program should share one. Without it, each game
// against sharp rivals is solved afresh whenever it is started or opened.
//
// The zero value is ready, and safe for concurrent use.
type Dealer struct {
	solver strategy.Solver
	coach  coach.Coach // for matches
}

// solverFor leaves classic games without a solver, so that equal ones compare equal.
func (d *Dealer) solverFor(options Options) *strategy.Solver {
	if !options.Sharp {
		return nil
	}
	return &d.solver
}

func situation(p *rules.Position, sharp bool) strategy.Situation {
	at := strategy.Situation{Sharp: sharp, Rivals: p.Seats - 1, Remaining: p.Remaining, Pool: p.Pool}
	for seat := range p.Seats {
		if !p.IsIn(seat) {
			at.Best = max(at.Best, p.Coins[seat])
		} else if seat != player {
			at.RivalsIn++
		}
	}
	return at
}
