package solo

import (
	"strconv"

	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/cards"
)

// tiny is far below any real difference between two chances, and above rounding error.
const tiny = 1e-12

// Chance is a chance to win, in whole percent.
type Chance struct {
	percent int
	open    bool // neither impossible nor certain
}

func chanceOf(chance float64) Chance {
	return Chance{percent: words.WholePercent(chance), open: chance > tiny && chance < 1-tiny}
}

// String never rounds a chance to impossible or certain.
func (c Chance) String() string {
	switch {
	case c.open && c.percent == 0:
		return "<1%"
	case c.open && c.percent == 100:
		return ">99%"
	default:
		return strconv.Itoa(c.percent) + "%"
	}
}

// Coached reports whether there is a choice to make, and a coach to advise on it.
func (g *Game) Coached() bool {
	return g.Options.Coach && !g.Over
}

func (g *Game) advised() bool { return g.Coached() && !g.Busy }

// coachSays gives the better choice and its reason. It never names a rival's
// coins, which may be hidden.
func (g *Game) coachSays() string {
	switch {
	case g.Busy:
		return g.T("coach.busy")
	case g.Advice.InCoins:
		return g.T("coach.for_coins", "advice", g.adviceForCoins())
	case g.Match != nil:
		return g.T("coach.for_match", "advice", g.adviceToWin(g.Match.Totals[0]))
	default:
		return g.adviceToWin(0)
	}
}

// worth is one figure of the coach's advice.
func (g *Game) worth(figure float64) string {
	if g.Advice.InCoins {
		return g.T("coach.coins", "coins", tenths(figure))
	}
	return g.T("coach.chance", "chance", chanceOf(figure).String())
}

func tenths(coins float64) string { return words.Figure(coins, 1) }

func (g *Game) adviceForCoins() string {
	stay, leave, risk := g.Advice.Stay, g.Advice.Leave, cards.Risk(g.Remaining)
	switch tempted := g.tempted(); {
	case tenths(stay) == tenths(leave):
		return g.T("coach.coins.even")
	case stay > leave && risk == 0:
		return g.T("coach.coins.safe")
	case stay > leave:
		return g.T("coach.coins.dare", "risk", risk)
	case len(tempted) > 0 && g.Pool > 0:
		return g.T("coach.coins.taker", "name", g.SeatName(tempted[0]))
	case risk == 0:
		return g.T("coach.pool")
	default:
		return g.T("coach.risk", "risk", risk)
	}
}

func (g *Game) adviceToWin(banked int) string {
	stay, leave, risk := g.Advice.Stay, g.Advice.Leave, cards.Risk(g.Remaining)
	takings := strconv.Itoa(banked + g.Seats[0].Coins + g.Pool)
	switch {
	case max(stay, leave) < tiny:
		return g.T("coach.hopeless")
	case min(stay, leave) > 1-tiny && g.Match != nil:
		return g.T("coach.won")
	case min(stay, leave) > 1-tiny:
		return g.T("coach.free")
	case leave > 1-tiny:
		return g.T("coach.certain", "coins", takings)
	case leave < tiny:
		return g.T("coach.behind", "coins", takings)
	case chanceOf(stay) == chanceOf(leave):
		return g.T("coach.even")
	case stay > leave && risk == 0:
		return g.T("coach.safe")
	case stay > leave:
		return g.T("coach.dare", "coins", takings, "risk", risk)
	default:
		return g.whyLeave(risk)
	}
}

func (g *Game) whyLeave(risk int) string {
	switch taker := g.Advice.Taker; {
	case taker != 0 && g.Pool > 0:
		return g.T("coach.taker", "name", g.SeatName(taker))
	case taker != 0:
		return g.T("coach.first", "name", g.SeatName(taker))
	case risk == 0:
		return g.T("coach.pool")
	case g.Options.Sharp || g.Pool == 0 || g.Match != nil && len(g.tempted()) == 0:
		return g.T("coach.risk", "risk", risk)
	default:
		return g.T("coach.both")
	}
}

// offersCoach reports whether a coach would have helped the player in this finished game.
func (g *Game) offersCoach() bool {
	if g.Options.Coach || g.Spectator {
		return false
	} else if g.Match != nil {
		return g.MatchReview.Best < g.MatchReview.Moves
	}
	choices, _ := g.Review.costs()
	return choices > 0
}
