package deck

import (
	"slices"
	"strings"
	"sync"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/i18n"
)

// Names knows the built-in cards in every language. It is the same for every deck.
type Names struct {
	meanings map[string]string // from the deck package's spelling, or any in lower case, to the package's
	slugs    map[string]string // of the package's spellings
	looks    sync.Map          // of each shippedDeck
}

// NewNames gathers the spellings.
func NewNames(languages i18n.Languages) *Names {
	n := &Names{meanings: builtInCardNames(languages), slugs: map[string]string{}}
	for _, name := range builtInCards() {
		n.slugs[name] = cardSlug(name)
	}
	return n
}

func builtInCards() []string {
	return slices.Concat(cardRanks(), drawnSuits(), deck.Trumps(), []string{deck.Joker, deck.MajorArcana, "Three-star", "Four-star", "Archdemon"})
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

func builtInCardNames(languages i18n.Languages) map[string]string {
	names := map[string]string{}
	for _, name := range builtInCards() {
		names[name] = name
		names[strings.TrimPrefix(strings.ToLower(name), "the ")] = name
		for _, language := range languages {
			names[strings.ToLower(language.T("deck.name."+cardSlug(name)))] = name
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
