// Package cards holds the parts of the card game that several features show.
//
// Like all of web/templates, it is not part of the Go API.
package cards

import (
	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// Hand is what everyone sees of a game, whoever its players are.
type Hand struct {
	layout.Page
	Cards           []game.Card
	Remaining       game.Remaining
	Pool            int
	Over            bool
	Winners         []int
	Commitment      string
	Match           *game.Standings // nil for a single hand
	Seed, ReplayURL string          // once it has Ended
}

// Ended reports whether the whole game is over, and not just one hand of a match.
func (h *Hand) Ended() bool { return h.Over && (h.Match == nil || h.Match.Over) }

// Newest is the last card drawn.
func (h *Hand) Newest() game.Card { return h.Cards[len(h.Cards)-1] }

// Risk is the chance that the next card ends the game, in whole percent.
func Risk(remaining game.Remaining) int { return words.WholePercent(remaining.EndChance()) }

// News says what the newest card did.
func (h *Hand) News() string { return h.NewsOf(h.Newest(), h.Remaining) }

// NewsOf is News for any card of the hand, given what was left after it.
func (h *Hand) NewsOf(card game.Card, remaining game.Remaining) string {
	switch {
	case card == game.ThreeStar:
		return h.T("news.three")
	case card == game.FourStar:
		return h.T("news.four")
	case remaining.ArchdemonsDrawn() != 1:
		return h.T("news.second_archdemon")
	case h.Match != nil:
		return h.T("news.first_archdemon.match")
	default:
		return h.T("news.first_archdemon")
	}
}

// CheckURL opens the deck check for a finished game.
func (h *Hand) CheckURL() string {
	url := h.URL("/game/check?seed=" + h.Seed + "&commitment=" + h.Commitment)
	if h.Match != nil {
		url += "&hand=1"
	}
	return url
}

// Mood is a seat's face: "in", "safe", "won" or "caught".
func Mood(won, left, over bool) string {
	switch {
	case won:
		return "won"
	case left:
		return "safe"
	case over:
		return "caught"
	default:
		return "in"
	}
}
