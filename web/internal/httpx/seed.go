package httpx

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math/rand/v2"
	"unicode/utf8"

	"github.com/archdemon/archdemon/game"
)

const maxSeedLength = 200

// ChooseSeed returns the seed that a tool was given, or a fresh one if it has none.
func (r *Request) ChooseSeed(given string) (string, error) {
	if utf8.RuneCountInString(given) > maxSeedLength {
		return "", Invalid("problem.seed_length", "limit", maxSeedLength)
	}
	if given == "" {
		fresh := r.NewSeed()
		return hex.EncodeToString(fresh[:6]), nil
	}
	return given, nil
}

// RandomFrom turns a tool's seed into its source of chance. Links depend on this,
// so it can never change.
func RandomFrom(seed string) *rand.Rand {
	sum := sha256.Sum256([]byte(seed))
	return rand.New(rand.NewPCG(binary.BigEndian.Uint64(sum[:]), binary.BigEndian.Uint64(sum[8:])))
}

// NewSeed is fresh chance, which tests control.
func (r *Request) NewSeed() game.Seed { return r.services.NewSeed() }

// SharedSeed is the same for a label on every replica, until the newest secret changes.
func (r *Request) SharedSeed(label string) game.Seed {
	return game.Seed(r.services.Sealer.Derive(label))
}

// RandomSeed is NewSeed for what no test needs to foresee.
func RandomSeed() (seed game.Seed) {
	_, _ = cryptorand.Read(seed[:]) // documented never to fail
	return seed
}
