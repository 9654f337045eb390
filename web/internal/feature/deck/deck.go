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

	routes.Get("/deck", httpx.Pooled(0), h.showDeck)
	routes.Post("/deck/new", httpx.Pooled(httpx.MaxBodyBytes), h.buildDeck)
	routes.Post("/deck/deal", httpx.Pooled(httpx.MaxBodyBytes), h.actOnDeck(dealFromForm, ""))
	routes.Post("/deck/draw", httpx.Pooled(httpx.MaxBodyBytes), h.actOnDeck(drawFromForm, ""))
	routes.Post("/deck/discard", httpx.Pooled(httpx.MaxBodyBytes), h.actOnDeck(moveFromForm(deck.Discard), ""))
	routes.Post("/deck/return", httpx.Pooled(httpx.MaxBodyBytes), h.actOnDeck(moveFromForm(deck.Return), ""))
	routes.Post("/deck/shuffle", httpx.Pooled(httpx.MaxBodyBytes), h.actOnDeck(shuffleDeck, ""))
	routes.Post("/deck/undo", httpx.Pooled(httpx.MaxBodyBytes), h.actOnDeck(undoDeck, ui.Undone))

	routes.Post("/api/v1/deck/new", httpx.Pooled(httpx.MaxBodyBytes), buildDeckJSON)
	routes.Post("/api/v1/deck/deal", httpx.Pooled(httpx.MaxBodyBytes), withDeckJSON(dealJSON))
	routes.Post("/api/v1/deck/draw", httpx.Pooled(httpx.MaxBodyBytes), withDeckJSON(drawJSON))
	routes.Post("/api/v1/deck/discard", httpx.Pooled(httpx.MaxBodyBytes), withDeckJSON(h.moveCardsJSON(deck.Discard)))
	routes.Post("/api/v1/deck/return", httpx.Pooled(httpx.MaxBodyBytes), withDeckJSON(h.moveCardsJSON(deck.Return)))
	routes.Post("/api/v1/deck/shuffle", httpx.Pooled(httpx.MaxBodyBytes), withDeckJSON(stepJSON(shuffleDeck)))
	routes.Post("/api/v1/deck/undo", httpx.Pooled(httpx.MaxBodyBytes), withDeckJSON(stepJSON(undoDeck)))
	routes.Post("/api/v1/deck/odds", httpx.Pooled(httpx.MaxBodyBytes), withDeckJSON(h.oddsJSON))
	routes.Post("/api/v1/deck/view", httpx.Pooled(httpx.MaxBodyBytes), withDeckJSON(viewDeckJSON))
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
