package web

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"
)

func securityHeaders() func(http.Handler) http.Handler {
	// Every response shares these values, which saves it three allocations.
	policy := []string{"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"}
	noSniff := []string{"nosniff"}
	// With no-referrer, forms on plain HTTP send "Origin: null" and are refused.
	referrer := []string{"same-origin"}
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			header := w.Header()
			header["Content-Security-Policy"] = policy
			header["X-Content-Type-Options"] = noSniff
			header["Referrer-Policy"] = referrer
			next.ServeHTTP(w, r)
		})
	}
}

// stripBase routes on the path below the base URL. A path without the prefix is
// routed as it is, so a proxy may pass the prefix on or strip it, and /healthz
// stays where probes expect it.
func (s *server) stripBase(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		path := r.URL.Path
		if rest, found := strings.CutPrefix(path, s.site.Base); found && (rest == "" || rest[0] == '/') {
			path = rest
		}
		chi.RouteContext(r.Context()).RoutePath = cmp.Or(strings.TrimSuffix(path, "/"), "/")
		next.ServeHTTP(w, r)
	})
}
