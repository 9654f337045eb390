package solo

import (
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/templates/cards"
)

// stepNews tells one step of a finished game.
func (g *Game) stepNews(step game.Step) string {
	if step.Leaver >= 0 {
		return g.leaveNews(step.Leaver)
	}
	return g.Hand().NewsOf(g.Cards[step.Round-1], step.Remaining)
}

// stepNumbers gives playout.js the table after a step, so that it needs no rules
// of its own: the round, the seat that left or -1, the pool, the risk, the three
// counts of cards remaining, then each seat's coins.
func stepNumbers(step game.Step) string {
	numbers := slices.Concat(
		[]int{step.Round, step.Leaver, step.Pool, cards.Risk(step.Remaining)},
		step.Remaining[:], step.Coins)
	words := make([]string, len(numbers))
	for i, number := range numbers {
		words[i] = strconv.Itoa(number)
	}
	return strings.Join(words, " ")
}

// playsOut reports whether the page should act out the end of the game before
// it shows the result. A reload goes straight to the result.
func (g *Game) playsOut() bool {
	return g.Over && g.Moved
}

// firstUnseen is the first step in History that the visitor has yet to see.
func (g *Game) firstUnseen() int {
	if g.Spectator {
		return 0
	}
	// The player last chose on leaving, or else just before the card that caught them.
	chose := g.Seats[0].LeftAfter
	if chose == 0 {
		chose = g.Round() - 1
	}
	return 1 + slices.IndexFunc(g.History, func(step game.Step) bool { return step.Round == chose })
}

// stepQuote is what a rival in a match says as she leaves.
func (g *Game) stepQuote(step game.Step) templ.Attributes {
	if g.Match == nil || step.Leaver < 1 {
		return nil
	}
	return templ.Attributes{"data-quote": g.quote(step.Leaver)}
}

// veiled is what the play-out says of a step whose coins stay hidden until the end.
func (g *Game) veiled(step game.Step) templ.Attributes {
	if !g.Options.HideCoins || step.Leaver < 1 {
		return nil
	}
	return templ.Attributes{"data-veiled": g.T("news.leaves_hidden", "name", g.SeatName(step.Leaver))}
}
