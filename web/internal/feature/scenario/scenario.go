// Package scenario serves scenarios from the data folder's packs and from pasted tables.
package scenario

import (
	"errors"

	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/tools/scenario"
	"github.com/archdemon/archdemon/web/internal/datadir"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/paste"
	"github.com/archdemon/archdemon/web/templates/layout"
	ui "github.com/archdemon/archdemon/web/templates/scenario"
)

type handler struct {
	packs *paste.Menu[scenario.Pack]
	sets  *paste.Menu[names.Set]
}

// New reads the packs, whose {name} draws on the sets.
func New(dir *datadir.Folder, folders map[string]paste.Folder, sets *paste.Menu[names.Set]) httpx.Feature {
	h := &handler{sets: sets, packs: &paste.Menu[scenario.Pack]{
		Field: "pack", Usual: "fantasy", Chinese: "jianghu", Shipped: ui.ShippedPacks(), Items: map[string]*scenario.Pack{},
	}}
	for name, folder := range folders {
		if pack := h.loadPack(dir, name, folder); pack != nil {
			h.packs.Items[name] = pack
		}
	}
	return h
}

func (h *handler) Mount(routes *httpx.Router) {
	routes.Offer(layout.Entry{Feature: "scenario", Path: "/scenario", Title: i18n.M("nav.scenario"), About: i18n.M("home.about.scenario")})
	routes.ExplainWith(explain)
	routes.Get("/scenario", httpx.Pooled(0).UnlessSmall(), h.showScenario)
	routes.Post("/scenario", httpx.Pooled(paste.MaxBodyBytes), h.rollPastedTable)
	routes.Get("/api/v1/scenario", httpx.Pooled(0), h.rollScenarioJSON)
}

func explain(l *i18n.Language, err error) *httpx.Problem {
	if errors.Is(err, scenario.ErrLock) {
		return httpx.Invalid("scenario.bad_lock")
	}
	return paste.Explain(l, err)
}
