package game

import (
	"github.com/archdemon/archdemon/game/internal/coach"
	"github.com/archdemon/archdemon/game/internal/rules"
)

// Advice is the player's exact chance to win by each choice, with best play
// afterwards. A shared win counts.
type Advice struct {
	Stay, Leave float64
	// Taker is the seat of the sharp rival who will take the pool if the player stays, or 0.
	Taker int
	// InCoins is true before a match's last hand. Stay and Leave are then the coins that
	// the player banks in this hand on average, with best play for coins afterwards.
	InCoins bool
}

// Advise works from a view alone, so it cannot know the order of the deck. Nor does
// it read the rivals' coins: it counts them, as a player can when they are hidden.
// A finished hand gets the zero Advice. A match's last hand takes some milliseconds to solve.
func (d *Dealer) Advise(view *View) Advice {
	if view.Over {
		return Advice{}
	}
	table := view.tableAt(view.Round())
	if view.Match != nil {
		return d.adviseMatch(view, &table)
	}
	return d.advise(&table, view.Options.Sharp)
}

// adviseMatch takes the table at any card of the view's hand.
func (d *Dealer) adviseMatch(view *View, table *rules.Position) Advice {
	score := rules.Score{Hands: view.Match.Hands, Seats: coach.Seats, Ended: view.Match.Hand - 1}
	var temperaments [coach.Seats]Temperament
	for seat := range temperaments {
		temperaments[seat] = view.Seats[seat].Temperament
		for hand := range score.Ended {
			score.Banked[hand][seat] = uint8(view.Match.Banked[hand][seat])
		}
	}
	advice := Advice{InCoins: !score.IsLastHand()}
	advice.Stay, advice.Leave = d.coach.Advise(&score, temperaments, table)
	return advice
}

func (d *Dealer) advise(table *rules.Position, sharp bool) (advice Advice) {
	advice.Stay, advice.Leave = d.solver.Chances(situation(table, sharp))
	if sharp {
		advice.Taker, _ = sharpLeaver(&d.solver, table)
	}
	return advice
}

// tableAt rebuilds the table as it stood just after a card, from what everyone saw:
// the cards, and who left when.
func (v *View) tableAt(round int) rules.Position {
	table := rules.NewPosition(len(v.Seats))
	for drawn, card := range v.Cards[:round] {
		for seat := range v.Seats {
			if drawn > 0 && v.Seats[seat].LeftAfter == drawn {
				table.Leave(seat)
			}
		}
		table.Draw(card)
	}
	return table
}
