package httpx

import (
	"github.com/archdemon/archdemon/web/internal/assets"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// foreignPolicy lets an SVG draw itself and do nothing else, even when it is opened as a page.
const foreignPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'none'; sandbox"

// Restyle gives every page a look, and lays its files over the static ones.
func (r *Router) Restyle(look layout.Look, files map[string]assets.File) {
	r.server.static.Overlay(files)
	r.server.Site.Look, r.server.Site.AssetVersion = look, r.server.static.Version
}

func serveStatic(static *assets.Set) Handler {
	return func(r *Request) error {
		file, found := static.Files[r.Param("*")]
		if !found {
			return NotFound()
		}
		caching := "public, max-age=31536000, immutable"
		if r.Param("version") != static.Version {
			// During an upgrade, a page from one release asks a replica of another. This
			// file will do for now, but must not be kept under that name.
			caching = "no-store"
		}
		if file.IsForeign {
			r.w.Header().Set("Content-Security-Policy", foreignPolicy)
		}
		r.sendPrepared(file, caching)
		return nil
	}
}

func (r *Request) sendPrepared(file assets.File, caching string) {
	body := file.Plain
	if file.Gzipped != nil && r.useGzip() {
		body = file.Gzipped
	}
	r.write(file.ContentType, caching, body)
}
