package web

import (
	"cmp"
	"log/slog"
	"net/http"
	"sync"

	"github.com/archdemon/archdemon/web/internal/compress"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/meter"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// entry stands in the menu for a feature whose routes are in routes.go.
type entry struct {
	name, feature string
	group         layout.Group
}

func (e entry) Mount(routes *httpx.Router) {
	routes.Offer(layout.Entry{Feature: e.feature, Path: "/" + e.name, Group: e.group, Title: i18n.M("nav." + e.name), About: i18n.M("home.about." + e.name)})
}

type server struct {
	*httpx.Server
	site    view.Site
	https   bool
	origin  string // of the base URL, or ""
	origins *http.CrossOriginProtection
	log     *slog.Logger
	library

	meter *meter.Meter // nil while metrics are off

	buffers sync.Pool
	gzipper compress.Gzipper
}

func newServer(config Config) (s *server, err error) {
	s = &server{origins: http.NewCrossOriginProtection(), log: cmp.Or(config.Logger, slog.Default())}
	if s.Server, err = newRouter(config, &s.library); err != nil {
		return nil, err
	}
	base, _ := parseBaseURL(config.BaseURL)
	if s.https, s.origin = base.https, base.origin; s.origin != "" {
		_ = s.origins.AddTrustedOrigin(s.origin)
	}
	s.site.Base, s.site.AssetVersion, s.site.Tiles, s.site.Languages = s.Site.Base, s.Site.AssetVersion, s.Site.Tiles, s.Site.Languages
	s.meter = s.Meter()
	s.routes()
	return s, nil
}
