package web

import (
	"crypto/sha256"
	"errors"
	"net/http"

	"github.com/archdemon/archdemon/tools/deck"
)

const (
	deckCookie = "deck"
	deckPath   = "/deck"
)

// deckKey makes the secret that a deck's shuffles follow from. The other tools' fresh
// seeds are short enough to share, and so to search for: a deck's must not be.
func (req *request) deckKey(seed string) (key deck.Key, err error) {
	if seed == "" {
		first, second := req.NewSeed(), req.NewSeed()
		return deck.Key(append(first[:], second[:]...)), nil
	}
	seed, err = req.chooseSeed(seed)
	return sha256.Sum256([]byte(seed)), err
}

func (req *request) newDeck(in fields) (deck.Deck, error) {
	spec, err := parseDeckSpec(in)
	if err != nil {
		return deck.Deck{}, err
	}
	key, err := req.deckKey(in.raw("seed"))
	if err != nil {
		return deck.Deck{}, err
	}
	return deck.New(spec, key)
}

func (s *server) openDeck(sealed string) (d deck.Deck, err error) {
	state, err := s.Sealer.Open(deckCookie, sealed)
	if err == nil {
		err = d.UnmarshalBinary(state)
	}
	switch {
	case errors.Is(err, deck.ErrNewerVersion):
		return d, refuse(http.StatusBadRequest, "deck.problem.newer")
	case err != nil:
		return d, refuse(http.StatusBadRequest, "deck.problem.damaged")
	}
	return d, nil
}
