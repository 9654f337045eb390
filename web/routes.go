package web

import (
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/archdemon/archdemon/tools/list"
)

func (s *server) routes() http.Handler {
	r := chi.NewRouter()
	r.Use(securityHeaders(), s.stripBase, middleware.GetHead)

	r.Get("/", s.handle(showHome))
	r.Get("/healthz", s.handle(showHealth))
	r.Get("/static/{version}/*", s.handle(serveStatic))

	r.Get("/game", s.handle(showGame))
	r.Post("/game/new", s.handle(startGame))
	r.Post("/game/move", s.handle(makeMove))
	r.Get("/game/timeout", s.handle(timeOutRound))
	r.Get("/game/rules", s.handle(showRules))
	r.Get("/game/replay/{code}", s.handle(showReplay))
	r.Get("/game/check", s.handle(checkDeck))

	r.Get("/dice", s.handle(costly(0, showDice)))

	r.Post("/api/v1/game/new", s.handle(startGameJSON))
	r.Post("/api/v1/game/move", s.handle(makeMoveJSON))
	r.Post("/api/v1/game/view", s.handle(viewGameJSON))
	r.Get("/api/v1/dice/roll", s.handle(costly(0, rollDiceJSON)))
	r.Get("/api/v1/dice/odds", s.handle(costly(0, diceOddsJSON)))
	r.Post("/api/v1/lists/parse", s.handle(costly(list.MaxBytes, parseListsJSON)))

	s.generatorRoutes(r)
	s.deckRoutes(r)
	s.storyRoutes(r)
	s.characterRoutes(r)
	s.tableRoutes(r)

	r.NotFound(s.handle(refuseUnknownPath))
	r.MethodNotAllowed(s.handle(refuseMethod))
	return r
}
