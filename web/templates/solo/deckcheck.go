package solo

import "github.com/archdemon/archdemon/game"

// DeckCheck is the form that checks a seed, and its result.
type DeckCheck struct {
	TypedSeed, TypedCommitment string
	Problem                    string

	Seed, Commitment  string
	Deck              []game.DeckCard // nil until there is a result
	Compared, Matches bool
}

// Script is a Python program that repeats the check without trusting this server.
func (c DeckCheck) Script() string {
	return `from hashlib import sha256
seed = bytes.fromhex("` + c.Seed + `")
print(sha256(seed).hexdigest())
print(sorted(range(16), key=lambda n: sha256(seed + bytes([n])).digest()))`
}
