package table

import (
	"bytes"
	"encoding/binary"
)

const (
	stateVersion = 2
	// usualStateSize holds eight seats and a top ten.
	usualStateSize = 640
)

// MarshalBinary packs the table. The result holds the seed and the secret choices, so
// it must be encrypted before any browser gets it. Its length tells of neither.
func (t Table) MarshalBinary() ([]byte, error) { return t.pack(), nil }

func (t *Table) pack() []byte {
	data := t.appendHead(append(make([]byte, 0, usualStateSize), stateVersion))
	data = binary.BigEndian.AppendUint32(data, uint32(t.spare))
	data = appendList(data, &t.queue, func(data []byte, w waiter) []byte {
		return append(appendPerson(data, w.person), w.passed<<1|packFlags(w.absent))
	})
	data = appendList(appendList(data, &t.top, appendLine), &t.matchTop, appendLine)
	data = append(append(data, byte(len(t.lapses)/lapseBytes)), t.lapses...)
	data = appendList(data, &t.rulings, func(data []byte, r ruling) []byte {
		return append(appendPerson(data, person{player: r.player, name: r.name}), packFlags(r.removed))
	})
	last := ""
	data = appendList(data, &t.held, func(data []byte, held heldWin) []byte {
		data = binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint64(data, uint64(held.player)), held.number)
		if held.game == last {
			return append(data, 0) // a shared win's game is written once
		}
		last = held.game
		return append(data, held.game...)
	})
	return t.appendEvent(t.match.appendTo(data))
}

// appendHead writes what every version starts with.
func (t *Table) appendHead(data []byte) []byte {
	o := t.options
	data = append(append(data, t.id[:]...), byte(o.Seats), byte(o.Timer),
		packFlags(o.FirstTakesAll, o.HideCoins, o.Fill, o.TypedNames, t.paused, t.locked, t.showing))
	for _, number := range []uint64{t.step, t.epoch, uint64(t.deadline)} {
		data = binary.BigEndian.AppendUint64(data, number)
	}
	return binary.BigEndian.AppendUint32(data, t.played)
}

func appendList[T comparable](data []byte, l *list[T], appendItem func([]byte, T) []byte) []byte {
	data = append(data, byte(l.size))
	for _, item := range l.all() {
		data = appendItem(data, item)
	}
	return data
}

func appendPerson(data []byte, p person) []byte {
	return appendLook(binary.BigEndian.AppendUint64(data, uint64(p.player)), p.tickets<<4|p.face, p.name)
}

func appendLine(data []byte, line score) []byte {
	return append(appendPerson(data, line.person), line.coins)
}

func (m *match) appendTo(data []byte) []byte {
	data = append(data, byte(m.position.Seats))
	for _, seat := range m.seats[:m.position.Seats] {
		data = binary.BigEndian.AppendUint16(appendPerson(data, seat.person), seat.pressed[m.hand])
		data = append(data, seat.leaving, seat.missed, packFlags(seat.gone))
	}
	if m.exists() {
		data = m.appendCourse(data)
	}
	for _, seat := range m.seats[:m.position.Seats] {
		for _, pressed := range seat.pressed[:m.hand] {
			data = binary.BigEndian.AppendUint16(data, pressed)
		}
	}
	return data
}

// UnmarshalBinary opens what MarshalBinary packed, in this release or an earlier one. It
// returns ErrDamaged or ErrNewerVersion, and leaves t alone, if it cannot.
func (t *Table) UnmarshalBinary(data []byte) error {
	r := reader{data: data}
	version := r.byte()
	if version > stateVersion {
		return ErrNewerVersion
	}
	var saved Table
	if r.head(&saved); version == 1 {
		r.versionOne(&saved)
	} else {
		r.body(&saved)
		r.require(bytes.Equal(saved.pack(), data))
	}
	if r.damaged || saved.options.Validate() != nil || saved.showing && (!saved.match.exists() || saved.match.running()) {
		return ErrDamaged
	}
	*t = saved
	return nil
}

func (r *reader) head(t *Table) {
	t.id = ID(r.bytes(len(ID{})))
	o := &t.options
	o.Seats, o.Timer = int(r.byte()), int(r.byte())
	r.flags(&o.FirstTakesAll, &o.HideCoins, &o.Fill, &o.TypedNames, &t.paused, &t.locked, &t.showing)
	t.step, t.epoch, t.deadline, t.played = r.uint64(), r.uint64(), int64(r.uint64()), r.uint32()
}

func (r *reader) body(t *Table) {
	t.spare = int64(r.uint32())
	for range r.upTo(MaxQueue) {
		p, absence := r.human(), r.upTo(gamesKept<<1|1)
		t.queue.add(waiter{person: p, absent: absence&1 != 0, passed: uint8(absence >> 1)})
	}
	for _, isMatch := range []bool{false, true} {
		for range r.upTo(topSize) {
			t.topFor(isMatch).add(score{person: r.human(), coins: r.byte()})
		}
	}
	t.lapses = lapses(r.bytes(r.upTo(mostLapses) * lapseBytes))
	for range r.upTo(listSize) {
		p := r.human()
		t.rulings.add(ruling{player: p.player, name: p.name, removed: r.byte() != 0})
	}
	last := ""
	for range r.upTo(listSize) {
		player, number := Player(r.uint64()), r.uint32()
		if m := r.match(); m.exists() {
			r.require(len(m.winners()) > 0)
			last = string(m.appendTo(nil))
		}
		r.require(last != "")
		t.held.add(heldWin{player: player, number: number, game: last})
	}
	t.match = r.match()
	r.event(t)
}

func (r *reader) person() person {
	p := person{player: Player(r.uint64())}
	p.face, p.name = r.look()
	p.face, p.tickets = p.face&faceBits, p.face>>4
	r.require((p.player == rival) == (p.name == ""))
	return p
}

func (r *reader) human() person {
	p := r.person()
	r.require(p.player != rival)
	return p
}

func (r *reader) match() (m match) {
	size := r.upTo(MaxSeats)
	if size == 0 {
		return m
	}
	var pressed [MaxSeats]uint16
	for i := range size {
		seat := &m.seats[i]
		seat.person, pressed[i] = r.person(), r.uint16()
		seat.leaving, seat.missed = uint8(r.upTo(size)), uint8(r.upTo(noShowRounds))
		r.flags(&seat.gone)
	}
	r.course(&m, size, func() {})
	for i := range size {
		seat := &m.seats[i]
		for hand := range m.hand {
			seat.pressed[hand] = r.uint16()
		}
		seat.pressed[m.hand] = pressed[i]
		r.require(seat.leaving == 0 || seat.player != rival && m.position.IsIn(i) && m.hasChosen(i))
	}
	return m
}

func unpackMatch(packed string) match {
	r := reader{data: []byte(packed)}
	return r.match()
}
