package httpx

import (
	"cmp"
	"fmt"
	"net/http"
	"runtime/debug"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/meter"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// maxHostBytes holds the longest name that DNS has, and a port.
const maxHostBytes = 260

// Feature is one part of the site.
type Feature interface {
	Mount(*Router)
}

// Handler answers a request, or returns what went wrong.
type Handler func(*Request) error

// Explainer turns a feature's own errors into problems, and returns nil for any other.
type Explainer func(*i18n.Language, error) *Problem

// Router takes one feature's routes.
type Router struct {
	server  *Server
	explain Explainer
}

// Get adds a route for GET and HEAD.
func (r *Router) Get(pattern string, cost Cost, handler Handler) {
	r.add(http.MethodGet, pattern, cost, handler)
}

// Post adds a route for POST.
func (r *Router) Post(pattern string, cost Cost, handler Handler) {
	r.add(http.MethodPost, pattern, cost, handler)
}

func (r *Router) add(method, pattern string, cost Cost, handler Handler) {
	route := method + " " + pattern
	r.server.mux.Method(method, pattern, r.adapt(cost.bound(route, handler)))
	r.server.routes = append(r.server.routes, route)
}

// ExplainWith sets the explainer for all of the feature's routes.
func (r *Router) ExplainWith(explain Explainer) { r.explain = explain }

// Offer puts the feature in the menu and on the home page.
func (r *Router) Offer(entry layout.Entry) {
	r.server.Site.Entries = append(r.server.Site.Entries, entry)
}

// Meter takes the feature's own figures. It is nil, and counts nothing, while metrics are off.
func (r *Router) Meter() *meter.Meter { return r.server.meter }

func (r *Router) adapt(handler Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, incoming *http.Request) {
		request := newRequest(r.server.Services, r.explain, w, incoming)
		defer request.ticket.Close()
		if r.server.meter != nil {
			defer request.record(time.Now())
		}
		if err := request.run(handler); err != nil {
			request.fail(err)
		}
	}
}

func (r *Request) run(handler Handler) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if len(r.HTTP.Host) > maxHostBytes {
		return Invalid("problem.host", "limit", maxHostBytes)
	}
	if hasTooManyFields(r.HTTP.URL.RawQuery) {
		return Invalid("problem.query_fields", "limit", maxQueryFields)
	}
	if !isOpenAPI(r.HTTP) && r.services.origins.Check(r.HTTP) != nil {
		return Refuse(http.StatusForbidden, "problem.cross_origin")
	}
	return handler(r)
}

func (r *Request) record(start time.Time) {
	refusal := ""
	if r.status >= http.StatusBadRequest {
		refusal = "other"
		if r.refusal != nil {
			refusal = r.refusal.Message.Key()
		}
	}
	r.services.meter.Request(cmp.Or(r.route().RoutePattern(), "none"), r.status, refusal, time.Since(start))
}

func refuseMethod(r *Request) error {
	takes := func(method string) bool {
		return r.route().Routes.Match(chi.NewRouteContext(), method, r.route().RoutePath)
	}
	var methods []string
	if takes(http.MethodGet) {
		methods = append(methods, http.MethodGet, http.MethodHead)
	}
	if takes(http.MethodPost) {
		methods = append(methods, http.MethodPost)
	}
	if methods == nil {
		return NotFound()
	}
	allowed := strings.Join(methods, ", ")
	r.w.Header().Set("Allow", allowed)
	return Refuse(http.StatusMethodNotAllowed, "problem.method", "methods", allowed)
}
