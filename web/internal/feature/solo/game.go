package solo

import (
	"errors"
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/play"
	ui "github.com/archdemon/archdemon/web/templates/solo"
)

const gamePath = "/game"

func (h *handler) showGame(r *httpx.Request) error {
	solo, err := h.games.Load(r)
	if errors.Is(err, errNoGame) {
		return r.Show(ui.StartPage(r.Page, game.DefaultOptions(), ""))
	}
	if err != nil {
		return err
	}
	shown := h.viewGamePage(r, solo)
	turn := ui.TurnOf(shown)
	shown.Missed, shown.Resumed = r.Query.Raw("missed") == turn, r.Query.Raw("resumed") == turn
	if shown.Resumed {
		shown.Now = time.Time{} // a full timer
	}
	return r.Render(httpx.View{Fragment: ui.GameFragment(shown), Page: ui.GamePage(shown)})
}

func (h *handler) makeMove(r *httpx.Request) error {
	form, err := r.Form()
	if err != nil {
		return err
	}
	m, err := parseMove(form)
	if err != nil {
		return err
	}
	solo, err := h.games.Load(r)
	if err != nil {
		return err
	}
	if r.IsRepeat() {
		return h.showRepeat(r, solo)
	}
	if next, moved := m.play(solo, r.Now()); moved {
		return h.showOutcome(r, next, true)
	}
	shown := h.viewGamePage(r, solo)
	shown.Missed = true
	return r.Render(httpx.View{Fragment: ui.GameFragment(shown), Address: gamePath + "?missed=" + ui.TurnOf(shown)})
}

// showRepeat answers a press whose first reply was cut short. Its card has yet to be seen, so the timer is full.
func (h *handler) showRepeat(r *httpx.Request, solo game.Solo) error {
	shown := h.viewGamePage(r, solo)
	shown.Moved, shown.Now = true, time.Time{}
	return r.Render(httpx.View{Fragment: ui.GameFragment(shown), Address: gamePath})
}

func (h *handler) timeOutRound(r *httpx.Request) error {
	t, err := play.ParseTurn(r.Query)
	if err != nil {
		return err
	}
	solo, err := h.games.Load(r)
	if err != nil {
		return err
	}
	if r.IsPreview() || !isIn(t, solo) {
		return h.showOutcome(r, solo, false)
	}
	next, changed := solo.Timeout(t.Round, r.Now())
	return h.showOutcome(r, next, changed)
}

// showOutcome answers an action.
func (h *handler) showOutcome(r *httpx.Request, solo game.Solo, changed bool) error {
	if changed {
		if _, err := h.games.Save(r, solo); err != nil {
			return err
		}
		h.countIfOver(solo)
	}
	shown := h.viewGamePage(r, solo)
	shown.Moved = changed
	return r.Render(httpx.View{Fragment: ui.GameFragment(shown), Address: gamePath})
}

// countIfOver is called once for each change.
func (h *handler) countIfOver(solo game.Solo) {
	if solo.Over() {
		h.countFinished()
	}
}

func (h *handler) viewGame(r *httpx.Request, solo game.Solo) *ui.Game {
	g := &ui.Game{Page: r.Page, View: solo.View(), Now: r.Now(), Pieces: &h.pieces}
	if g.Coached() {
		g.Advice = h.dealer.Advise(&g.View)
	}
	return g
}

// viewGamePage adds the review, which pages show and JSON does not.
func (h *handler) viewGamePage(r *httpx.Request, solo game.Solo) *ui.Game {
	g := h.viewGame(r, solo)
	if g.Over {
		g.Review = ui.NewReview(g, h.dealer.Review(solo))
	}
	return g
}
