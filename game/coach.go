package game

import "github.com/archdemon/archdemon/game/internal/rules"

// Advice is the player's exact chance to win by each choice, with best play
// afterwards. A shared win counts.
type Advice struct {
	Stay, Leave float64
	// Taker is the seat of the sharp rival who will take the pool if the player stays, or 0.
	Taker int
}

// Advise works from a view alone, so it cannot know the order of the deck. Nor does
// it read the rivals' coins: it counts them, as a player can when they are hidden.
// A finished game gets the zero Advice.
func (d *Dealer) Advise(view *View) Advice {
	if view.Over {
		return Advice{}
	}
	table := view.tableAt(view.Round())
	return d.advise(&table, view.Options.Sharp)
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
