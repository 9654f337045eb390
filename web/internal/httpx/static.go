package httpx

import "github.com/archdemon/archdemon/web/internal/assets"

func serveStatic(static assets.Set) Handler {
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
		body := file.Plain
		if r.useGzip() {
			body = file.Gzipped
		}
		r.write(file.ContentType, caching, body)
		return nil
	}
}
