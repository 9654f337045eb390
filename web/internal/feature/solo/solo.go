// Package solo serves the game against rivals, as pages and as JSON.
package solo

import (
	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/templates/layout"
	ui "github.com/archdemon/archdemon/web/templates/solo"
)

type handler struct {
	dealer                      game.Dealer
	games                       savedGames
	countStarted, countFinished func()
}

// New returns the solo game.
func New() httpx.Feature {
	h := new(handler)
	h.games.State = httpx.State[game.Solo]{Name: "game", Path: gamePath, Unpack: h.dealer.Open, Missing: errNoGame, Damaged: game.ErrDamaged}
	return h
}

func (h *handler) Mount(routes *httpx.Router) {
	routes.Offer(layout.Entry{Feature: "solo", Path: "/game", Group: layout.Main, Title: i18n.M("nav.game")})
	routes.ExplainWith(explain)
	h.countStarted = routes.Meter().Counter(`archdemon_games_started_total{kind="solo"}`)
	h.countFinished = routes.Meter().Counter(`archdemon_games_finished_total{kind="solo"}`)

	routes.Get("/game", httpx.Light(0), orKiosk(h.showGame))
	routes.Post("/game/new", httpx.Light(httpx.MaxBodyBytes), orKiosk(h.startGame))
	routes.Get(continuePath, httpx.Light(0), orKiosk(h.offerToContinue))
	routes.Post("/game/move", httpx.Light(httpx.MaxBodyBytes), orKiosk(h.takeStep(readMove)))
	routes.Post("/game/next", httpx.Light(httpx.MaxBodyBytes), orKiosk(h.takeStep(readNext)))
	routes.Get("/game/timeout", httpx.Light(0), orKiosk(h.timeOutRound))
	routes.Get(idlePath, httpx.Light(0), clearKiosk)
	routes.Get("/game/rules", httpx.Light(0), showRules)
	routes.Get("/game/replay/{code}", httpx.Light(0), h.showReplay)
	routes.Get("/game/replay/{code}/{hand}", httpx.Light(0), h.showReplay)
	routes.Get("/game/challenge/{code}", httpx.Light(0), h.showChallenge)
	routes.Get("/game/daily", httpx.Light(0), h.showDaily)
	routes.Get("/game/check", httpx.Light(0), checkDeck)

	routes.Post("/api/v1/game/new", httpx.Light(httpx.MaxBodyBytes), h.startGameJSON)
	routes.Post("/api/v1/game/move", httpx.Light(httpx.MaxBodyBytes), h.takeStepJSON(readMove))
	routes.Post("/api/v1/game/next", httpx.Light(httpx.MaxBodyBytes), h.takeStepJSON(readNext))
	routes.Post("/api/v1/game/view", httpx.Light(httpx.MaxBodyBytes), h.viewGameJSON)
}

func showRules(r *httpx.Request) error { return r.Show(ui.RulesPage(r.Page)) }
