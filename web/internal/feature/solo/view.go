package solo

import (
	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/solo"
)

// viewTable is the game with nothing solved.
func (h *handler) viewTable(r *httpx.Request, solo game.Solo) *ui.Game {
	return &ui.Game{Page: r.Page, View: solo.View(), Now: r.Now()}
}

// viewGame adds the coach's advice. Its error is that of a busy pool, and the game is whole without the advice.
func (h *handler) viewGame(r *httpx.Request, solo game.Solo) (*ui.Game, error) {
	g := h.viewTable(r, solo)
	if !g.Coached() {
		return g, nil
	}
	advise := func() { g.Advice = h.dealer.Advise(&g.View) }
	// Every other table is one of a few, solved once. A last hand is solved for its own totals.
	if g.IsLastHand() {
		return g, r.InPool(advise)
	}
	advise()
	return g, nil
}

// viewGamePage adds what pages show and JSON does not. A busy pool costs the advice or the review, and never a move.
func (h *handler) viewGamePage(r *httpx.Request, solo game.Solo) *ui.Game {
	g, err := h.viewGame(r, solo)
	if g.Busy = err != nil; !g.Over {
		return g
	}
	g.SiteOrigin = r.Origin()
	for hand := 1; hand <= solo.Hand(); hand++ {
		g.Hands = append(g.Hands, viewAfter(solo, hand))
		if theirs, isChallenge := solo.Challenger(); isChallenge {
			g.Challenger = append(g.Challenger, viewAfter(theirs, hand))
		}
	}
	if g.Match == nil {
		g.Review = ui.NewReview(g, h.dealer.Review(solo))
	} else if solo.Over() {
		g.Busy = r.InPool(func() { g.MatchReview = ui.NewMatchReview(g, h.dealer.Review(solo)) }) != nil
	}
	if g.IsDaily() && solo.Over() {
		g.Daily = standing(r, solo)
	}
	return g
}

func viewAfter(solo game.Solo, hand int) game.View {
	then, _ := solo.AfterHand(hand)
	return then.View()
}
