package deck

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Preset is a kind of deck to start from.
type Preset string

// The presets.
const (
	Standard  Preset = "standard"   // four suits of Two to Ace
	Tarot     Preset = "tarot"      // four suits of Ace to King, and the Major Arcana
	EarthCoin Preset = "earth-coin" // the sixteen cards of the earth-coin game
	Suitless  Preset = "suitless"   // faces alone
)

// Presets lists every preset. Saved states hold places in this list, so it only grows.
func Presets() []Preset { return []Preset{Standard, Tarot, EarthCoin, Suitless} }

// Names of the cards that stand outside suits × faces.
const (
	Joker       = "Joker"        // a face, with no suit
	MajorArcana = "Major Arcana" // a suit, with faces of its own
)

// Spec describes a deck.
type Spec struct {
	Preset Preset // Standard if empty
	Decks  int    // from 1
	Jokers int    // in each deck
	// Suits and Faces, if given, replace the preset's. A name that is repeated, in
	// any letter case, makes more copies of its cards.
	Suits, Faces []string
	// List, if given, is the cards of each deck, in place of Preset, Suits and Faces.
	// A saved state holds only its hash, so open that with Resume.
	List []Entry
	// Reversals turns each card upside down half of the time, whenever it is shuffled.
	Reversals bool
}

// Card is one card. Its ID tells it from its copies, and says nothing of the order.
type Card struct {
	ID         int
	Face, Suit string
	Text       string // of its Entry
	Reversed   bool
}

func (p Preset) suits() []string {
	switch p {
	case Standard:
		return []string{"Spades", "Hearts", "Clubs", "Diamonds"}
	case Tarot:
		return []string{"Wands", "Cups", "Swords", "Pentacles"}
	default:
		return []string{""}
	}
}

func (p Preset) faces() []string {
	numbers := []string{"Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"}
	switch p {
	case Tarot:
		return slices.Concat([]string{"Ace"}, numbers, []string{"Page", "Knight", "Queen", "King"})
	case EarthCoin:
		copies := func(face string, count int) []string { return slices.Repeat([]string{face}, count) }
		return slices.Concat(copies("Three-star", 6), copies("Four-star", 6), copies("Archdemon", 4))
	default:
		return append(numbers, "Jack", "Queen", "King", "Ace")
	}
}

// Trumps lists the Major Arcana by number, from 0.
func Trumps() []string {
	return []string{
		"The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor", "The Hierophant",
		"The Lovers", "The Chariot", "Strength", "The Hermit", "Wheel of Fortune", "Justice", "The Hanged Man",
		"Death", "Temperance", "The Devil", "The Tower", "The Star", "The Moon", "The Sun", "Judgement", "The World",
	}
}

// checked returns a copy with its default filled in and each name spelt one way.
func (s Spec) checked() (Spec, error) {
	if s.Preset = cmp.Or(s.Preset, Standard); !slices.Contains(Presets(), s.Preset) {
		return s, &Error{Cause: unknownPreset, Text: string(s.Preset)}
	}
	if err := cmp.Or(checkRange("decks", s.Decks, 1, MaxDecks), checkRange("jokers", s.Jokers, 0, MaxJokers)); err != nil {
		return s, err
	}
	if len(s.List) > 0 {
		s.Preset, s.Suits, s.Faces, s.List = Suitless, nil, nil, slices.Clone(s.List)
		return s, checkList(s.List)
	}
	s.List = nil
	size := 0
	for _, name := range slices.Concat(s.Suits, s.Faces) {
		if isBadName(name) {
			return s, &Error{Cause: badName, Text: name}
		}
		size += len(name)
	}
	// Measured twice: the first bounds the work, and another letter case can be longer.
	if size <= MaxNameBytes {
		s.Suits, s.Faces = speltOneWay(s.Suits), speltOneWay(s.Faces)
		size = nameBytes(s.Suits) + nameBytes(s.Faces)
	}
	if size > MaxNameBytes {
		return s, &Error{Cause: namesTooLong, Got: size, Most: MaxNameBytes}
	}
	return s, nil
}

func isBadName(name string) bool {
	return strings.TrimSpace(name) == "" || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl)
}

func nameBytes(names []string) int { return len(strings.Join(names, "")) }

func speltOneWay(names []string) (spelt []string) {
	for _, name := range names {
		spelt = append(spelt, names[slices.IndexFunc(names, func(first string) bool { return strings.EqualFold(first, name) })])
	}
	return spelt
}

// cards lays the decks out unshuffled. Saved states hold places in this order.
func (s Spec) cards() ([]Card, error) {
	suits, faces := s.Suits, s.Faces
	if suits == nil {
		suits = s.Preset.suits()
	}
	if faces == nil {
		faces = s.Preset.faces()
	}
	listed := 0
	for _, entry := range s.List {
		suits, listed = nil, listed+entry.Count
	}
	var trumps []string
	if s.Preset == Tarot {
		trumps = Trumps()
	}
	size := s.Decks * (len(suits)*len(faces) + len(trumps) + listed + s.Jokers)
	if size > MaxCards {
		return nil, &Error{Cause: tooManyCards, Got: size, Most: MaxCards}
	}
	cards := make([]Card, 0, size)
	add := func(suit string, faces []string) {
		for _, face := range faces {
			cards = append(cards, Card{ID: len(cards), Face: face, Suit: suit})
		}
	}
	for range s.Decks {
		for _, suit := range suits {
			add(suit, faces)
		}
		for _, entry := range s.List {
			for range entry.Count {
				cards = append(cards, Card{ID: len(cards), Face: entry.Face, Suit: entry.Suit, Text: entry.Text})
			}
		}
		add(MajorArcana, trumps)
		add("", slices.Repeat([]string{Joker}, s.Jokers))
	}
	return cards, nil
}
