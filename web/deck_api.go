package web

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/view"
)

type deckCardJSON struct {
	Face string `json:"face"`
	Suit string `json:"suit"`
}

type deckKindJSON struct {
	Face  string `json:"face"`
	Suit  string `json:"suit"`
	Left  int    `json:"left"`
	Total int    `json:"total"`
}

type deckHandlerJSON func(*request, deck.Deck, fields) error

func buildDeckJSON(req *request) error {
	in, err := req.readJSON()
	if err != nil {
		return err
	}
	d, err := req.newDeck(in)
	if err != nil {
		return err
	}
	return req.sendDeckJSON(d, map[string]any{})
}

func withDeckJSON(handler deckHandlerJSON) func(*request) error {
	return func(req *request) error {
		in, err := req.readJSON()
		if err != nil {
			return err
		}
		if in.text("state") == "" {
			return refuseField("state", "")
		}
		d, err := req.openDeck(in.text("state"))
		if err != nil {
			return err
		}
		return handler(req, d, in)
	}
}

// sendDeckJSON adds the state and what remains to an answer.
func (req *request) sendDeckJSON(d deck.Deck, answer map[string]any) error {
	sealed, err := sealState(req.server, deckCookie, d)
	if err != nil {
		return err
	}
	answer["state"], answer["remaining"] = sealed, d.Remaining()
	return req.sendJSON(http.StatusOK, "application/json", answer)
}

func deckStepJSON(step deckStep) deckHandlerJSON {
	return func(req *request, d deck.Deck, in fields) error {
		d, err := step(d, in)
		if err != nil {
			return err
		}
		return req.sendDeckJSON(d, map[string]any{})
	}
}

func dealJSON(req *request, d deck.Deck, in fields) error {
	action, err := parseDeal(in, "cards")
	if err == nil {
		d, err = d.Apply(action)
	}
	if err != nil {
		return err
	}
	return req.sendDeckJSON(d, map[string]any{"hands": deckHandsJSON(d)})
}

func drawJSON(req *request, d deck.Deck, in fields) error {
	action, err := parseDraw(in, "cards")
	if err == nil {
		d, err = d.Apply(action)
	}
	if err != nil {
		return err
	}
	pile := deckPileJSON(d, action.Pile)
	return req.sendDeckJSON(d, map[string]any{"cards": pile[len(pile)-action.Count:]})
}

func moveCardsJSON(verb deck.Verb) deckHandlerJSON {
	return func(req *request, d deck.Deck, in fields) error {
		from, err := parsePile(in, "from", deck.Table)
		if err != nil {
			return err
		}
		action := deck.Action{Verb: verb, Pile: from}
		if in.text("cards") != "" {
			within := d.Cards(from)
			if verb == deck.Return && in.text("from") == "" {
				within = append(within, d.Cards(deck.Discards)...)
			}
			if action.Cards, err = findNamedCards(view.NewDeckWords(req.page, d), within, in.text("cards")); err != nil {
				return err
			}
		}
		if d, err = d.Apply(action); err != nil {
			return err
		}
		return req.sendDeckJSON(d, map[string]any{})
	}
}

// findNamedCards gives a different card for each in a JSON array.
func findNamedCards(words *view.DeckWords, within []deck.Card, list string) (ids []int, err error) {
	var named []deckCardJSON
	if json.Unmarshal([]byte(list), &named) != nil || len(named) == 0 {
		return nil, refuse(http.StatusBadRequest, "deck.problem.cards", "example", `[{"face": "Ace", "suit": "Spades"}]`, "typed", view.Excerpt(list))
	}
	if len(named) > deck.MaxPicked {
		return nil, &deck.Error{Cause: deck.TooManyPicked, Got: len(named), Most: deck.MaxPicked}
	}
	for _, name := range named {
		face, suit := words.FindFace(strings.TrimSpace(name.Face)), words.FindSuit(strings.TrimSpace(name.Suit))
		at := slices.IndexFunc(within, func(card deck.Card) bool { return card.Is(face, suit) })
		if face == "" {
			return nil, refuseField("face", "")
		} else if at < 0 {
			return nil, refuse(http.StatusBadRequest, "deck.problem.not_there", "card", words.Card(view.Excerpt(face), view.Excerpt(suit)))
		}
		ids, within = append(ids, within[at].ID), slices.Delete(within, at, at+1)
	}
	return ids, nil
}

func deckOddsJSON(req *request, d deck.Deck, in fields) error {
	if in.text("face") == "" && in.text("suit") == "" {
		return refuse(http.StatusBadRequest, "deck.problem.no_question")
	}
	q, badQuestion := parseDeckQuestion(view.NewDeckWords(req.page, d), in)
	odds, impossible := d.Odds(q.Face, q.Suit, q.Draws, q.AtLeast)
	if err := cmp.Or(badQuestion, impossible); err != nil {
		return err
	}
	return req.sendJSON(http.StatusOK, "application/json", map[string]any{"matching": odds.Matching, "remaining": odds.Remaining, "p": odds.P})
}

func viewDeckJSON(req *request, d deck.Deck, _ fields) error {
	var kinds []deckKindJSON
	for _, kind := range d.Kinds() {
		kinds = append(kinds, deckKindJSON(kind))
	}
	return req.sendDeckJSON(d, map[string]any{
		"drawn": deckPileJSON(d, deck.Drawn), "hands": deckHandsJSON(d), "discards": deckPileJSON(d, deck.Discards),
		"kinds": kinds, "undoable": d.Undoable(),
	})
}

func deckPileJSON(d deck.Deck, pile deck.Pile) []deckCardJSON {
	cards := []deckCardJSON{}
	for _, card := range d.Cards(pile) {
		cards = append(cards, deckCardJSON{Face: card.Face, Suit: card.Suit})
	}
	return cards
}

func deckHandsJSON(d deck.Deck) [][]deckCardJSON {
	hands := make([][]deckCardJSON, d.Hands())
	for i := range hands {
		hands[i] = deckPileJSON(d, deck.Pile(i+1))
	}
	return hands
}
