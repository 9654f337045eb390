package web

import (
	"net/http"

	"github.com/go-chi/chi/v5"
)

func serveStatic(req *request) error {
	file, found := req.assets.Files[chi.URLParam(req.r, "*")]
	if !found {
		return refuseUnknownPath(req)
	}
	caching := "public, max-age=31536000, immutable"
	if chi.URLParam(req.r, "version") != req.assets.Version {
		// During an upgrade, a page from one release asks a replica of another. This
		// file will do for now, but must not be kept under that name.
		caching = "no-store"
	}
	body := file.Plain
	if req.useGzip() {
		body = file.Gzipped
	}
	req.send(http.StatusOK, file.ContentType, caching, body)
	return nil
}
