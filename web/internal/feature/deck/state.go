package deck

import (
	"crypto/sha256"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/httpx"
)

const deckCookie, deckPath = "deck", "/deck"

// decks is the state of a deck with this list, or with none.
func decks(list []deck.Entry) httpx.State[deck.Deck] {
	return httpx.State[deck.Deck]{Name: deckCookie, Path: deckPath, Damaged: deck.ErrDamaged, Unpack: func(packed []byte) (deck.Deck, error) {
		return deck.Resume(packed, list)
	}}
}

// deckKey makes the secret that a deck's shuffles follow from. The other tools' fresh
// seeds are short enough to share, and so to search for: a deck's must not be.
func deckKey(r *httpx.Request, seed string) (key deck.Key, err error) {
	if seed == "" {
		first, second := r.NewSeed(), r.NewSeed()
		return deck.Key(append(first[:], second[:]...)), nil
	}
	seed, err = r.ChooseSeed(seed)
	return sha256.Sum256([]byte(seed)), err
}

func newDeck(r *httpx.Request, in httpx.Fields, list []deck.Entry) (deck.Deck, error) {
	spec, err := parseSpec(in)
	if err != nil {
		return deck.Deck{}, err
	}
	spec.List = list
	key, err := deckKey(r, in.Raw("seed"))
	if err != nil {
		return deck.Deck{}, err
	}
	return deck.New(spec, key)
}
