// Package home serves the home page, which offers what the other features bring.
package home

import (
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/templates/cards"
	ui "github.com/archdemon/archdemon/web/templates/home"
)

type handler struct {
	dailyOf func(*httpx.Request) cards.Daily
}

// New returns the home page.
func New(dailyOf func(*httpx.Request) cards.Daily) httpx.Feature { return handler{dailyOf} }

func (h handler) Mount(routes *httpx.Router) {
	routes.Get("/", httpx.Light(0), func(r *httpx.Request) error { return r.Show(ui.Page(r.Page, r.Origin(), h.dailyOf(r))) })
}
