// Package character serves characters, each of which lives in its code.
package character

import (
	"errors"
	"net/http"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/web/internal/datadir"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/paste"
	ui "github.com/archdemon/archdemon/web/templates/character"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// Feature is the character pages and their JSON.
type Feature struct {
	rules    *character.Rules
	sets     *paste.Menu[names.Set]
	rollPath func(dice string) string
}

// New reads the rules. New characters are named from the sets, and a sheet's checks lead to rollPath.
func New(dir *datadir.Folder, sets *paste.Menu[names.Set], rollPath func(dice string) string) *Feature {
	return &Feature{rules: loadRules(dir), sets: sets, rollPath: rollPath}
}

// Mount adds the routes.
func (h *Feature) Mount(routes *httpx.Router) {
	routes.Offer(layout.Entry{Feature: "character", Path: "/character", Title: i18n.M("nav.character"), About: i18n.M("home.about.character")})
	routes.ExplainWith(explain)
	routes.Get("/character", httpx.Pooled(0).UnlessSmall(), httpx.Opening(h.showCharacter))
	routes.Post("/character/edit", httpx.Pooled(maxCharacterBody), h.editCharacter)
	routes.Get("/api/v1/character", httpx.Pooled(0), h.openCharacterJSON)
	routes.Post("/api/v1/character/new", httpx.Pooled(httpx.MaxBodyBytes), h.rollCharacterJSON)
}

// OpenSheet finds the character in a pasted code or link, for a page that leads back to it.
func (h *Feature) OpenSheet(pasted string) (code, name, path string, err error) {
	desk := &ui.Desk{Rules: h.rules}
	err = open(desk, pasted)
	return desk.Code, desk.Character.Name, desk.Address(), err
}

func explain(l *i18n.Language, err error) *httpx.Problem {
	if bad, ok := errors.AsType[*character.Error](err); ok {
		return refusalOf(l, bad, bad.ID)
	}
	return nil
}

func refusalOf(l *i18n.Language, bad *character.Error, subject string) *httpx.Problem {
	return &httpx.Problem{Status: http.StatusBadRequest, Message: ui.Cause(l, bad, subject), Extra: map[string]any{"cause": bad.Cause}}
}
