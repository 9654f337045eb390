package web

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math/rand/v2"
	"net/http"
	"unicode/utf8"
)

const maxSeedLength = 200

// chooseSeed returns the seed that a tool was given, or a fresh one if it has none.
func (req *request) chooseSeed(given string) (string, error) {
	if utf8.RuneCountInString(given) > maxSeedLength {
		return "", refuse(http.StatusBadRequest, "problem.seed_length", "limit", maxSeedLength)
	}
	if given == "" {
		fresh := req.NewSeed()
		return hex.EncodeToString(fresh[:6]), nil
	}
	return given, nil
}

// randomFrom turns a tool's seed into its source of chance. Links depend on this,
// so it can never change.
func randomFrom(seed string) *rand.Rand {
	sum := sha256.Sum256([]byte(seed))
	return rand.New(rand.NewPCG(binary.BigEndian.Uint64(sum[:]), binary.BigEndian.Uint64(sum[8:])))
}
