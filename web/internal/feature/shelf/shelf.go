// Package shelf serves the page of what a browser has kept, and packs and unpacks its backups. It stores none of it.
package shelf

import (
	"errors"

	"github.com/archdemon/archdemon/internal/shelf"
	"github.com/archdemon/archdemon/internal/work"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
	ui "github.com/archdemon/archdemon/web/templates/shelf"
)

// A request's budget is shared out first, so that making the data folder can never cost a backup.
const (
	byteEffort   = 60
	folderEffort = 350_000_000
)

type handler struct{}

// New returns the shelf.
func New() httpx.Feature { return handler{} }

func (handler) Mount(routes *httpx.Router) {
	routes.Offer(layout.Entry{Feature: "shelf", Path: "/shelf", Title: i18n.M("nav.shelf"), About: i18n.M("home.about.shelf")})
	routes.ExplainWith(explain)
	routes.Get("/shelf", httpx.Light(0), showShelf)
	routes.Post("/shelf/export", httpx.Pooled(shelf.MaxBytes), exportShelf)
	routes.Post("/shelf/import", httpx.Pooled(shelf.MaxBytes), importShelf)
}

func showShelf(r *httpx.Request) error { return r.Show(ui.Page(r.Page)) }

func exportShelf(r *httpx.Request) error {
	body, err := r.Body()
	if err != nil {
		return err
	}
	if err := r.Spend(byteEffort*len(body) + folderEffort); err != nil {
		return err
	}
	items, err := shelf.ReadItems(body)
	if err != nil {
		return err
	}
	zipped, err := shelf.Export(work.Allow(r.Work(), folderEffort), items, r.Wall())
	if err != nil {
		return err
	}
	return r.SendZip("archdemon-shelf.zip", zipped)
}

func importShelf(r *httpx.Request) error {
	body, err := r.Body()
	if err != nil {
		return err
	}
	if err := r.Spend(byteEffort / 2 * shelf.MaxUnpacked); err != nil {
		return err
	}
	items, err := shelf.Import(body)
	if err != nil {
		return err
	}
	return r.SendJSON(map[string]any{"items": items})
}

func explain(_ *i18n.Language, err error) *httpx.Problem {
	bad, ok := errors.AsType[*shelf.Error](err)
	if !ok {
		return nil
	}
	return httpx.Invalid("shelf.cause."+string(bad.Cause), "text", words.Excerpt(bad.Text), "items", shelf.MaxItems, "size", shelf.MaxUnpacked>>20)
}
