package deck

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/words"
	ui "github.com/archdemon/archdemon/web/templates/deck"
)

type cardJSON struct {
	Face     string `json:"face"`
	Suit     string `json:"suit"`
	Text     string `json:"text,omitempty"`
	Reversed bool   `json:"reversed,omitempty"`
}

type kindJSON struct {
	Face  string `json:"face"`
	Suit  string `json:"suit"`
	Left  int    `json:"left"`
	Total int    `json:"total"`
}

// listMark parts a state from the packed list that follows it, so that a program has one thing to send back.
const listMark = "."

// call is a request, with the packed list of its deck if that has one.
type call struct {
	*httpx.Request
	list string
}

type handlerJSON func(call, deck.Deck, httpx.Fields) error

func buildDeckJSON(r *httpx.Request) error {
	in, err := r.JSON()
	if err != nil {
		return err
	}
	var own ui.List
	if in.Text("text") != "" {
		if own, err = typedList(r, in.Raw("text")); err != nil {
			return err
		}
	}
	d, err := newDeck(r, in, own.Entries)
	if err != nil {
		return err
	}
	return sendDeckJSON(call{r, own.Packed}, d, map[string]any{})
}

func withDeckJSON(handler handlerJSON) httpx.Handler {
	return func(r *httpx.Request) error {
		in, err := r.JSON()
		if err != nil {
			return err
		}
		var own ui.List
		if sealed, packed, found := strings.Cut(in.Text("state"), listMark); found {
			if own, err = packedList(r, []string{packed}); err != nil {
				return deck.ErrDamaged
			}
			in["state"] = []string{sealed}
		}
		d, err := decks(own.Entries).Read(r, in)
		if err != nil {
			return err
		}
		return handler(call{r, own.Packed}, d, in)
	}
}

// sendDeckJSON adds the state and what remains to an answer.
func sendDeckJSON(r call, d deck.Deck, answer map[string]any) error {
	sealed, err := decks(nil).Seal(r.Request, d)
	if err != nil {
		return err
	}
	answer["state"], answer["remaining"] = strings.TrimSuffix(sealed+listMark+r.list, listMark), d.Remaining()
	if names := d.HandNames(); names != nil {
		answer["names"] = names
	}
	return r.SendJSON(answer)
}

func stepJSON(step deckStep) handlerJSON {
	return func(r call, d deck.Deck, in httpx.Fields) error {
		d, err := step(d, in)
		if err != nil {
			return err
		}
		return sendDeckJSON(r, d, map[string]any{})
	}
}

func dealJSON(r call, d deck.Deck, in httpx.Fields) error {
	action, err := parseDeal(d, in, "cards")
	if err == nil {
		d, err = d.Apply(action)
	}
	if err != nil {
		return err
	}
	return sendDeckJSON(r, d, map[string]any{"hands": handsJSON(d)})
}

func drawJSON(r call, d deck.Deck, in httpx.Fields) error {
	action, err := parseDraw(in, "cards")
	if err == nil {
		d, err = d.Apply(action)
	}
	if err != nil {
		return err
	}
	pile := pileJSON(d, action.Pile)
	return sendDeckJSON(r, d, map[string]any{"cards": pile[len(pile)-action.Count:]})
}

func (h *handler) moveCardsJSON(verb deck.Verb) handlerJSON {
	return func(r call, d deck.Deck, in httpx.Fields) error {
		from, err := parsePile(in, "from", deck.Table)
		if err != nil {
			return err
		}
		action := deck.Action{Verb: verb, Pile: from}
		if in.Text("cards") != "" {
			within := d.Cards(from)
			if verb == deck.Return && in.Text("from") == "" {
				within = append(within, d.Cards(deck.Discards)...)
			}
			if action.Cards, err = findNamedCards(ui.NewWords(r.Page, h.names, d), within, in.Text("cards")); err != nil {
				return err
			}
		}
		if d, err = d.Apply(action); err != nil {
			return err
		}
		return sendDeckJSON(r, d, map[string]any{})
	}
}

