package table

import "math/bits"

// mostClaims is how many presses at the desk a table remembers, for when one is sent again.
const mostClaims = 24

// marks have a bit for each ticket that was claimed.
type marks string

func (m marks) has(serial int) bool {
	return serial > 0 && (serial-1)/8 < len(m) && m[(serial-1)/8]&(1<<((serial-1)%8)) != 0
}

func (m marks) union(other marks) marks {
	joined := make([]byte, max(len(m), len(other)))
	copy(joined, m)
	for i := range len(other) {
		joined[i] |= other[i]
	}
	return marks(joined)
}

func (m marks) with(serial int) marks {
	return m.union(marks(append(make([]byte, (serial-1)/8), 1<<((serial-1)%8))))
}

func (m marks) count() (count int) {
	for i := range len(m) {
		count += bits.OnesCount8(m[i])
	}
	return count
}

type claim struct {
	serial  uint16
	request uint32
}

// ClaimResult is how a Claim stands.
type ClaimResult uint8

// The results.
const (
	Unmarked       ClaimResult = iota // the Claim has yet to take effect
	Claimed                           // by this very request
	AlreadyClaimed                    // by another
	SoldOut
	UnknownTicket
)

// ClaimResult says how a Claim stands.
func (t *Table) ClaimResult(serial int, request uint32) ClaimResult {
	switch {
	case serial < 1 || serial > maxTickets:
		return UnknownTicket
	case t.claims.find(func(c claim) bool { return c == claim{uint16(serial), request} }) != nil:
		return Claimed
	case t.marks.has(serial):
		return AlreadyClaimed
	case t.isSoldOut():
		return SoldOut
	default:
		return Unmarked
	}
}

// IsClaimed reports whether a ticket's prize has been handed over.
func (t *Table) IsClaimed(serial int) bool { return t.marks.has(serial) }

func (t *Table) isSoldOut() bool { return t.options.Stock > 0 && t.marks.count() >= t.options.Stock }

func (t *Table) claim(serial int, request uint32) {
	if t.ClaimResult(serial, request) != Unmarked {
		return
	}
	// A ticket can be ahead of a table that was restored.
	t.marks, t.serial = t.marks.with(serial), max(t.serial, uint16(serial))
	t.keepClaim(claim{uint16(serial), request})
}

func (t *Table) keepClaim(c claim) {
	if t.claims.add(c); t.claims.size > mostClaims {
		t.claims.removeAt(0)
	}
}
