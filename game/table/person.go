package table

import (
	"iter"

	"github.com/archdemon/archdemon/game"
)

// Player names one person at one table. 1 to MaxSeats are the pairs of keys on the big
// screen's keyboard, and any larger number is a phone.
type Player uint64

// rival is the Player of every seat that the table plays itself.
const rival Player = 0

// The table makes up a Player for each person who comes to a pair of keys, and for each
// line of a version 1 top ten. The highest bits tell which, and the lowest hold what is known.
const (
	kindBits       Player = 0xffff << 48
	keysKind       Player = 0x4b45 << 48 // then the step, and a byte for the pair
	pastKind       Player = 0x5041 << 48 // then the line, and the player's own last two bytes
	pairBits       Player = 0xff
	versionOneBits Player = 0xffff
)

func (p Player) isKeys() bool { return p.pair() > 0 }

func (p Player) isPhone() bool { return p != rival && !p.isKeys() }

// is also knows a phone by the made-up Player of its line in a version 1 top ten.
func (p Player) is(other Player) bool {
	isPast := p&kindBits == pastKind && other&kindBits != pastKind && other.isPhone()
	return p == other || isPast && p&versionOneBits == other&versionOneBits
}

// pair is the number of a player's keys, or 0.
func (p Player) pair() int {
	if (p <= MaxSeats || p&kindBits == keysKind) && p&pairBits <= MaxSeats {
		return int(p & pairBits)
	}
	return 0
}

// faceCount is the rivals' portraits and the solo player's, which is face 0.
const faceCount = 14

type person struct {
	player  Player
	name    string
	face    uint8
	tickets uint8 // won at this table, up to MaxTicketsEach
}

func faceID(face uint8) string {
	if face == 0 {
		return "you"
	}
	return game.Cast()[face-1]
}

// faceSet has a bit for each face.
type faceSet uint16

func (s *faceSet) add(face uint8) { *s |= 1 << face }

// take adds and returns the first free face from the wanted one on. If none is free, it is the wanted one.
func (s *faceSet) take(wanted uint8) uint8 {
	for i := range uint8(faceCount) {
		if face := (wanted + i) % faceCount; *s&(1<<face) == 0 {
			s.add(face)
			return face
		}
	}
	return wanted
}

// people yields the seats, then the queue. Someone who queued after a game comes twice.
func (t *Table) people() iter.Seq[*person] {
	return func(yield func(*person) bool) {
		for p := range t.match.people() {
			if !yield(p) {
				return
			}
		}
		for i := range t.queue.all() {
			if !yield(&t.queue.items[i].person) {
				return
			}
		}
	}
}

// resolve turns a pair of keys into whoever is using it, and leaves any other player as it is.
func (t *Table) resolve(player Player) Player {
	if player == rival || player > MaxSeats {
		return player
	}
	if waiting := t.queue.find(func(w waiter) bool { return w.player.pair() == int(player) }); waiting != nil {
		return waiting.player
	}
	for _, seat := range t.match.seats {
		if seat.player.pair() == int(player) && !seat.gone {
			return seat.player
		}
	}
	return player
}
