package table

import (
	"bytes"
	"encoding/binary"
)

// versionOne reads what follows the head in version 1. Its top ten had a line for each win, and
// only two bytes of each id. The last game's players kept their seats without a place in the queue.
func (r *reader) versionOne(t *Table) {
	for range r.upTo(MaxQueue) {
		t.queue.add(waiter{person: r.human()})
	}
	lines := make([]score, r.upTo(topSize))
	for i := range lines {
		line := &lines[i]
		line.face, line.name = r.look()
		line.coins, line.player = r.byte(), Player(binary.BigEndian.Uint16(r.bytes(2)))
		r.require(line.name != "" && line.face < faceCount)
	}
	rest := r.data
	t.match = r.match()
	r.require(bytes.Equal(t.match.appendTo(nil), rest))

	for i, line := range lines {
		line.player = t.ownerOf(line, i)
		if t.top.find(func(better score) bool { return better.player == line.player }) == nil {
			t.rank(line, false)
		}
	}
	if t.match.exists() && !t.match.running() {
		t.keepSeats(World{})
	}
}

// ownerOf finds the whole id for a line of version 1, or makes one up. Many people share a
// pair of keys, so for them the name must match too.
func (t *Table) ownerOf(line score, number int) Player {
	owns := func(p *person) bool {
		return p.player&versionOneBits == line.player && (p.name == line.name || !line.player.isKeys())
	}
	for p := range t.people() {
		if owns(p) {
			return p.player
		}
	}
	if earlier := t.top.find(func(earlier score) bool { return owns(&earlier.person) }); earlier != nil {
		return earlier.player
	}
	return pastKind | Player(number)<<16 | line.player
}
