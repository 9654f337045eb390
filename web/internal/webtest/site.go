// Package webtest drives the real router for tests: as a browser without scripts, and in Chromium.
package webtest

import (
	"log/slog"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/internal/clock"
	"github.com/archdemon/archdemon/web"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/pool"
)

// What test servers seal and deal with.
const (
	TestSecret  = "a secret for tests, of 32 characters or more"
	OtherSecret = "another secret, just as long as the first one"

	// Test servers deal the zero seed first. Its deck is 3 4 3 3 A 4 3 3 4 4 3 A, and
	// if the player stays, Kit leaves after card 2, Zia after 3 and Juno after 6.
	ZeroSeed       = "00000000000000000000000000000000"
	ZeroCommitment = "374708fff7719dd5979ec875d56cd2286f6d3cf7ec317a3b25632aab28ec37bb"
)

// Config is web.Config.
type Config = web.Config

// Site is the real router, with a clock and seeds that the test controls.
type Site struct {
	*httptest.Server
	Router          *httpx.Server
	elapsed, jumped atomic.Int64
	Dealt           atomic.Int32
}

// NewSite starts a site that ends with the test.
func NewSite(t testing.TB, config Config) *Site {
	t.Helper()
	if config.Secrets == nil {
		config.Secrets = []string{TestSecret}
	}
	if config.Logger == nil {
		config.Logger = slog.New(slog.NewTextHandler(t.Output(), nil))
	}
	handler, err := web.New(config)
	if err != nil {
		t.Fatal(err)
	}
	inner := handler.(*httpx.Server)
	s := &Site{Router: inner}
	inner.Pool.Wait = time.Minute // a busy machine must not turn a test's requests away
	inner.Clock = clock.New(func() (time.Time, time.Duration) {
		elapsed := s.elapsed.Load()
		return time.Unix(1_800_000_000, elapsed+s.jumped.Load()), time.Duration(elapsed)
	})
	inner.NewSeed = func() game.Seed { return game.Seed{byte(s.Dealt.Add(1) - 1)} }
	s.Server = httptest.NewServer(inner)
	t.Cleanup(s.Close)
	return s
}

// Wait moves the site's clock on.
func (s *Site) Wait(d time.Duration) { s.elapsed.Add(int64(d)) }

// Jump sets the machine's clock forward or back, while no time passes.
func (s *Site) Jump(d time.Duration) {
	s.Router.Clock.Now()
	s.jumped.Add(int64(d))
}

// WithBusyPool returns a site whose one worker is taken, until the ticket is closed.
func WithBusyPool(t *testing.T, limits pool.Limits) (*Site, *pool.Ticket) {
	t.Helper()
	s := NewSite(t, Config{})
	limits.Workers, limits.Uploads, limits.Replies = 1, 1<<20, 1<<20
	s.Router.Pool = pool.New(limits)
	ticket := &pool.Ticket{Pool: s.Router.Pool}
	if err := ticket.Work(t.Context()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(ticket.Close)
	return s, ticket
}
