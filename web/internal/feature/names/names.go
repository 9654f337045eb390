// Package names serves names from the data folder's sets and from pasted lists.
package names

import (
	"errors"
	"net/http"

	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/paste"
	"github.com/archdemon/archdemon/web/templates/layout"
)

type handler struct{ sets *paste.Menu[names.Set] }

// New returns the name generator.
func New(sets *paste.Menu[names.Set]) httpx.Feature { return &handler{sets: sets} }

func (h *handler) Mount(routes *httpx.Router) {
	routes.Offer(layout.Entry{Feature: "names", Path: "/names", Title: i18n.M("nav.names"), About: i18n.M("home.about.names")})
	routes.ExplainWith(explain)
	routes.Get("/names", httpx.Pooled(0).UnlessSmall(), h.showNames)
	routes.Post("/names", httpx.Pooled(paste.MaxBodyBytes), h.drawPastedNames)
	routes.Get("/api/v1/names", httpx.Pooled(0), h.drawNamesJSON)
}

func explain(l *i18n.Language, err error) *httpx.Problem {
	if long, ok := errors.AsType[*names.LengthError](err); ok {
		return &httpx.Problem{Status: http.StatusBadRequest, Line: long.Line, Message: tooLong()}
	}
	return paste.Explain(l, err)
}

func tooLong() i18n.Message { return i18n.M("names.too_long", "limit", names.MaxLength) }
