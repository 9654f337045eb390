package game

import (
	"slices"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// Review is the player's chance to win through a finished hand. That of a match has only Hands.
type Review struct {
	// Chances has the chance with best play before the first card, and then just
	// after each card. Each uses only what the table showed at the time.
	Chances []float64
	// Decisions has one for each card, from the first, until the player was out.
	Decisions []Decision
	// Undrawn lists the cards that would have come next.
	Undrawn []Card
	// Hands has the Decisions and the Undrawn cards of each hand of a match.
	Hands []Review
}

// Decision is one of the player's moves, with the advice that applied to it.
type Decision struct {
	Advice
	Choice   Choice
	TimedOut bool // the clock made this move, not the player
}

// Chances are the chance to win by the move that was made, and by the other one.
func (d Decision) Chances() (made, other float64) {
	if d.Choice == Leave {
		return d.Leave, d.Stay
	}
	return d.Stay, d.Leave
}

// Review looks back on a game. One that is not over gets the zero Review.
func (d *Dealer) Review(s Solo) Review {
	if !s.Over() {
		return Review{}
	}
	if s.isMatch() {
		return d.reviewMatch(s)
	}
	view, sharp := s.View(), s.options.Sharp
	review := Review{
		Chances: []float64{d.solver.Opening(sharp, s.options.Rivals)},
		Undrawn: slices.Clone(s.deck[view.Round():]),
	}
	for round := 1; round <= view.Round(); round++ {
		table := view.tableAt(round)
		if table.Busted() || !table.IsIn(player) {
			review.Chances = append(review.Chances, d.chanceOnceOut(&table, sharp))
			continue
		}
		advice := d.advise(&table, sharp)
		review.Chances = append(review.Chances, max(advice.Stay, advice.Leave))
		review.Decisions = append(review.Decisions, s.decision(round, advice))
	}
	return review
}

func (m moves) decision(round int, advice Advice) Decision {
	return Decision{Advice: advice, Choice: round > m.stays, TimedOut: m.timeouts.has(round)}
}

func (d *Dealer) reviewMatch(s Solo) (match Review) {
	for hand := 1; hand <= s.hand; hand++ {
		then, _ := s.AfterHand(hand)
		view := then.View()
		review := Review{Undrawn: slices.Clone(then.deck[view.Round():])}
		for round := 1; round <= then.stays || round == then.stays+1 && then.left; round++ {
			table := view.tableAt(round)
			review.Decisions = append(review.Decisions, then.decision(round, d.adviseMatch(&view, &table)))
		}
		match.Hands = append(match.Hands, review)
	}
	return match
}

// chanceOnceOut is for a player who has left or been caught.
func (d *Dealer) chanceOnceOut(table *rules.Position, sharp bool) float64 {
	at := situation(table, sharp)
	switch {
	case table.IsIn(player) || table.Coins[player] < at.Best:
		return 0
	case table.Busted():
		return 1
	default:
		return d.solver.Unbeaten(at)
	}
}
