package deck

import (
	"cmp"
	"encoding/json"
	"maps"
	"strings"

	"github.com/archdemon/archdemon/internal/text"
	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/words"
	ui "github.com/archdemon/archdemon/web/templates/deck"
)

// deckStep is one action, as a request's fields describe it.
type deckStep func(deck.Deck, httpx.Fields) (deck.Deck, error)

func parseSpec(in httpx.Fields) (deck.Spec, error) {
	decks, badDecks := in.Number("decks", 1)
	jokers, badJokers := parseJokers(in)
	suits, badSuits := parseCardNames("suits", in.Raw("suits"))
	faces, badFaces := parseCardNames("faces", in.Raw("faces"))
	spec := deck.Spec{Preset: deck.Preset(in.Word("preset")), Decks: decks, Jokers: jokers, Suits: suits, Faces: faces}
	reversals, badReversals := in.OneOf("reversals", []string{"false", "true"}, "false")
	spec.Reversals = reversals == "true"
	return spec, cmp.Or(badDecks, badJokers, badSuits, badFaces, badReversals)
}

// chosenDeck reads the page's choice of deck. Its boxes may still hold the names of a deck that was
// built before. Those count only for "own", while names that were just typed count with any preset.
func chosenDeck(form httpx.Fields) httpx.Fields {
	chosen := maps.Clone(form)
	if form.Word("preset") == ui.Own {
		chosen["preset"] = form["own_preset"]
	} else if form.Has("built") && form.Raw("built") == ui.NamesMark(form.Raw("suits"), form.Raw("faces")) {
		delete(chosen, "suits")
		delete(chosen, "faces")
	}
	return chosen
}

func parseJokers(in httpx.Fields) (int, error) {
	if wanted, ok := in.Bool("jokers"); !ok {
		return in.Number("jokers", 0)
	} else if wanted {
		return 2, nil
	}
	return 0, nil
}

// parseCardNames reads a JSON array, or a list as people type one.
func parseCardNames(field, list string) (names []string, err error) {
	list, _ = text.Decode([]byte(list))
	var items []json.RawMessage
	if json.Unmarshal([]byte(list), &items) != nil {
		if json.Valid([]byte(list)) && strings.HasPrefix(strings.TrimSpace(list), "{") {
			return nil, httpx.Invalid("deck.problem.names", "field", field, "typed", words.Excerpt(list))
		}
		return splitCardNames(list), nil
	}
	for _, item := range items {
		var name string
		var number json.Number
		if json.Unmarshal(item, &name) != nil && json.Unmarshal(item, &number) != nil {
			return nil, httpx.Invalid("deck.problem.names", "field", field, "typed", words.Excerpt(string(item)))
		}
		names = append(names, strings.TrimSpace(name+number.String()))
	}
	return names, nil
}

func splitCardNames(list string) (names []string) {
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(ui.Separators, r) }) {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// parsePile reads a hand's number or a pile's name.
func parsePile(in httpx.Fields, name string, usual deck.Pile) (deck.Pile, error) {
	piles := map[string]deck.Pile{"": usual, "drawn": deck.Drawn, "discards": deck.Discards, "table": deck.Table}
	if pile, named := piles[in.Word(name)]; named {
		return pile, nil
	}
	if hand, ok := in.Whole(name); ok && hand > 0 {
		return deck.Pile(hand), nil
	}
	return 0, httpx.Invalid("deck.problem.pile", "typed", in.Excerpt(name))
}

// parseDeal and parseDraw take the name of their count, which differs between the page's two forms.
func parseDeal(d deck.Deck, in httpx.Fields, countName string) (deck.Action, error) {
	hands, badHands := in.Number("hands", ui.UsualHands(d))
	count, badCount := in.Number(countName, ui.UsualHandSize)
	return deck.Action{Verb: deck.Deal, Hands: hands, Count: count}, cmp.Or(badHands, badCount)
}

func parseDraw(in httpx.Fields, countName string) (deck.Action, error) {
	hand, badHand := in.Number("hand", int(deck.Drawn))
	count, badCount := in.Number(countName, 1)
	return deck.Action{Verb: deck.Draw, Pile: deck.Pile(hand), Count: count}, cmp.Or(badHand, badCount)
}

func shuffleDeck(d deck.Deck, in httpx.Fields) (deck.Deck, error) {
	switch in.Word("cards") {
	case "", "all":
		return d.Apply(deck.Action{Verb: deck.ShuffleAll})
	case "discards":
		return d.Apply(deck.Action{Verb: deck.ShuffleDiscards})
	default:
		return d, httpx.Invalid("deck.problem.shuffle", "typed", in.Excerpt("cards"))
	}
}

func sortHands(d deck.Deck, _ httpx.Fields) (deck.Deck, error) {
	return d.Apply(deck.Action{Verb: deck.Sort})
}

func nameHands(d deck.Deck, in httpx.Fields) (deck.Deck, error) {
	names, err := parseCardNames("names", in.Raw("names"))
	if err != nil {
		return d, err
	}
	return d.NameHands(names...)
}

func undoDeck(d deck.Deck, _ httpx.Fields) (deck.Deck, error) { return d.Undo() }

func dealFromForm(d deck.Deck, form httpx.Fields) (deck.Deck, error) {
	action, err := parseDeal(d, form, "each")
	if err != nil {
		return d, err
	}
	return d.Apply(action)
}

func drawFromForm(d deck.Deck, form httpx.Fields) (deck.Deck, error) {
	if form.Has("hand") {
		form = httpx.Fields{"hand": form["hand"]} // a hand's own button draws one, whatever the count
	}
	action, err := parseDraw(form, "count")
	if err != nil {
		return d, err
	}
	return d.Apply(action)
}

// moveFromForm moves the pile whose button was pressed, or else the cards that are ticked.
func moveFromForm(verb deck.Verb) deckStep {
	return func(d deck.Deck, form httpx.Fields) (deck.Deck, error) {
		if form.Text("from") != "" {
			from, err := parsePile(form, "from", deck.Table)
			if err != nil {
				return d, err
			}
			return d.Apply(deck.Action{Verb: verb, Pile: from})
		}
		action := deck.Action{Verb: verb}
		for _, ticked := range form["card"] {
			id, ok := httpx.ParseWhole(ticked)
			if !ok {
				return d, &deck.Error{Cause: deck.NotOnTable}
			}
			action.Cards = append(action.Cards, id)
		}
		if action.Cards == nil {
			return d, httpx.Invalid("deck.problem.none_picked")
		}
		return d.Apply(action)
	}
}
