// Package booth serves tables: one big screen that holds the state, and phones that poll for it.
package booth

import (
	"net"

	"github.com/archdemon/archdemon/web/internal/feature/booth/relay"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/templates/layout"
)

type handler struct {
	relay      *relay.Relay
	interfaces func() ([]net.Addr, error)
}

// New returns the booth. Its long polls end once stopping is closed.
func New(stopping <-chan struct{}) httpx.Feature {
	return &handler{relay: relay.New(stopping), interfaces: net.InterfaceAddrs}
}

func (h *handler) Mount(routes *httpx.Router) {
	routes.Offer(layout.Entry{Feature: "booth", Path: "/table", Group: layout.Together, Title: i18n.M("nav.table"), About: i18n.M("home.about.table")})
	routes.ExplainWith(h.explain)
	routes.Meter().Gauge(`archdemon_games_finished_total{kind="table"}`, func() int { return int(h.relay.Games()) })
	routes.Meter().Gauge("archdemon_tables", h.relay.Tables)
	routes.Meter().Gauge("archdemon_open_polls", h.relay.Polls)

	routes.Get("/table", httpx.Light(0), showEntry)
	routes.Post("/table/new", httpx.Light(httpx.MaxBodyBytes), h.openTable)
	routes.Get("/table/demo", httpx.Light(0), showDemo)
	routes.Get("/table/chance", httpx.Pooled(0), showChance)
	routes.Get("/table/report", httpx.Light(0), showReport)
	routes.Get("/table/replay/{replay}", httpx.Light(0), showReplay)
	routes.Get("/table/{code}", httpx.Light(0), h.showScreen)
	routes.Post("/table/{code}/invite", httpx.Pooled(httpx.MaxBodyBytes), h.changeInvite)
	routes.Post("/table/{code}/step", httpx.Waiting(httpx.MaxBodyBytes), h.stepTable)
	routes.Post("/table/{code}/control", httpx.Waiting(httpx.MaxBodyBytes), h.controlTable)
	routes.Get("/table/{code}/join", httpx.Light(0), h.showPhone)
	routes.Post("/table/{code}/poll", httpx.Waiting(httpx.MaxBodyBytes), h.pollTable)
	routes.Get("/table/{code}/host", httpx.Light(0), h.showRemote)
	routes.Post("/table/{code}/host", httpx.Waiting(httpx.MaxBodyBytes), h.pollRemote)
	routes.Get("/table/{code}/ticket/{ticket}", httpx.Waiting(0), h.showTicket)
	routes.Post("/table/{code}/claim", httpx.Waiting(httpx.MaxBodyBytes), h.claimTicket)
	routes.Post("/table/{code}/save", httpx.Light(httpx.MaxBodyBytes), saveEvent)
	routes.Post("/table/{code}/restore", httpx.Light(httpx.MaxBodyBytes), h.restoreEvent)
}
