package httpx

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/pool"
	"github.com/archdemon/archdemon/web/templates/layout"
)

const (
	languageCookie = "lang"
	cookieSeconds  = 365 * 24 * 60 * 60
)

// Request is one visit, and the means to answer it.
type Request struct {
	HTTP  *http.Request
	Query Fields
	Page  layout.Page

	services *Services
	explain  Explainer
	w        http.ResponseWriter
	body     body
	members  Fields // of a JSON body, once it has been read
	status   int
	refusal  *Problem    // the last that was blamed
	opening  *openingKey // nil unless its page is the same for everyone

	ticket     pool.Ticket
	isPooled   bool
	mayJoin    bool            // it started light, and has not joined the pool yet
	turnedAway error           // why it could not
	work       context.Context //nolint:containedctx // made on first use, and lives as long as the request
}

func newRequest(services *Services, explain Explainer, w http.ResponseWriter, incoming *http.Request) *Request {
	r := &Request{
		HTTP: incoming, Query: parseQuery(incoming.URL.RawQuery),
		services: services, explain: explain, w: w, body: body{limit: MaxBodyBytes}, status: http.StatusOK,
		ticket: pool.Ticket{Pool: services.Pool},
	}
	r.Page = layout.Page{
		Site: &services.Site, Language: r.chooseLanguage(),
		Path: r.route().RoutePath, Fragment: incoming.Header.Get("X-Fragment") == "true",
		Posted: r.IsPost(),
	}
	if r.IsPost() {
		// A link cannot repeat a POST, so it leads to the form's page.
		r.Page.Path = r.Page.Path[:strings.LastIndex(r.Page.Path, "/")+1]
	} else {
		r.Page.Query = url.Values(r.Query)
	}
	return r
}

func (r *Request) route() *chi.Context { return chi.RouteContext(r.HTTP.Context()) }

// Param is a named part of the route's pattern.
func (r *Request) Param(name string) string { return r.route().URLParam(name) }

// IsPost is false for GET and HEAD.
func (r *Request) IsPost() bool { return r.HTTP.Method == http.MethodPost }

// IsPreview reports whether this is HEAD, from a link checker or a preview, which must not play.
func (r *Request) IsPreview() bool { return r.HTTP.Method == http.MethodHead }

// WantsJSON reports whether the client is a program.
func (r *Request) WantsJSON() bool {
	return strings.HasPrefix(r.route().RoutePath, "/api/") || mediaType(r.HTTP.Header.Get("Accept")) == "application/json"
}

// WantsPage reports whether the client is a browser that is loading a whole page.
func (r *Request) WantsPage() bool { return !r.Page.Fragment && !r.WantsJSON() }

// Now is the time for timers, which never jumps.
func (r *Request) Now() time.Time { return r.services.Clock.Now() }

// Wall is the time for dates. Unlike Now, it can jump.
func (r *Request) Wall() time.Time { return r.services.Clock.Wall() }

// chooseLanguage takes ?lang= and remembers it, or else what was remembered, or
// else the browser's preference.
func (r *Request) chooseLanguage() *i18n.Language {
	languages := r.services.Site.Languages
	if chosen := languages.Find(r.Query.Raw("lang")); chosen != nil {
		r.SetCookie(languageCookie, chosen.Code, "")
		return chosen
	}
	if code, found := r.Cookie(languageCookie); found && languages.Find(code) != nil {
		return languages.Find(code)
	}
	return languages.Negotiate(r.HTTP.Header.Get("Accept-Language"))
}

// Cookie returns a cookie's value, if it came.
func (r *Request) Cookie(name string) (value string, found bool) {
	cookie, err := r.HTTP.Cookie(name)
	if err != nil {
		return "", false
	}
	return cookie.Value, true
}

// SetCookie scopes a cookie to one page's path, or to the whole site for "". It replaces
// one of that name that this reply has set.
func (r *Request) SetCookie(name, value, path string) {
	if header := r.w.Header(); len(header["Set-Cookie"]) > 0 {
		header["Set-Cookie"] = slices.DeleteFunc(header["Set-Cookie"], func(line string) bool { return strings.HasPrefix(line, name+"=") })
	}
	cookie := r.sessionCookie(name, value, path)
	cookie.MaxAge = cookieSeconds
	http.SetCookie(r.w, cookie)
}

func (r *Request) sessionCookie(name, value, path string) *http.Cookie {
	return &http.Cookie{
		Name:     name,
		Value:    value,
		Path:     cmp.Or(r.services.Site.URL(path), "/"),
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		// Browsers drop a Secure cookie that comes over plain HTTP, as at a booth.
		Secure: r.services.base.https || cameByHTTPS(r.HTTP),
	}
}
