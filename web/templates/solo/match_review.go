package solo

import (
	"slices"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/cards"
)

// MatchReview goes through a finished match hand by hand. Moves and Best leave out those that the clock made.
type MatchReview struct {
	Hands                 []ReviewedHand
	Best, Moves, Timeouts int
}

// ReviewedHand is one hand's whole deck, and what went wrong in it.
type ReviewedHand struct {
	Outcome string
	Cards   []ReviewedCard
	Slips   []string
}

// ReviewedCard is a card, with the player's move after it.
type ReviewedCard struct {
	Card            game.Card
	Move            string // "stay", "leave", "timeout" or ""
	IsSlip, Undrawn bool
}

// NewMatchReview words the review of a finished match.
func NewMatchReview(g *Game, review game.Review) *MatchReview {
	r := new(MatchReview)
	for i, hand := range review.Hands {
		view := &g.Hands[i]
		shown := ReviewedHand{Outcome: cards.MoodName(g.Language, "caught"), Cards: untilTheEnd(view.Cards, hand.Undrawn)}
		if coins := g.Match.Banked[i][0]; coins > 0 {
			shown.Outcome = g.T("review.hand.banked", "coins", coins)
		}
		for at, decision := range hand.Decisions {
			card := &shown.Cards[at]
			if card.Move = moveKind(decision); decision.TimedOut {
				r.Timeouts++
				continue
			}
			r.Moves++
			if made, other := decision.Chances(); made < other-tiny {
				card.IsSlip, shown.Slips = true, append(shown.Slips, g.slipNews(at+1, decision))
			} else {
				r.Best++
			}
		}
		r.Hands = append(r.Hands, shown)
	}
	return r
}

// untilTheEnd goes on past the cards that were drawn, to the second archdemon.
func untilTheEnd(drawn, undrawn []game.Card) (deck []ReviewedCard) {
	archdemons := 0
	for i, card := range slices.Concat(drawn, undrawn) {
		if archdemons == 2 {
			break
		} else if card == game.Archdemon {
			archdemons++
		}
		deck = append(deck, ReviewedCard{Card: card, Undrawn: i >= len(drawn)})
	}
	return deck
}

// slipNews gives as many decimals as it takes to tell the two choices apart, and a chance from a certainty.
func (g *Game) slipNews(round int, decision game.Decision) string {
	made, other := decision.Chances()
	unit, scale, sign, decimals := "win.", 100.0, "%", 0
	if decision.InCoins {
		unit, scale, sign, decimals = "coins.", 1, "", 1
	}
	figure := func(worth float64) string { return words.Figure(worth*scale, decimals) + sign }
	const mostDecimals = 10
	looksCertain := func(worth float64) bool {
		return chanceOf(worth).open && (figure(worth) == figure(0) || figure(worth) == figure(1))
	}
	for (figure(made) == figure(other) || looksCertain(made) || looksCertain(other)) && decimals < mostDecimals {
		decimals++
	}
	return g.T("review.slip."+unit+moveKind(decision), "card", round, "made", figure(made), "other", figure(other))
}

func (g *Game) reviewMethod() string {
	if timeouts := g.MatchReview.Timeouts; timeouts > 0 {
		return g.T("review.match.clock", "text", g.T("review.match.method"), "timeouts", timeouts)
	}
	return g.T("review.match.method")
}
