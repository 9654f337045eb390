// Package dice serves rolls and their odds, as pages and as JSON.
package dice

import (
	"errors"

	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	ui "github.com/archdemon/archdemon/web/templates/dice"
	"github.com/archdemon/archdemon/web/templates/layout"
	"github.com/archdemon/archdemon/web/templates/notation"
)

// SheetOpener finds the character in a code, and gives its code, its name and the path of its sheet.
type SheetOpener func(pasted string) (code, name, path string, err error)

type handler struct{ openSheet SheetOpener }

// New returns the dice. A roll that came from a character's sheet leads back to it.
func New(openSheet SheetOpener) httpx.Feature { return &handler{openSheet: openSheet} }

// RollPath rolls an expression afresh.
func RollPath(text string) string { return ui.RollPath(text) }

func (h *handler) Mount(routes *httpx.Router) {
	routes.Offer(layout.Entry{Feature: "dice", Path: "/dice", Title: i18n.M("nav.dice"), About: i18n.M("home.about.dice")})
	routes.ExplainWith(explain)
	routes.Get("/dice", httpx.Pooled(0).UnlessSmall(), httpx.Opening(h.showDice))
	routes.Get("/api/v1/dice/roll", httpx.Pooled(0), rollDiceJSON)
	routes.Get("/api/v1/dice/odds", httpx.Pooled(0), diceOddsJSON)
}

func explain(_ *i18n.Language, err error) *httpx.Problem {
	bad, ok := errors.AsType[*dice.Error](err)
	if !ok {
		return nil
	}
	p := httpx.Invalid("problem.at", "position", bad.Position, "cause", notation.Cause(bad))
	p.Code, p.Position, p.Hints = notation.Cause(bad).Key(), bad.Position, bad.Hints
	return p
}
