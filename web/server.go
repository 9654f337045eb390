// Package web serves Archdemon's pages and JSON API.
//
// It keeps nothing between requests. Each one opens the sealed state, applies one
// pure step, seals the result, and renders what that player may see.
package web

import (
	"cmp"
	"crypto/rand"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/internal/heap"
	"github.com/archdemon/archdemon/web/internal/assets"
	"github.com/archdemon/archdemon/web/internal/compress"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/meter"
	"github.com/archdemon/archdemon/web/internal/pool"
	"github.com/archdemon/archdemon/web/internal/relay"
	"github.com/archdemon/archdemon/web/internal/seal"
	"github.com/archdemon/archdemon/web/internal/view"
)

//go:embed static templates/*/*.json
var embedded embed.FS

// MinSecretLength is the fewest characters that a secret may have.
const MinSecretLength = seal.MinSecretLength

// Config sets up the handler.
type Config struct {
	// Secrets seal players' state. The first seals, and all of them open.
	Secrets []string
	// BaseURL is the public URL, if there is one. It sets the sub-path, the
	// trusted origin, and whether cookies are Secure.
	BaseURL string
	// Logger gets unexpected errors. The default is slog.Default().
	Logger *slog.Logger
	// Data is a folder laid out like the data package. Its files add to the shipped
	// ones or replace them. New reads it once, and fails as Check would.
	Data fs.FS
	// Stopping, once closed, ends long polls, so that a shutdown need not wait for them.
	Stopping <-chan struct{}
	// Metrics, if set, gets the route GET /metrics, for Prometheus.
	Metrics *http.ServeMux
}

// New returns the handler for every route.
func New(config Config) (http.Handler, error) {
	s, err := newServer(config)
	if err != nil {
		return nil, err
	}
	return s.routes(), nil
}

type server struct {
	site    view.Site
	https   bool
	origin  string // of the base URL, or ""
	origins *http.CrossOriginProtection
	sealer  *seal.Sealer
	assets  assets.Set
	log     *slog.Logger
	now     func() time.Time
	newSeed func() game.Seed
	dealer  game.Dealer

	library
	relay      *relay.Relay
	interfaces func() ([]net.Addr, error)

	pool  *pool.Pool
	meter *meter.Meter // nil while metrics are off
	count counters

	buffers sync.Pool
	gzipper compress.Gzipper
}

func newServer(config Config) (*server, error) {
	base, err := parseBaseURL(config.BaseURL)
	if err != nil {
		return nil, err
	}
	s := &server{
		https:   base.https,
		origin:  base.origin,
		origins: http.NewCrossOriginProtection(),
		log:     cmp.Or(config.Logger, slog.Default()),
		now:     time.Now,
		newSeed: randomSeed,

		relay:      relay.New(config.Stopping),
		interfaces: net.InterfaceAddrs,
	}
	if base.origin != "" {
		if err := s.origins.AddTrustedOrigin(base.origin); err != nil {
			return nil, fmt.Errorf("base URL: %w", err)
		}
	}
	if s.sealer, err = seal.New(config.Secrets); err != nil {
		return nil, err
	}
	static, err := fs.Sub(embedded, "static")
	if err != nil {
		return nil, err
	}
	if s.assets, err = assets.Load(static); err != nil {
		return nil, err
	}
	s.site.Base, s.site.AssetVersion, s.site.Tiles = base.path, s.assets.Version, s.assets.Tiles
	if s.site.Languages, err = loadLanguages(); err != nil {
		return nil, err
	}
	var notes []string
	if s.library, notes, err = loadLibrary(config.Data, s.site.Languages[0]); err != nil {
		return nil, err
	}
	if len(notes) > 0 {
		s.log.Warn("the check command has notes on how the data folder was read", "notes", len(notes), "first", notes[0])
	}
	s.pool = newPool(heap.Fit().Workers)
	s.startMetrics(config.Metrics)
	return s, nil
}

func randomSeed() (seed game.Seed) {
	_, _ = rand.Read(seed[:]) // documented never to fail
	return seed
}

func loadLanguages() (i18n.Languages, error) {
	catalogues, err := fs.Sub(embedded, "templates")
	if err != nil {
		return nil, err
	}
	return i18n.Load(catalogues)
}
