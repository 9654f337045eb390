package httpx

import (
	"net/http"
	"slices"

	"github.com/archdemon/archdemon/web/internal/assets"
	"github.com/archdemon/archdemon/web/internal/compress"
	"github.com/archdemon/archdemon/web/internal/i18n"
)

type openingKey struct {
	path     string
	language *i18n.Language
}

// Opening is for a page that is the same for everyone who comes with no query and none of these
// cookies. That page is then made once in each language, and gzipped as hard as a static file.
func Opening(handler Handler, cookies ...string) Handler {
	return func(r *Request) error {
		hasCookie := func(name string) bool { _, found := r.Cookie(name); return found }
		if r.HTTP.URL.RawQuery != "" || !r.WantsPage() || slices.ContainsFunc(cookies, hasCookie) {
			return handler(r)
		}
		r.opening = &openingKey{r.Page.Path, r.Page.Language}
		if page, found := r.services.openings.Load(*r.opening); found {
			r.sendPrepared(page.(assets.File), "no-store")
			return nil
		}
		return handler(r)
	}
}

// keepOpening reports whether it has answered with the page.
func (r *Request) keepOpening(html []byte) bool {
	if r.opening == nil || r.status != http.StatusOK {
		return false
	}
	gzipper := compress.Gzipper{Thorough: true}
	page := assets.File{ContentType: htmlType, Plain: slices.Clone(html), Gzipped: gzipper.Compress(html)}
	r.services.openings.Store(*r.opening, page)
	r.sendPrepared(page, "no-store")
	return true
}
