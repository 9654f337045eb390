package web

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/view"
)

func (s *server) deckRoutes(r chi.Router) {
	r.Get("/deck", s.handle(showDeck))
	r.Post("/deck/new", s.handle(buildDeck))
	r.Post("/deck/deal", s.handle(actOnDeck(dealFromForm)))
	r.Post("/deck/draw", s.handle(actOnDeck(drawFromForm)))
	r.Post("/deck/discard", s.handle(actOnDeck(moveFromForm(deck.Discard))))
	r.Post("/deck/return", s.handle(actOnDeck(moveFromForm(deck.Return))))
	r.Post("/deck/shuffle", s.handle(actOnDeck(shuffleDeck)))
	r.Post("/deck/undo", s.handle(actOnDeck(undoDeck)))

	r.Post("/api/v1/deck/new", s.handle(buildDeckJSON))
	r.Post("/api/v1/deck/deal", s.handle(withDeckJSON(dealJSON)))
	r.Post("/api/v1/deck/draw", s.handle(withDeckJSON(drawJSON)))
	r.Post("/api/v1/deck/discard", s.handle(withDeckJSON(moveCardsJSON(deck.Discard))))
	r.Post("/api/v1/deck/return", s.handle(withDeckJSON(moveCardsJSON(deck.Return))))
	r.Post("/api/v1/deck/shuffle", s.handle(withDeckJSON(deckStepJSON(shuffleDeck))))
	r.Post("/api/v1/deck/undo", s.handle(withDeckJSON(deckStepJSON(undoDeck))))
	r.Post("/api/v1/deck/odds", s.handle(withDeckJSON(deckOddsJSON)))
	r.Post("/api/v1/deck/view", s.handle(withDeckJSON(viewDeckJSON)))
}

func explainDeck(_ view.Page, err error) *problem {
	bad, ok := errors.AsType[*deck.Error](err)
	if !ok {
		return nil
	}
	cause := string(bad.Cause)
	if bad.Cause == deck.TooFewLeft && bad.Most == 0 {
		cause = "none_left"
	}
	return refuse(http.StatusBadRequest, "deck.cause."+cause, view.Excerpt(bad.Text), strconv.Itoa(bad.Got), strconv.Itoa(bad.Least), strconv.Itoa(bad.Most))
}
