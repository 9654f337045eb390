package httpx

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"
)

func (s *Server) securityHeaders(next http.Handler) http.Handler {
	// Replies share these values, which Set would allocate anew for each.
	policy := []string{"default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"}
	noSniff := []string{"nosniff"}
	sameOrigin := []string{"same-origin"} // with no-referrer, forms on plain HTTP send "Origin: null" and are refused
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header["Content-Security-Policy"] = policy
		header["X-Content-Type-Options"] = noSniff
		header["Referrer-Policy"] = sameOrigin
		if s.base.https || cameByHTTPS(r) {
			// It leaves out subdomains, which may be other people's.
			header.Set("Strict-Transport-Security", "max-age=31536000")
		}
		next.ServeHTTP(w, r)
	})
}

// stripBase routes on the path below the base URL. A path without the prefix is
// routed as it is, so a proxy may pass the prefix on or strip it, and /healthz
// stays where probes expect it.
func (s *Server) stripBase(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		path := r.URL.Path
		if rest, found := strings.CutPrefix(path, s.Site.Base); found && (rest == "" || rest[0] == '/') {
			path = rest
		}
		chi.RouteContext(r.Context()).RoutePath = cmp.Or(strings.TrimSuffix(path, "/"), "/")
		next.ServeHTTP(w, r)
	})
}
