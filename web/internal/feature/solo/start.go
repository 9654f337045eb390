package solo

import (
	"errors"

	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/solo"
)

const continuePath = "/game/continue"

// startGame asks before it replaces a game in progress that its form did not know of. A form says which
// game it knew of in "replaces". Without that field, it replaces any.
func (h *handler) startGame(r *httpx.Request) error {
	form, err := r.Form()
	if err != nil {
		return err
	}
	// A new game is the way out of a damaged cookie, so that only costs the tally.
	last, usual, isPlaying := game.View{}, game.DefaultOptions(), false
	previous, err := h.games.Load(r)
	if err == nil && r.IsRepeat() {
		return h.showRepeat(r, previous)
	} else if err == nil {
		if last, isPlaying = previous.View(), !previous.Over(); form.Has("replaces") {
			usual = ui.UsualOptions(&last)
		}
	}
	o, err := h.parseOrder(r, form, usual)
	if errors.Is(err, errChallengeLink) {
		return err
	} else if err != nil {
		return r.RefuseBeside(err, func(detail string) templ.Component { return ui.StartPage(r.Page, o.Options, detail) })
	}
	if o.daily && isPlaying && last.Origin == game.Daily && dayOf(last.Date) == dayOf(r.Wall()) {
		return h.showOutcome(r, previous, false)
	}
	if form.Has("replaces") && isPlaying && form.Text("replaces") != ui.IDOf(last.Commitment) {
		return askToContinue(r, o)
	}
	// Today's match would take the place of yesterday's for good, so that one comes back to be asked about.
	if o.daily && form.Has("replaces") && last.Origin != game.Daily {
		if d := loadDiary(r); d.isOvernight(r.Wall()) {
			if _, err := h.games.Save(r, d.try.WithTally(last.Tally)); err != nil {
				return err
			}
			return askToContinue(r, o)
		}
	}
	if o.daily {
		return h.showOutcome(r, h.startDaily(r, last.Tally), true)
	}
	solo, err := h.deal(r, o, last.Tally)
	if err != nil {
		return err
	}
	return h.showOutcome(r, solo, true)
}

func askToContinue(r *httpx.Request, o order) error {
	return r.Redirect(continuePath + "?" + o.fields().Encode())
}

func (h *handler) offerToContinue(r *httpx.Request) error {
	o, err := h.parseOrder(r, r.Query, game.DefaultOptions())
	if err != nil {
		return err
	}
	solo, err := h.games.Load(r)
	if err != nil || solo.Over() {
		return r.Redirect(gamePath)
	}
	return r.Show(ui.ContinuePage(h.viewTable(r, solo), o.fields()))
}
