// Package home serves the home page, which offers what the other features bring.
package home

import (
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/home"
)

type handler struct{}

// New returns the home page.
func New() httpx.Feature { return handler{} }

func (handler) Mount(routes *httpx.Router) {
	routes.Get("/", httpx.Light(0), func(r *httpx.Request) error { return r.Show(ui.Page(r.Page)) })
}
