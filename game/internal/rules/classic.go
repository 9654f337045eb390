package rules

import (
	"crypto/sha256"
	"encoding/binary"
)

// Patience is the weight of staying, against Urge, for a classic rival.
const Patience = 41

// Urge is the weight of leaving for a classic rival whose turn it is to think.
func Urge(pool int, remaining Remaining) int {
	return 10 * pool * (1 + remaining.ArchdemonsDrawn())
}

// ClassicLeaver gives one of the rivals' seats her turn to think, and reports whether
// she goes, with chance Urge / (Patience + Urge). Her luck follows from the seed and the round.
func (p *Position) ClassicLeaver(seed [16]byte, rivals []int) (seat int, leaves bool) {
	if len(rivals) == 0 {
		return 0, false
	}
	sum := sha256.Sum256(append(seed[:], 'r', 'i', 'v', 'a', 'l', byte(p.Round())))
	seat = rivals[binary.BigEndian.Uint64(sum[:])%uint64(len(rivals))]
	urge := uint64(Urge(p.Pool, p.Remaining))
	return seat, p.IsIn(seat) && binary.BigEndian.Uint64(sum[8:])%(Patience+urge) < urge
}
