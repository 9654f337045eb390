package table

import (
	"encoding/binary"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/internal/rules"
)

// These are the pieces that saved state and replay codes share. Numbers are big-endian.

func packFlags(flags ...bool) (packed byte) {
	for bit, set := range flags {
		if set {
			packed |= 1 << bit
		}
	}
	return packed
}

func appendLook(data []byte, face uint8, name string) []byte {
	return append(append(data, face, byte(len(name))), name...)
}

// appendCourse writes how a game has gone: all else about its position follows from this.
func (m *match) appendCourse(data []byte) []byte {
	data = append(data, byte(m.score.Hands<<1)|packFlags(m.firstTakesAll))
	if m.hasHands() {
		data = append(append(data, byte(m.hand)), m.earlier...)
	}
	return append(m.appendHand(data), m.seed[:]...)
}

func (m *match) appendHand(data []byte) []byte {
	p := &m.position
	data = append(data, byte(p.Round()), byte(p.Gone))
	for _, seat := range p.Leavers[:p.Gone] {
		data = append(data, byte(p.LeftAfter[seat]<<4|seat))
	}
	return data
}

const faceBits = 0xf

// reader yields zeros once it meets a fault. Its callers pack the result again and
// compare, which catches stray bits and bytes.
type reader struct {
	data    []byte
	damaged bool
}

func (r *reader) require(ok bool) { r.damaged = r.damaged || !ok }

func (r *reader) bytes(count int) []byte {
	if r.require(count <= len(r.data)); r.damaged {
		return make([]byte, count)
	}
	taken := r.data[:count]
	r.data = r.data[count:]
	return taken
}

func (r *reader) byte() byte { return r.bytes(1)[0] }

func (r *reader) uint16() uint16 { return binary.BigEndian.Uint16(r.bytes(2)) }

func (r *reader) uint32() uint32 { return binary.BigEndian.Uint32(r.bytes(4)) }

func (r *reader) uint64() uint64 { return binary.BigEndian.Uint64(r.bytes(8)) }

func (r *reader) upTo(most int) int {
	number := int(r.byte())
	if r.require(number <= most); r.damaged {
		return 0
	}
	return number
}

func (r *reader) flags(flags ...*bool) {
	packed := r.byte()
	for bit, flag := range flags {
		*flag = packed&(1<<bit) != 0
	}
}

// look reads a face and a name, which only a rival goes without. Saved state has a count of tickets above the face's bits.
func (r *reader) look() (face uint8, name string) {
	face = r.byte()
	r.require(face&faceBits < faceCount && face>>4 <= MaxTicketsEach)
	if r.damaged {
		return 0, ""
	}
	name = string(r.bytes(r.upTo(nameRoom)))
	r.require(isName(name) || name == "" && face > 0)
	return face, name
}

// course plays a game again, and calls visit at each card and at the end of each hand.
func (r *reader) course(m *match, size int, visit func()) {
	kind, dealt := r.byte(), 1
	hands := int(kind >> 1)
	if m.firstTakesAll = kind&1 != 0; hands > 0 {
		r.require(rules.IsMatchLength(hands))
		dealt += r.upTo(hands - 1)
	}
	lasts, leavers := make([]int, dealt), make([][]byte, dealt)
	for i := range dealt {
		lasts[i], leavers[i] = r.upTo(rules.DeckSize), r.bytes(r.upTo(size))
	}
	m.seed = game.Seed(r.bytes(len(m.seed)))
	if r.require(size > 0); r.damaged {
		return
	}
	m.begin(size, hands)
	r.hand(m, lasts[0], leavers[0], visit)
	for i := 1; i < dealt; i++ {
		if r.require(!m.inHand()); r.damaged {
			return
		}
		m.nextHand()
		r.hand(m, lasts[i], leavers[i], visit)
	}
}

func (r *reader) hand(m *match, last int, leavers []byte, visit func()) {
	for visit(); m.inHand() && (m.position.Round() < last || len(leavers) > 0); visit() {
		var together []int
		var listed [MaxSeats]bool
		for ; len(leavers) > 0 && int(leavers[0]>>4) == m.position.Round(); leavers = leavers[1:] {
			seat := int(leavers[0] & 0xf)
			if r.require(seat < m.position.Seats && m.position.IsIn(seat) && !listed[seat]); r.damaged {
				return
			}
			together, listed[seat] = append(together, seat), true
		}
		m.settle(together)
	}
}
