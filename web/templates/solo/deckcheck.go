package solo

import (
	"strconv"

	"github.com/archdemon/archdemon/game"
)

// MostHands is the length of the longest match.
const MostHands = 5

// DeckCheck is the form that checks a seed, and its result.
type DeckCheck struct {
	TypedSeed, TypedCommitment string
	Problem                    string
	Hand                       int // of a match, or 0 for a single hand

	Seed, Commitment  string
	Deck              []game.DeckCard // nil until there is a result
	Compared, Matches bool
}

// script is a Python program that repeats the check without trusting this server.
func (c DeckCheck) script() string {
	ofHand := ""
	if c.Hand > 0 {
		ofHand = `seed = sha256(seed + b"hand" + bytes([` + strconv.Itoa(c.Hand) + "])).digest()[:16]\n"
	}
	return `from hashlib import sha256
seed = bytes.fromhex("` + c.Seed + `")
print(sha256(seed).hexdigest())
` + ofHand + `print(sorted(range(16), key=lambda n: sha256(seed + bytes([n])).digest()))`
}
