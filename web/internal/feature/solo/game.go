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
	if errors.Is(err, errNoGame) && r.Page.Kiosk != nil {
		return showAttract(r)
	} else if errors.Is(err, errNoGame) {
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

// takeStep serves a form that moves a game on.
func (h *handler) takeStep(read func(httpx.Fields) (step, error)) httpx.Handler {
	return func(r *httpx.Request) error {
		form, err := r.Form()
		if err != nil {
			return err
		}
		take, err := read(form)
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
		if next, changed, err := take(solo, r.Now()); err != nil {
			return err
		} else if changed {
			return h.showOutcome(r, next, true)
		}
		return r.RedirectOr(gamePath+"?missed="+ui.TurnOf(h.viewTable(r, solo)), func() error {
			shown := h.viewGamePage(r, solo)
			shown.Missed = true
			return r.Render(httpx.View{Fragment: ui.GameFragment(shown)})
		})
	}
}

// showRepeat answers a press whose first reply was cut short. Its card has yet to be seen, so the timer is full.
func (h *handler) showRepeat(r *httpx.Request, solo game.Solo) error {
	return r.RedirectOr(gamePath, func() error {
		shown := h.viewGamePage(r, solo)
		shown.Moved, shown.Now = true, time.Time{}
		return r.Render(httpx.View{Fragment: ui.GameFragment(shown)})
	})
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
	applies, err := isIn(t, solo)
	if err != nil {
		return err
	}
	if r.IsPreview() || !applies {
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
	if changed && solo.Origin() == game.Daily {
		if err := noteDaily(r, solo); err != nil {
			return err
		}
	}
	return r.RedirectOr(gamePath, func() error {
		shown := h.viewGamePage(r, solo)
		shown.Moved = changed
		return r.Render(httpx.View{Fragment: ui.GameFragment(shown)})
	})
}

// countIfOver is called once for each change.
func (h *handler) countIfOver(solo game.Solo) {
	if solo.Over() {
		h.countFinished()
	}
}
