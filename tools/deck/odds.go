package deck

import (
	"cmp"
	"math"
	"math/big"
	"strings"
)

// Kind counts the copies of one card.
type Kind struct {
	Face, Suit  string
	Left, Total int
}

// Kinds lists each different card once, suit by suit, in the unshuffled order.
func (d Deck) Kinds() []Kind {
	kinds := make([]Kind, 0, min(len(d.cards), usualKinds))
	for id, place := range d.now.kinds {
		if place == len(kinds) {
			kinds = append(kinds, Kind{Face: d.cards[id].Face, Suit: d.cards[id].Suit})
		}
		kinds[place].Total++
	}
	for _, id := range d.now.stock {
		kinds[d.now.kinds[id]].Left++
	}
	return kinds
}

// usualKinds is enough for any preset.
const usualKinds = 80

// kindsOf gives each card's place in Kinds.
func kindsOf(cards []Card) []int {
	places, placeOf := make(map[[2]string]int, min(len(cards), usualKinds)), make([]int, len(cards))
	for id, card := range cards {
		name := [2]string{card.Face, card.Suit}
		if _, seen := places[name]; !seen {
			places[name] = len(places)
		}
		placeOf[id] = places[name]
	}
	return placeOf
}

// Is reports whether a card has this face and suit, in any letter case. An empty one matches all.
func (c Card) Is(face, suit string) bool {
	return (face == "" || strings.EqualFold(c.Face, face)) && (suit == "" || strings.EqualFold(c.Suit, suit))
}

// Odds answers a question about the cards that are left.
type Odds struct {
	Matching, Remaining int
	P                   float64 // 0 or 1 only if that is exact
}

// Odds gives the chance that atLeast of the next draws have this face and suit, as
// Card.Is matches them. An empty deck has a chance of 0 for one draw, and refuses more.
func (d Deck) Odds(face, suit string, draws, atLeast int) (Odds, error) {
	knownFace, knownSuit := false, false
	for _, card := range d.cards {
		knownFace, knownSuit = knownFace || card.Is(face, ""), knownSuit || card.Is("", suit)
	}
	odds := Odds{Remaining: d.Remaining()}
	switch err := cmp.Or(checkRange("draws", draws, 1, MaxCards), checkRange("at_least", atLeast, 0, MaxCards)); {
	case !knownFace:
		return Odds{}, &Error{Cause: unknownFace, Text: face}
	case !knownSuit:
		return Odds{}, &Error{Cause: unknownSuit, Text: suit}
	case err != nil:
		return Odds{}, err
	case draws > max(odds.Remaining, 1):
		return Odds{}, &Error{Cause: TooFewLeft, Got: draws, Most: odds.Remaining}
	}
	for _, id := range d.now.stock {
		if d.cards[id].Is(face, suit) {
			odds.Matching++
		}
	}
	odds.P = hypergeometricTail(int64(odds.Matching), int64(odds.Remaining-odds.Matching), int64(min(draws, odds.Remaining)), int64(atLeast))
	return odds, nil
}

// hypergeometricTail counts the hands with enough hits in whole numbers, and rounds once.
func hypergeometricTail(hits, misses, draws, atLeast int64) float64 {
	first, last := max(atLeast, draws-misses), min(hits, draws)
	if first > last {
		return 0
	}
	choose := func(n, k int64) *big.Int { return new(big.Int).Binomial(n, k) }
	good, ways := new(big.Int), choose(hits, first)
	ways.Mul(ways, choose(misses, draws-first))
	for k := first; k <= last; k++ {
		good.Add(good, ways)
		ways.Mul(ways, big.NewInt((hits-k)*(draws-k))).Quo(ways, big.NewInt((k+1)*(misses-draws+k+1)))
	}
	p, exact := new(big.Rat).SetFrac(good, choose(hits+misses, draws)).Float64()
	if p == 1 && !exact {
		return math.Nextafter(1, 0)
	}
	return p
}
