package rules

import (
	"crypto/sha256"
	"encoding/binary"
)

// Temperament is how a rival plays in a match. The zero value is nobody's, and is never tempted.
type Temperament uint8

// The temperaments.
const (
	Careful Temperament = iota + 1
	Steady
	Bold
	Greedy
)

// A tempted rival leaves GivesIn times in OutOf.
const (
	GivesIn = 2
	OutOf   = 3
)

// String returns "careful", "steady", "bold" or "greedy", and "" for any other value.
func (t Temperament) String() string {
	if t > Greedy {
		return ""
	}
	return [...]string{"", "careful", "steady", "bold", "greedy"}[t]
}

// Limits gives the least pool that tempts her before any archdemon, and the least that
// her coins and the pool must make after one.
func (t Temperament) Limits() (pool, takings int) {
	switch t {
	case Careful:
		return 7, 5
	case Steady:
		return 8, 9
	case Bold:
		return 11, 13
	case Greedy:
		return 4, 8
	default:
		const never = 100
		return never, never
	}
}

// Tempts reports whether a rival who holds some coins would like to leave, whatever the scores.
func Tempts(t Temperament, remaining Remaining, coins, pool int) bool {
	leastPool, leastTakings := t.Limits()
	if remaining.ArchdemonsDrawn() == 0 {
		return pool >= leastPool
	}
	return coins+pool >= leastTakings
}

// Tempted reports whether the rival in a seat may leave the hand in play, with the pool as it now is.
// In the last hand, she never leaves for a total below the Lead.
func (s *Score) Tempted(p *Position, seat int, t Temperament) bool {
	if p.Over() || !p.IsIn(seat) || !Tempts(t, p.Remaining, p.Coins[seat], p.Pool) {
		return false
	}
	return !s.IsLastHand() || s.Total(seat)+p.Coins[seat]+p.Pool >= s.Lead(p)
}

// RivalLeaves is her choice. Her luck follows from the hand's seed, the round and her seat. Rivals
// who choose in turn leave before the next is asked, and those who choose at once are all asked first.
func (s *Score) RivalLeaves(handSeed [16]byte, p *Position, seat int, t Temperament) bool {
	if !s.Tempted(p, seat, t) {
		return false
	}
	var room [sha256.Size]byte
	sum := sha256.Sum256(append(append(room[:0], handSeed[:]...), 't', 'e', 'm', 'p', 't', byte(p.Round()), byte(seat)))
	return binary.BigEndian.Uint64(sum[:])%OutOf < GivesIn
}
