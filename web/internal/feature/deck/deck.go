// Package deck serves a deck of cards, which lives in a cookie or in a JSON field.
package deck

import (
	"errors"

	"github.com/archdemon/archdemon/internal/cardlist"
	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/paste"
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

	routes.Get("/deck", httpx.Pooled(0).UnlessSmall(), httpx.Opening(h.showDeck, deckCookie))
	routes.Post("/deck", httpx.Pooled(maxBody), h.showPosted)
	routes.Post("/deck/new", httpx.Pooled(maxBody), h.buildDeck)
	routes.Post("/deck/deal", httpx.Pooled(maxBody), h.actOnDeck(dealFromForm, ""))
	routes.Post("/deck/draw", httpx.Pooled(maxBody), h.actOnDeck(drawFromForm, ""))
	routes.Post("/deck/discard", httpx.Pooled(maxBody), h.actOnDeck(moveFromForm(deck.Discard), ""))
	routes.Post("/deck/return", httpx.Pooled(maxBody), h.actOnDeck(moveFromForm(deck.Return), ""))
	routes.Post("/deck/shuffle", httpx.Pooled(maxBody), h.actOnDeck(shuffleDeck, ""))
	routes.Post("/deck/sort", httpx.Pooled(maxBody), h.actOnDeck(sortHands, ""))
	routes.Post("/deck/name", httpx.Pooled(maxBody), h.actOnDeck(nameHands, ui.Named))
	routes.Post("/deck/undo", httpx.Pooled(maxBody), h.actOnDeck(undoDeck, ui.Undone))

	routes.Post("/api/v1/deck/new", httpx.Pooled(maxBody), buildDeckJSON)
	routes.Post("/api/v1/deck/deal", httpx.Pooled(maxBody), withDeckJSON(dealJSON))
	routes.Post("/api/v1/deck/draw", httpx.Pooled(maxBody), withDeckJSON(drawJSON))
	routes.Post("/api/v1/deck/discard", httpx.Pooled(maxBody), withDeckJSON(h.moveCardsJSON(deck.Discard)))
	routes.Post("/api/v1/deck/return", httpx.Pooled(maxBody), withDeckJSON(h.moveCardsJSON(deck.Return)))
	routes.Post("/api/v1/deck/shuffle", httpx.Pooled(maxBody), withDeckJSON(stepJSON(shuffleDeck)))
	routes.Post("/api/v1/deck/sort", httpx.Pooled(maxBody), withDeckJSON(stepJSON(sortHands)))
	routes.Post("/api/v1/deck/name", httpx.Pooled(maxBody), withDeckJSON(stepJSON(nameHands)))
	routes.Post("/api/v1/deck/undo", httpx.Pooled(maxBody), withDeckJSON(stepJSON(undoDeck)))
	routes.Post("/api/v1/deck/odds", httpx.Pooled(maxBody), withDeckJSON(h.oddsJSON))
	routes.Post("/api/v1/deck/view", httpx.Pooled(maxBody), withDeckJSON(viewDeckJSON))
}

func explain(l *i18n.Language, err error) *httpx.Problem {
	if errors.Is(err, deck.ErrNewerVersion) {
		return httpx.Invalid("deck.problem.newer")
	} else if errors.Is(err, deck.ErrDamaged) || errors.Is(err, deck.ErrOtherList) {
		return httpx.Invalid("deck.problem.damaged")
	}
	if bad, ok := errors.AsType[*cardlist.CountError](err); ok {
		refusal := httpx.Invalid("deck.problem.count", "typed", words.Excerpt(bad.Text))
		refusal.Line = bad.Line
		return refusal
	}
	bad, ok := errors.AsType[*deck.Error](err)
	if !ok {
		return paste.Explain(l, err)
	}
	cause := string(bad.Cause)
	if bad.Cause == deck.TooFewLeft && bad.Most == 0 {
		cause = "none_left"
	}
	return httpx.Invalid("deck.cause."+cause, "text", words.Excerpt(bad.Text), "got", bad.Got, "least", bad.Least, "most", bad.Most)
}
