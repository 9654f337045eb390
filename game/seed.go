package game

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// Seed fixes everything left to chance in one game: the deck, the cast and the
// rivals' luck. Fill it from crypto/rand and keep it secret until the end.
type Seed [16]byte

// ParseSeed reads the 32 hex digits that String writes, or returns ErrBadSeed.
func ParseSeed(text string) (Seed, error) {
	raw, err := hex.DecodeString(text)
	if err != nil || len(raw) != len(Seed{}) {
		return Seed{}, ErrBadSeed
	}
	return Seed(raw), nil
}

// String returns the seed in hex.
func (s Seed) String() string {
	return hex.EncodeToString(s[:])
}

// Commitment returns SHA-256(seed) in hex. It can be shown from the start: it
// ties the dealer to the deck and tells nothing about it.
func (s Seed) Commitment() string {
	sum := s.hash()
	var digits [2 * sha256.Size]byte
	return string(hex.AppendEncode(digits[:0], sum[:]))
}

// Hand returns the seed of one hand, from 1, of the match that has this seed.
func (s Seed) Hand(number int) Seed { return rules.HandSeed(s, number) }

// DeckCard is one card of a shuffled deck, with the hash that gave it its place.
type DeckCard struct {
	Card   Card
	Number int
	Hash   [sha256.Size]byte
}

// Deck returns the 16 cards in the order of drawing: their numbers sorted by
// SHA-256(seed ‖ number).
func (s Seed) Deck() []DeckCard {
	order, hashes := s.shuffle()
	deck := make([]DeckCard, rules.DeckSize)
	for place, number := range order {
		deck[place] = DeckCard{Card: rules.CardNumbered(number), Number: number, Hash: hashes[number]}
	}
	return deck
}

func (s Seed) cards() (cards [rules.DeckSize]Card) {
	order, _ := s.shuffle()
	for place, number := range order {
		cards[place] = rules.CardNumbered(number)
	}
	return cards
}

func (s Seed) shuffle() (order [rules.DeckSize]int, hashes [rules.DeckSize][sha256.Size]byte) {
	for number := range order {
		order[number], hashes[number] = number, s.hash(byte(number))
	}
	slices.SortFunc(order[:], func(a, b int) int { return bytes.Compare(hashes[a][:], hashes[b][:]) })
	return order, hashes
}

// hash is SHA-256(seed ‖ label). Each use of the seed has a label of its own,
// so what one use shows says nothing about another.
func (s Seed) hash(label ...byte) [sha256.Size]byte {
	var room [sha256.Size]byte
	return sha256.Sum256(append(append(room[:0], s[:]...), label...))
}
