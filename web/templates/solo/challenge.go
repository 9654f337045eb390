package solo

import (
	"slices"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/templates/cards"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// Invitation is all that a challenge's page may show of its game.
type Invitation struct {
	layout.Page
	Origin, Code, Dare string
	Rivals             []string
	IsMatch            bool
}

// NewInvitation keeps back the coins of a single hand, which would tell how long it is safe to stay.
func NewInvitation(p layout.Page, origin string, theirs game.View) Invitation {
	in := Invitation{Page: p, Origin: origin, Code: theirs.Replay, Dare: p.T("challenge.hand.lost"), IsMatch: theirs.Match != nil}
	if match := theirs.Match; match != nil {
		in.Dare = p.T("challenge.match", "place", cards.PlaceName(p.Language, match.Place(0)), "coins", match.Totals[0], "hands", match.Hands)
	} else if slices.Contains(theirs.Winners, 0) {
		in.Dare = p.T("challenge.hand.won")
	}
	for _, seat := range theirs.Seats[1:] {
		in.Rivals = append(in.Rivals, seat.Rival)
	}
	return in
}

func (g *Game) challengePath() string { return g.URL("/game/challenge/" + g.Replay) }

// banked is what the player got from some ended hands.
func banked(hands ...game.View) (coins int) {
	for _, hand := range hands {
		if player := hand.Seats[0]; player.LeftAfter > 0 {
			coins += player.Coins
		}
	}
	return coins
}

func (g *Game) duelVerdict() string {
	switch gap := banked(g.Hands...) - banked(g.Challenger...); {
	case gap > 0:
		return g.T("challenge.ahead", "gap", gap)
	case gap < 0:
		return g.T("challenge.behind", "gap", -gap)
	default:
		return g.T("challenge.level")
	}
}

func (g *Game) exitNews(hand game.View) string {
	if left := hand.Seats[0].LeftAfter; left > 0 {
		return g.T("challenge.left", "card", left)
	}
	return g.T("challenge.caught", "card", hand.Round())
}
