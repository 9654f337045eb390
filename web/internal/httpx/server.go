// Package httpx does what every page needs done: it reads a request's fields, opens and seals
// state, renders the answer, and turns an error into a refusal. It knows no feature.
package httpx

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"slices"
	"sync"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/internal/clock"
	"github.com/archdemon/archdemon/web/internal/assets"
	"github.com/archdemon/archdemon/web/internal/compress"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/meter"
	"github.com/archdemon/archdemon/web/internal/pool"
	"github.com/archdemon/archdemon/web/internal/seal"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// Config sets up a server. web.Config explains the fields that they share.
type Config struct {
	Secrets   []string
	BaseURL   string
	Logger    *slog.Logger
	Metrics   *http.ServeMux
	Static    fs.FS
	Languages i18n.Languages
}

// Server routes requests to features.
type Server struct {
	*Services
	Features []Feature
	mux      *chi.Mux
	routes   []string
	static   assets.Set
}

// Services are what requests draw on. A test may replace the exported ones between requests.
type Services struct {
	Site    layout.Site
	Clock   *clock.Steady
	NewSeed func() game.Seed
	Pool    *pool.Pool
	Sealer  *seal.Sealer

	base     baseURL
	origins  *http.CrossOriginProtection
	log      *slog.Logger
	meter    *meter.Meter // nil while metrics are off
	buffers  sync.Pool
	gzipper  compress.Gzipper
	openings sync.Map // an assets.File for each openingKey

	salvages    trickle
	knownFields map[string]KnownFields
}

// NewServer returns a server with no features yet.
func NewServer(config Config) (*Server, error) {
	services, err := newServices(config)
	if err != nil {
		return nil, err
	}
	static, err := assets.Load(config.Static)
	if err != nil {
		return nil, err
	}
	services.Site = layout.Site{Base: services.base.path, AssetVersion: static.Version, Tiles: static.Tiles, Languages: config.Languages}
	services.Site.InlineWordmark = "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(static.Files["site/wordmark.svg"].Plain)
	s := &Server{Services: services, mux: chi.NewRouter(), static: static}
	s.mux.Use(s.securityHeaders, s.stripBase, allowOtherSites, middleware.GetHead)
	own := &Router{server: s}
	own.Get("/healthz", Light(0), showHealth)
	own.Get("/static/{version}/*", Light(0), serveStatic(&s.static))
	s.mux.NotFound(own.adapt(func(*Request) error { return NotFound() }))
	s.mux.MethodNotAllowed(own.adapt(refuseMethod))
	return s, nil
}

func newServices(config Config) (s *Services, err error) {
	s = &Services{
		Clock: clock.System(), NewSeed: RandomSeed, Pool: newPool(),
		origins: http.NewCrossOriginProtection(), log: config.Logger,
	}
	if s.base, err = parseBaseURL(config.BaseURL); err != nil {
		return nil, err
	}
	if s.base.origin != "" {
		if err := s.origins.AddTrustedOrigin(s.base.origin); err != nil {
			return nil, fmt.Errorf("base URL: %w", err)
		}
	}
	if s.Sealer, err = seal.New(config.Secrets); err != nil {
		return nil, err
	}
	if config.Metrics != nil {
		s.meter = meter.New()
		config.Metrics.Handle("GET /metrics", s.meter)
	}
	s.meter.Gauge("archdemon_pool_busy", s.Pool.Busy)
	s.meter.Gauge("archdemon_pool_upload_bytes", s.Pool.Uploading)
	s.meter.Gauge("archdemon_pool_waiting", s.Pool.Waiting)
	return s, nil
}

// Mount adds features. Their order is the menu's.
func (s *Server) Mount(features ...Feature) {
	for _, feature := range features {
		feature.Mount(&Router{server: s})
	}
	s.Features = append(s.Features, features...)
}

// Routes lists what is mounted, each as a method and a pattern, such as "GET /dice".
func (s *Server) Routes() []string { return slices.Clone(s.routes) }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.mux.ServeHTTP(w, r) }

func showHealth(r *Request) error {
	return r.SendText(http.StatusOK, "ok\n")
}
