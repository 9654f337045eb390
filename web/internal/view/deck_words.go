package view

import (
	"slices"
	"strings"
	"sync"

	"github.com/archdemon/archdemon/tools/deck"
)

// DeckWords names one deck's cards in the visitor's language, and knows them in every language.
type DeckWords struct {
	page         Page
	spec         deck.Spec
	Kinds        []deck.Kind
	Faces, Suits []string          // each once
	builtIn      map[string]string // from the deck package's spelling, or any in lower case, to the package's
	ranked       bool              // every face is a rank, so pips and courts can show them
	wordy        bool              // some cards have words that need room
}

// cardNames is worked out for the first deck, and is the same for all.
type cardNames struct {
	once        sync.Once
	builtIn     map[string]string
	slugs, keys map[string]string // of the built-in names
}

func (c *cardNames) fill(p Page) {
	c.builtIn, c.slugs, c.keys = builtInCardNames(p), map[string]string{}, map[string]string{}
	for _, name := range c.builtIn {
		c.slugs[name], c.keys[name] = cardSlug(name), "deck.name."+cardSlug(name)
	}
}

// NewDeckWords gathers a deck's names.
func NewDeckWords(p Page, d deck.Deck) *DeckWords {
	p.cardNames.once.Do(func() { p.cardNames.fill(p) })
	w := &DeckWords{page: p, spec: d.Spec(), Kinds: d.Kinds(), builtIn: p.cardNames.builtIn}
	for _, kind := range w.Kinds {
		if !slices.Contains(w.Faces, kind.Face) {
			w.Faces = append(w.Faces, kind.Face)
		}
		if kind.Suit != "" && !slices.Contains(w.Suits, kind.Suit) {
			w.Suits = append(w.Suits, kind.Suit)
		}
	}
	w.ranked = !slices.ContainsFunc(w.spec.Faces, func(face string) bool { return !slices.Contains(cardRanks(), w.meaning(face)) })
	w.wordy = w.spec.Preset == deck.Tarot || slices.ContainsFunc(w.Kinds, func(kind deck.Kind) bool {
		art := w.Art(kind.Face, kind.Suit)
		return max(DeckFit(art.Title), DeckFit(art.Ribbon)) > 1
	})
	return w
}

// cardRanks has each numbered rank at its number less one.
func cardRanks() []string {
	return []string{"Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Page", "Knight"}
}

func drawnSuits() []string {
	return []string{"Spades", "Hearts", "Clubs", "Diamonds", "Wands", "Cups", "Swords", "Pentacles"}
}

func cardSlug(name string) string {
	return strings.ReplaceAll(strings.TrimPrefix(strings.ToLower(name), "the "), " ", "_")
}

func builtInCardNames(p Page) map[string]string {
	names := map[string]string{}
	others := []string{deck.Joker, deck.MajorArcana, "Three-star", "Four-star", "Archdemon"}
	for _, name := range slices.Concat(cardRanks(), drawnSuits(), deck.Trumps(), others) {
		key := "deck.name." + cardSlug(name)
		names[name] = name
		names[strings.TrimPrefix(strings.ToLower(name), "the ")] = name
		for _, language := range p.Languages {
			names[strings.ToLower(language.T(key))] = name
		}
	}
	for name, spellings := range map[string]string{
		"Spades": "spade ♠ ♠️ ♤", "Hearts": "heart ♥ ♥️ ♡ 红心", "Clubs": "club ♣ ♣️ ♧ 草花", "Diamonds": "diamond ♦ ♦️ ♢ 方片",
		"Two": "二", "Three": "三", "Four": "四", "Five": "五", "Six": "六", "Seven": "七", "Eight": "八", "Nine": "九", "Ten": "十",
		"Queen": "王后", "King": "国王", "Ace": "首牌", deck.Joker: "小丑 鬼牌", "Judgement": "judgment",
	} {
		for spelling := range strings.FieldsSeq(spellings) {
			names[spelling] = name
		}
	}
	return names
}

// meaning is the built-in name that a name stands for, or "".
func (w *DeckWords) meaning(name string) string {
	if meant, known := w.builtIn[name]; known {
		return meant
	}
	return w.builtIn[strings.ToLower(name)]
}

// FindFace returns the deck's own name for a face, or else what was typed.
func (w *DeckWords) FindFace(typed string) string { return w.find(w.Faces, typed) }

// FindSuit is FindFace for a suit.
func (w *DeckWords) FindSuit(typed string) string { return w.find(w.Suits, typed) }

func (w *DeckWords) find(names []string, typed string) string {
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
func (w *DeckWords) Face(face string) string {
	if w.spec.Preset == deck.Tarot && w.spec.Faces == nil && slices.Contains([]string{"Ace", "Queen", "King"}, face) {
		return w.page.T("deck.tarot." + cardSlug(face))
	}
	return w.translate(face, w.spec.Faces)
}

// Suit is Face for a suit.
func (w *DeckWords) Suit(suit string) string { return w.translate(suit, w.spec.Suits) }

func (w *DeckWords) translate(name string, own []string) string {
	if name == "" || w.meaning(name) != name || slices.Contains(own, name) {
		return name
	}
	return w.page.T(w.page.cardNames.keys[name])
}

// Card names a card, or a face or suit alone if the other is "".
func (w *DeckWords) Card(face, suit string) string {
	switch {
	case face == "":
		return w.Suit(suit)
	case suit == "" || w.isTrump(face, suit):
		return w.Face(face)
	default:
		return w.page.T("deck.card", "face", w.Face(face), "suit", w.Suit(suit))
	}
}

func (w *DeckWords) isTrump(face, suit string) bool {
	return w.spec.Preset == deck.Tarot && suit == deck.MajorArcana && slices.Contains(deck.Trumps(), face)
}

// Count writes a number of cards.
func (w *DeckWords) Count(cards int) string {
	if cards == 1 {
		return w.page.T("deck.one_card")
	}
	return w.page.T("deck.cards", "count", cards)
}
