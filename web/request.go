package web

import (
	"fmt"
	"net/http"
	"net/url"
	"runtime/debug"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/pool"
	"github.com/archdemon/archdemon/web/internal/view"
)

const (
	languageCookie = "lang"
	cookieSeconds  = 365 * 24 * 60 * 60
)

// request is one visit, with all that a handler needs to answer it.
type request struct {
	*server
	w     http.ResponseWriter
	r     *http.Request
	query fields
	page  view.Page

	bodyLimit int64
	body      bodyRead
	ticket    pool.Ticket

	// These are for the metrics.
	status  int
	refusal string
}

// handle adapts a handler, and sends whatever goes wrong to the one error mapper.
func (s *server) handle(handler func(*request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		req := &request{server: s, w: w, r: r, query: parseQuery(r.URL.RawQuery), bodyLimit: maxBodyBytes}
		if s.meter != nil {
			defer req.record(time.Now())
		}
		req.page = view.Page{Site: &s.site, Language: req.chooseLanguage(), Path: chi.RouteContext(r.Context()).RoutePath}
		if r.Method != http.MethodPost {
			req.page.Query = url.Values(req.query)
		} else {
			// A link cannot repeat a POST, so it leads to the form's page.
			req.page.Path = req.page.Path[:strings.LastIndex(req.page.Path, "/")+1]
		}
		if err := req.run(handler); err != nil {
			req.fail(err)
		}
	}
}

func (req *request) run(handler func(*request) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if req.origins.Check(req.r) != nil {
		return refuse(http.StatusForbidden, "problem.cross_origin")
	}
	return handler(req)
}

// chooseLanguage takes ?lang= and remembers it, or else what was remembered, or
// else the browser's preference.
func (req *request) chooseLanguage() *i18n.Language {
	languages := req.site.Languages
	if chosen := languages.Find(req.query.raw("lang")); chosen != nil {
		req.setCookie(languageCookie, chosen.Code, "")
		return chosen
	}
	if cookie, err := req.r.Cookie(languageCookie); err == nil {
		if remembered := languages.Find(cookie.Value); remembered != nil {
			return remembered
		}
	}
	return languages.Negotiate(req.r.Header.Get("Accept-Language"))
}

// setCookie scopes a cookie to one page's path, or to the whole site for "".
func (req *request) setCookie(name, value, path string) {
	if path = req.site.URL(path); path == "" {
		path = "/"
	}
	http.SetCookie(req.w, &http.Cookie{
		Name:     name,
		Value:    value,
		Path:     path,
		MaxAge:   cookieSeconds,
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		// Browsers drop a Secure cookie that comes over plain HTTP, as at a booth.
		Secure: req.https || req.cameOverHTTPS(),
	})
}

func (req *request) cameOverHTTPS() bool {
	return req.r.TLS != nil || req.r.Header.Get("X-Forwarded-Proto") == "https"
}

func (req *request) ownOrigin() *url.URL {
	own := &url.URL{Scheme: "http", Host: req.r.Host}
	if req.cameOverHTTPS() {
		own.Scheme = "https"
	}
	return own
}

func (req *request) wantsFragment() bool {
	return req.r.Header.Get("X-Fragment") == "true"
}

func (req *request) wantsJSON() bool {
	return strings.HasPrefix(chi.RouteContext(req.r.Context()).RoutePath, "/api/") ||
		strings.HasPrefix(req.r.Header.Get("Accept"), "application/json")
}
