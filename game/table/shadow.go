package table

import "github.com/archdemon/archdemon/game/internal/rules"

// Shadow is one hand as someone without a seat plays it. The table knows nothing of shadows.
type Shadow struct {
	LeftAfter int // the round in which it left, or 0
	Coins     int // banked, unless Caught or still in
	Caught    bool
}

// ShadowLeaving is a shadow that leaves in this round, which must be open. It takes the pool as if it had left alone.
func (g *Game) ShadowLeaving() Shadow {
	return Shadow{LeftAfter: g.Round(), Coins: g.ShadowStaying().Coins + g.Pool}
}

// ShadowStaying is a shadow that has not left. If every seat leaves, it keeps the coins that it holds.
func (g *Game) ShadowStaying() Shadow {
	shadow := Shadow{Coins: rules.StartingCoins, Caught: g.Remaining.ArchdemonsDrawn() > 1}
	for _, card := range g.Cards {
		shadow.Coins += card.Coins()
	}
	return shadow
}

// Banked is what a seat has to show for the whole game so far, apart from a hand in play.
func (g *Game) Banked(seat int) int {
	if g.Match != nil {
		return g.Match.Totals[seat]
	} else if g.Over && g.Seats[seat].LeftAfter > 0 {
		return g.Seats[seat].Coins
	}
	return 0
}