// findNamedCards gives a different card for each in a JSON array.
func findNamedCards(known *ui.Words, within []deck.Card, list string) (ids []int, err error) {
	var named []cardJSON
	if json.Unmarshal([]byte(list), &named) != nil || len(named) == 0 {
		return nil, httpx.Invalid("deck.problem.cards", "example", `[{"face": "Ace", "suit": "Spades"}]`, "typed", words.Excerpt(list))
	}
	if len(named) > deck.MaxPicked {
		return nil, &deck.Error{Cause: deck.TooManyPicked, Got: len(named), Most: deck.MaxPicked}
	}
	for _, name := range named {
		face, suit := known.FindFace(strings.TrimSpace(name.Face)), known.FindSuit(strings.TrimSpace(name.Suit))
		at := slices.IndexFunc(within, func(card deck.Card) bool { return card.Is(face, suit) })
		if face == "" {
			return nil, httpx.Missing("face")
		} else if at < 0 {
			return nil, httpx.Invalid("deck.problem.not_there", "card", known.Card(words.Excerpt(face), words.Excerpt(suit)))
		}
		ids, within = append(ids, within[at].ID), slices.Delete(within, at, at+1)
	}
	return ids, nil
}

func (h *handler) oddsJSON(r call, d deck.Deck, in httpx.Fields) error {
	kinds, err := parseKinds(in)
	if err != nil {
		return err
	}
	q, badQuestion := parseQuestion(ui.NewWords(r.Page, h.names, d), in, kinds)
	odds, impossible := answer(d, q)
	if err := cmp.Or(badQuestion, impossible); err != nil {
		return err
	}
	return r.SendJSON(map[string]any{"matching": odds.Matching, "remaining": odds.Remaining, "p": odds.P})
}

// parseKinds gives the fields of each kind that is asked about: the request's own, and then those in "kinds".
func parseKinds(in httpx.Fields) (kinds []httpx.Fields, err error) {
	namesACard := func(kind httpx.Fields) bool { return kind.Text("face")+kind.Text("suit") != "" }
	if namesACard(in) {
		kinds = append(kinds, in)
	}
	// An array of one more than the limit drops the rest unread.
	var members [deck.MaxWants + 1]json.RawMessage
	refusal := httpx.Invalid("deck.problem.kinds", "limit", deck.MaxWants, "example", `[{"suit": "Hearts", "at_least": 2, "at_most": 4}]`)
	if in.Text("kinds") != "" && json.Unmarshal([]byte(in.Text("kinds")), &members) != nil {
		return nil, refusal
	}
	for _, member := range members {
		if member == nil {
			break
		}
		kind, err := httpx.ParseJSON(member)
		if kinds = append(kinds, kind); err != nil || !namesACard(kind) || len(kinds) > deck.MaxWants {
			return nil, refusal
		}
	}
	if kinds == nil {
		return nil, httpx.Invalid("deck.problem.no_question")
	}
	return kinds, nil
}

func viewDeckJSON(r call, d deck.Deck, _ httpx.Fields) error {
	var kinds []kindJSON
	for _, kind := range d.Kinds() {
		kinds = append(kinds, kindJSON(kind))
	}
	return sendDeckJSON(r, d, map[string]any{
		"drawn": pileJSON(d, deck.Drawn), "hands": handsJSON(d), "discards": pileJSON(d, deck.Discards),
		"kinds": kinds, "undoable": d.Undoable(),
	})
}

func pileJSON(d deck.Deck, pile deck.Pile) []cardJSON {
	cards := []cardJSON{}
	for _, card := range d.Cards(pile) {
		cards = append(cards, cardJSON{Face: card.Face, Suit: card.Suit, Text: card.Text, Reversed: card.Reversed})
	}
	return cards
}

func handsJSON(d deck.Deck) [][]cardJSON {
	hands := make([][]cardJSON, d.Hands())
	for i := range hands {
		hands[i] = pileJSON(d, deck.Pile(i+1))
	}
	return hands
}
