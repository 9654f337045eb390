package solo

import (
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/web/templates/cards"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// DailyPage is today's match, before or after the visitor's first try.
type DailyPage struct {
	layout.Page
	Origin string
	Daily  cards.Daily
	Rivals []string
	Try    *Game // once it is finished
}

// shareText tells of a finished daily match, and names no card.
func (g *Game) shareText() string {
	var hands []string
	for _, hand := range g.Match.Banked {
		if hand[0] > 0 {
			hands = append(hands, "💎"+strconv.Itoa(hand[0]))
		} else {
			hands = append(hands, "😈")
		}
	}
	course := strings.Join(hands, " ")
	if r := g.MatchReview; r != nil {
		course = g.T("daily.share.moves", "hands", course, "best", r.Best, "moves", r.Moves)
	}
	head := g.T("daily.share.head", "date", g.Day(), "place", cards.PlaceName(g.Language, g.Match.Place(0)), "coins", g.total(0))
	return head + "\n" + course + "\n" + g.SiteOrigin + g.URL("/game/daily")
}
