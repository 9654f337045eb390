package deck

import (
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// Words names one deck's cards in the visitor's language, and knows them in every language.
type Words struct {
	page  layout.Page
	spec  deck.Spec
	Kinds []deck.Kind
	names *Names
	*looks
}

// looks is what follows from a deck's kinds of card and the language, whatever has been dealt.
type looks struct {
	Faces, Suits []string // each once
	arts         []Art    // of each kind
	rows         []suitRow
	ranked       bool // every face is a rank, so pips and courts can show them
	wordy        bool // some cards have words that need room
	hasTexts     bool // some have more than fits on a card of the usual size
	isShared     bool // it is one shipped deck, whose looks and pieces are kept
}

// NewWords gathers a deck's names.
func NewWords(p layout.Page, names *Names, d deck.Deck) *Words {
	w := &Words{page: p, spec: d.Spec(), Kinds: d.Kinds(), names: names}
	if w.spec.List != nil || w.spec.Faces != nil || w.spec.Suits != nil || w.spec.Decks != 1 {
		w.findLooks()
		return w
	}
	key := shippedDeck{p.Language, w.spec.Preset, w.spec.Jokers > 0}
	known, found := names.looks.Load(key)
	if !found {
		w.findLooks()
		w.isShared = true
		known, _ = names.looks.LoadOrStore(key, w.looks)
	}
	w.looks = known.(*looks)
	return w
}

func (w *Words) findLooks() {
	w.looks = &looks{}
	for _, kind := range w.Kinds {
		if !slices.Contains(w.Faces, kind.Face) {
			w.Faces = append(w.Faces, kind.Face)
		}
		if kind.Suit != "" && !slices.Contains(w.Suits, kind.Suit) {
			w.Suits = append(w.Suits, kind.Suit)
		}
	}
	if w.spec.List != nil {
		w.spec.Faces, w.spec.Suits = w.Faces, w.Suits // all of them are the visitor's own
		w.hasTexts = slices.ContainsFunc(w.spec.List, func(entry deck.Entry) bool { return entry.Text != "" || fit(entry.Face) > 3 })
	}
	w.ranked = !slices.ContainsFunc(w.spec.Faces, func(face string) bool { return !slices.Contains(cardRanks(), w.meaning(face)) })
	w.wordy = w.spec.Preset == deck.Tarot
	for _, kind := range w.Kinds {
		art := w.artFor(kind.Face, kind.Suit)
		w.arts, w.wordy = append(w.arts, art), w.wordy || max(fit(art.Title), fit(art.Ribbon)) > 1
	}
	w.rows = w.grid()
}

// meaning is the built-in name that a name stands for, or "".
func (w *Words) meaning(name string) string {
	if meant, known := w.names.meanings[name]; known {
		return meant
	}
	return w.names.meanings[strings.ToLower(name)]
}

// FindFace returns the deck's own name for a face, or else what was typed.
func (w *Words) FindFace(typed string) string { return w.find(w.Faces, typed) }

// FindSuit is FindFace for a suit.
func (w *Words) FindSuit(typed string) string { return w.find(w.Suits, typed) }

func (w *Words) find(names []string, typed string) string {
	at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, typed) })
	if meant := w.meaning(typed); at < 0 && meant != "" {
		at = slices.IndexFunc(names, func(name string) bool { return w.meaning(name) == meant })
	}
	if at < 0 {
		return typed
	}
	return names[at]
}

// Face translates a built-in face. The visitor's own names stay as they were typed.
func (w *Words) Face(face string) string {
	if w.spec.Preset == deck.Tarot && w.spec.Faces == nil && slices.Contains([]string{"Ace", "Queen", "King"}, face) {
		return w.page.T("deck.tarot." + cardSlug(face))
	}
	return w.translate(face, w.spec.Faces)
}

// Suit is Face for a suit.
func (w *Words) Suit(suit string) string { return w.translate(suit, w.spec.Suits) }

func (w *Words) translate(name string, own []string) string {
	if name == "" || w.meaning(name) != name || slices.Contains(own, name) {
		return name
	}
	return w.page.T("deck.name." + w.names.slugs[name])
}

// Card names a card, or a face or suit alone if the other is "".
func (w *Words) Card(face, suit string) string {
	switch {
	case face == "":
		return w.Suit(suit)
	case suit == "" || w.isTrump(face, suit):
		return w.Face(face)
	case w.spec.List != nil && !w.ranked:
		return w.page.T("deck.listed_card", "face", face, "suit", suit)
	default:
		return w.page.T("deck.card", "face", w.Face(face), "suit", w.Suit(suit))
	}
}

func (w *Words) isTrump(face, suit string) bool {
	return w.spec.Preset == deck.Tarot && suit == deck.MajorArcana && slices.Contains(deck.Trumps(), face)
}

// Count writes a number of cards.
func (w *Words) Count(cards int) string {
	if cards == 1 {
		return w.page.T("deck.one_card")
	}
	return w.page.T("deck.cards", "count", cards)
}
