package web

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/internal/text"
	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/view"
)

// deckStep is one action, as a request's fields describe it.
type deckStep func(deck.Deck, fields) (deck.Deck, error)

func parseDeckSpec(in fields) (deck.Spec, error) {
	decks, badDecks := in.number("decks", 1)
	jokers, badJokers := parseJokers(in)
	suits, badSuits := parseCardNames("suits", in.raw("suits"))
	faces, badFaces := parseCardNames("faces", in.raw("faces"))
	spec := deck.Spec{Preset: deck.Preset(strings.ToLower(in.text("preset"))), Decks: decks, Jokers: jokers, Suits: suits, Faces: faces}
	return spec, cmp.Or(badDecks, badJokers, badSuits, badFaces)
}

func parseJokers(in fields) (int, error) {
	switch strings.ToLower(in.text("jokers")) {
	case "true":
		return 2, nil
	case "false":
		return 0, nil
	default:
		return in.number("jokers", 0)
	}
}

// parseCardNames reads a JSON array, or a list as people type one.
func parseCardNames(field, list string) (names []string, err error) {
	list, _ = text.Decode([]byte(list))
	var items []json.RawMessage
	if json.Unmarshal([]byte(list), &items) != nil {
		if json.Valid([]byte(list)) && strings.HasPrefix(strings.TrimSpace(list), "{") {
			return nil, refuse(http.StatusBadRequest, "deck.problem.names", "field", field, "typed", view.Excerpt(list))
		}
		return splitCardNames(list), nil
	}
	for _, item := range items {
		var name string
		var number json.Number
		if json.Unmarshal(item, &name) != nil && json.Unmarshal(item, &number) != nil {
			return nil, refuse(http.StatusBadRequest, "deck.problem.names", "field", field, "typed", view.Excerpt(string(item)))
		}
		names = append(names, strings.TrimSpace(name+number.String()))
	}
	return names, nil
}

func splitCardNames(list string) (names []string) {
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(view.DeckSeparators, r) }) {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// parsePile reads a hand's number or a pile's name.
func parsePile(in fields, name string, usual deck.Pile) (deck.Pile, error) {
	piles := map[string]deck.Pile{"": usual, "drawn": deck.Drawn, "discards": deck.Discards, "table": deck.Table}
	if pile, named := piles[strings.ToLower(in.text(name))]; named {
		return pile, nil
	}
	if hand, err := strconv.Atoi(in.text(name)); err == nil && hand > 0 {
		return deck.Pile(hand), nil
	}
	return 0, refuse(http.StatusBadRequest, "deck.problem.pile", "typed", view.Excerpt(in.text(name)))
}

// parseDeal and parseDraw take the name of their count, which differs between the page's two forms.
func parseDeal(in fields, countName string) (deck.Action, error) {
	hands, badHands := in.number("hands", view.UsualHands)
	count, badCount := in.number(countName, view.UsualHandSize)
	return deck.Action{Verb: deck.Deal, Hands: hands, Count: count}, cmp.Or(badHands, badCount)
}

func parseDraw(in fields, countName string) (deck.Action, error) {
	hand, badHand := in.number("hand", int(deck.Drawn))
	count, badCount := in.number(countName, 1)
	return deck.Action{Verb: deck.Draw, Pile: deck.Pile(hand), Count: count}, cmp.Or(badHand, badCount)
}

func shuffleDeck(d deck.Deck, in fields) (deck.Deck, error) {
	switch strings.ToLower(in.text("cards")) {
	case "", "all":
		return d.Apply(deck.Action{Verb: deck.ShuffleAll})
	case "discards":
		return d.Apply(deck.Action{Verb: deck.ShuffleDiscards})
	default:
		return d, refuse(http.StatusBadRequest, "deck.problem.shuffle", "typed", view.Excerpt(in.text("cards")))
	}
}

func undoDeck(d deck.Deck, _ fields) (deck.Deck, error) { return d.Undo() }

func parseDeckQuestion(words *view.DeckWords, in fields) (view.DeckQuestion, error) {
	draws, badDraws := in.number("draws", 1)
	atLeast, badAtLeast := in.number("at_least", 1)
	question := view.DeckQuestion{Face: words.FindFace(in.text("face")), Suit: words.FindSuit(in.text("suit")), Draws: draws, AtLeast: atLeast}
	return question, cmp.Or(badDraws, badAtLeast)
}
