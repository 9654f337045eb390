package solo

import (
	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/templates/cards"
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
	last, usual := game.View{Over: true}, game.DefaultOptions()
	if previous, err := h.games.Load(r); err == nil && r.IsRepeat() {
		return h.showRepeat(r, previous)
	} else if err == nil {
		if last = previous.View(); form.Has("replaces") {
			usual = last.Options
		}
	}
	options, err := parseOptions(form, usual)
	if err != nil {
		return r.RefuseBeside(err, func(detail string) templ.Component { return ui.StartPage(r.Page, options, detail) })
	}
	if form.Has("replaces") && !last.Over && form.Text("replaces") != ui.IDOf(last.Commitment) {
		return r.Redirect(continuePath + "?" + cards.OptionFields(options).Encode())
	}
	solo, err := h.dealer.NewSolo(r.NewSeed(), options, last.Tally, r.Now())
	if err != nil {
		return err
	}
	h.countStarted()
	return h.showOutcome(r, solo, true)
}

func (h *handler) offerToContinue(r *httpx.Request) error {
	options, err := parseOptions(r.Query, game.DefaultOptions())
	if err != nil {
		return err
	}
	solo, err := h.games.Load(r)
	if err != nil || solo.Over() {
		return r.Redirect(gamePath)
	}
	return r.Show(ui.ContinuePage(h.viewGame(r, solo), options))
}
