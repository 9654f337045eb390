// Package rules holds what every way of playing the earth-coin game shares: the
// cards, the table, a match's score, and what makes a rival leave.
package rules

import "strconv"

// Card is one of the three kinds of card.
type Card uint8

// The kinds of card.
const (
	ThreeStar Card = iota
	FourStar
	Archdemon
)

const (
	// DeckSize is the number of cards in a full deck.
	DeckSize = 16
	kinds    = 3
	// Cards are numbered by kind: 0–5, 6–11 and 12–15.
	firstFourStar  = 6
	firstArchdemon = 12
)

// CardNumbered is the kind of the card with a number from 0 to 15.
func CardNumbered(number int) Card {
	switch {
	case number < firstFourStar:
		return ThreeStar
	case number < firstArchdemon:
		return FourStar
	default:
		return Archdemon
	}
}

// Coins is what the card pays to each player still in, and to the pool.
func (c Card) Coins() int {
	switch c {
	case ThreeStar:
		return 1
	case FourStar:
		return 2
	default:
		return 0
	}
}

// String returns "three", "four" or "archdemon".
func (c Card) String() string {
	switch c {
	case ThreeStar:
		return "three"
	case FourStar:
		return "four"
	case Archdemon:
		return "archdemon"
	default:
		return "Card(" + strconv.Itoa(int(c)) + ")"
	}
}

// Remaining counts the cards still in the deck, indexed by Card.
type Remaining [kinds]int

// FullDeck counts the cards before the first is drawn.
func FullDeck() Remaining {
	return Remaining{firstFourStar, firstArchdemon - firstFourStar, DeckSize - firstArchdemon}
}

// PaidOut is what the cards drawn so far have paid to a seat that is still in.
func PaidOut(remaining Remaining) (coins int) {
	for card, count := range FullDeck() {
		coins += (count - remaining[card]) * Card(card).Coins()
	}
	return coins
}

// Total is the number of cards still in the deck.
func (r Remaining) Total() int {
	return r[ThreeStar] + r[FourStar] + r[Archdemon]
}

// ArchdemonsDrawn is the number of archdemons that have left the deck.
func (r Remaining) ArchdemonsDrawn() int {
	return FullDeck()[Archdemon] - r[Archdemon]
}

// EndChance is the chance that the next card is the second archdemon.
func (r Remaining) EndChance() float64 {
	if r.ArchdemonsDrawn() != 1 {
		return 0
	}
	return float64(r[Archdemon]) / float64(r.Total())
}
