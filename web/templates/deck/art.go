package deck

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/archdemon/archdemon/tools/deck"
)

const ownInks = 8 // as in the stylesheet

// Art says how to draw a card. Suit and Figure are symbols of deck.svg.
type Art struct {
	Name         string
	Look         string // "pips", "court", "joker", "trump", "coin", "words" or "text"
	Ink          string
	Index        string // in the corners
	Suit, Figure string
	Pips         int
	Title        string // across the middle
	Ribbon       string // across the foot
	Text         string // below the title
	Reversed     bool
}

// artFor chooses the best picture there is for a card.
func (w *Words) artFor(face, suit string) Art {
	art := Art{Name: w.Card(face, suit), Ink: w.ink(suit), Suit: w.pipOf(suit)}
	if art.Suit == "" {
		art.Ribbon = w.Suit(suit)
	}
	rank := slices.Index(cardRanks(), w.meaning(face))
	switch {
	case w.hasTexts:
		art.Look, art.Title, art.Ribbon = "text", face, suit
	case w.isTrump(face, suit):
		art.Look, art.Figure, art.Ribbon = "trump", cardSlug(face), w.Face(face)
		art.Index = romanNumeral(slices.Index(deck.Trumps(), face))
	case face == deck.Joker && suit == "":
		art.Look, art.Figure, art.Index, art.Ribbon = "joker", "joker", "★", w.Face(face)
	case w.spec.Preset == deck.EarthCoin && w.spec.Faces == nil:
		art.Look, art.Figure, art.Ribbon = "coin", strings.TrimSuffix(cardSlug(face), "-star"), w.Suit(suit)
	case !w.ranked || rank < 0:
		art.Look, art.Title = "words", w.Face(face)
	case rank >= 10:
		art.Look, art.Figure, art.Index = "court", w.names.slugs[w.meaning(face)], w.index(rank)
	case art.Suit == "":
		art.Look, art.Title, art.Index = "words", w.index(rank), w.index(rank)
	default:
		art.Look, art.Pips, art.Index = "pips", rank+1, w.index(rank)
	}
	return art
}

// artOf adds what belongs to one copy of a card.
func (w *Words) artOf(card deck.Card) Art {
	art := w.artFor(card.Face, card.Suit)
	if art.Text, art.Reversed = card.Text, card.Reversed; art.Reversed {
		art.Name = w.page.T("deck.reversed", "card", art.Name)
	}
	return art
}

func (w *Words) index(rank int) string {
	name := cardRanks()[rank]
	switch {
	case rank > 0 && rank < 10:
		return strconv.Itoa(rank + 1)
	case rank > 10 && w.spec.Preset == deck.Tarot || name == "Knight":
		return w.page.T("deck.index." + cardSlug(name))
	default:
		return name[:1]
	}
}

// pipOf is a suit's symbol, or "" if it has none.
func (w *Words) pipOf(suit string) string {
	if meant := w.meaning(suit); slices.Contains(drawnSuits(), meant) {
		return w.names.slugs[meant]
	}
	return ""
}

// ink names a suit's colour.
func (w *Words) ink(suit string) string {
	switch {
	case w.pipOf(suit) != "":
		return w.pipOf(suit)
	case suit == "" || suit == deck.MajorArcana:
		return "plain"
	default:
		return strconv.Itoa(slices.Index(w.Suits, suit) % ownInks)
	}
}

func romanNumeral(number int) string {
	if number == 0 {
		return "0"
	}
	return strings.Repeat("X", number/10) + []string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}[number%10]
}

// pipSpot is the place of one pip on a card of 100 × 140.
type pipSpot struct{ X, Y int }

// pipSpots places the pips in the traditional pattern. Those below the middle are turned over.
func (a Art) pipSpots() (pips []pipSpot) {
	sides := [][]int{4: {32, 108}, {32, 108}, {32, 70, 108}, {32, 70, 108}, {32, 70, 108}, {30, 57, 83, 110}, {30, 57, 83, 110}}
	middle := [][]int{1: {70}, {32, 108}, {32, 70, 108}, 5: {70}, 7: {51}, {51, 89}, {70}, {43, 97}}
	for _, y := range sides[a.Pips] {
		pips = append(pips, pipSpot{33, y}, pipSpot{67, y})
	}
	for _, y := range middle[a.Pips] {
		pips = append(pips, pipSpot{50, y})
	}
	return pips
}

// fit grades text by the room that it needs, from 0 for a letter or two to 5.
func fit(text string) int {
	width, word, longestWord := 0, 0, 0 // a word's length is in thirds of a letter
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case r >= '\u2E80': // wide, and a line can break after it
			width, word = width+2, 0
		case r == ' ' || r == '-':
			width, word = width+1, 0
		case unicode.IsUpper(r) || r == 'm' || r == 'w':
			width, word = width+1, word+4
		default:
			width, word = width+1, word+3
		}
		longestWord = max(longestWord, word)
	}
	byWidth, _ := slices.BinarySearch([]int{2, 6, 16, 36, 70}, width)
	byWord, _ := slices.BinarySearch([]int{8, 17, 24, 33}, longestWord)
	return max(byWidth, byWord)
}

// sample is up to five cards that show what the deck is like.
func (w *Words) sample() (cards []Art) {
	if w.hasTexts {
		for _, entry := range w.spec.List[:min(3, len(w.spec.List))] {
			cards = append(cards, w.artOf(deck.Card{Face: entry.Face, Suit: entry.Suit, Text: entry.Text}))
		}
		return cards
	}
	count := min(5, len(w.Kinds))
	for i := range count {
		cards = append(cards, w.arts[(len(w.Kinds)*(i+1)-1)/count])
	}
	return cards
}
