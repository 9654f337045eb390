// Package deck serves a deck of cards, which lives in a cookie or in a JSON field.
package deck

import (
	"errors"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
	ui "github.com/archdemon/archdemon/web/templates/deck"
	"github.com/archdemon/archdemon/web/templates/layout"
)

type handler struct{ names *ui.Names }

// New returns the deck, which knows its cards by their names in any of the languages.
func New(languages i18n.Languages) httpx.Feature { return &handler{names: ui.NewNames(languages)} }

func (h *handler) Mount(routes *httpx.Router) {
	routes.Offer(layout.Entry{Feature: "deck", Path: "/deck", Title: i18n.M("nav.deck"), About: i18n.M("home.about.deck")})
	routes.ExplainWith(explain)

	routes.Get("/deck", h.showDeck)
	routes.Post("/deck/new", h.buildDeck)
	routes.Post("/deck/deal", h.actOnDeck(dealFromForm, ""))
	routes.Post("/deck/draw", h.actOnDeck(drawFromForm, ""))
	routes.Post("/deck/discard", h.actOnDeck(moveFromForm(deck.Discard), ""))
	routes.Post("/deck/return", h.actOnDeck(moveFromForm(deck.Return), ""))
	routes.Post("/deck/shuffle", h.actOnDeck(shuffleDeck, ""))
	routes.Post("/deck/undo", h.actOnDeck(undoDeck, ui.Undone))

	routes.Post("/api/v1/deck/new", buildDeckJSON)
	routes.Post("/api/v1/deck/deal", withDeckJSON(dealJSON))
	routes.Post("/api/v1/deck/draw", withDeckJSON(drawJSON))
	routes.Post("/api/v1/deck/discard", withDeckJSON(h.moveCardsJSON(deck.Discard)))
	routes.Post("/api/v1/deck/return", withDeckJSON(h.moveCardsJSON(deck.Return)))
	routes.Post("/api/v1/deck/shuffle", withDeckJSON(stepJSON(shuffleDeck)))
	routes.Post("/api/v1/deck/undo", withDeckJSON(stepJSON(undoDeck)))
	routes.Post("/api/v1/deck/odds", withDeckJSON(h.oddsJSON))
	routes.Post("/api/v1/deck/view", withDeckJSON(viewDeckJSON))
}

func explain(_ *i18n.Language, err error) *httpx.Problem {
	if errors.Is(err, deck.ErrNewerVersion) {
		return httpx.Invalid("deck.problem.newer")
	} else if errors.Is(err, deck.ErrDamaged) {
		return httpx.Invalid("deck.problem.damaged")
	}
	bad, ok := errors.AsType[*deck.Error](err)
	if !ok {
		return nil
	}
	cause := string(bad.Cause)
	if bad.Cause == deck.TooFewLeft && bad.Most == 0 {
		cause = "none_left"
	}
	return httpx.Invalid("deck.cause."+cause, "text", words.Excerpt(bad.Text), "got", bad.Got, "least", bad.Least, "most", bad.Most)
}
