package table

import (
	"bytes"
	"encoding/binary"
)

const (
	stateVersion = 1
	// usualStateSize holds eight seats and a top ten.
	usualStateSize = 512
)

// MarshalBinary packs the table. The result holds the seed and the secret choices, so
// it must be encrypted before any browser gets it. Its length tells of neither.
func (t Table) MarshalBinary() ([]byte, error) { return t.pack(), nil }

func (t *Table) pack() []byte {
	o := t.options
	data := append(append(make([]byte, 0, usualStateSize), stateVersion), t.id[:]...)
	data = append(data, byte(o.Seats), byte(o.Timer),
		packFlags(o.FirstTakesAll, o.HideCoins, o.Fill, o.TypedNames, t.paused, t.locked, t.showing))
	for _, number := range []uint64{t.step, t.epoch, uint64(t.deadline)} {
		data = binary.BigEndian.AppendUint64(data, number)
	}
	data = binary.BigEndian.AppendUint32(data, t.played)

	data = append(data, byte(t.queued))
	for _, p := range t.queue[:t.queued] {
		data = appendPerson(data, p)
	}
	data = append(data, byte(t.ranked))
	for _, win := range t.top[:t.ranked] {
		data = binary.BigEndian.AppendUint16(append(appendLook(data, win.face, win.name), win.coins), win.owner)
	}
	data = append(data, byte(t.match.position.Seats))
	for _, seat := range t.match.seats[:t.match.position.Seats] {
		data = binary.BigEndian.AppendUint16(appendPerson(data, seat.person), seat.pressed)
		data = append(data, seat.leaving, seat.missed, packFlags(seat.gone))
	}
	if t.match.exists() {
		data = t.match.appendCourse(data)
	}
	return data
}

func appendPerson(data []byte, p person) []byte {
	return appendLook(binary.BigEndian.AppendUint64(data, uint64(p.player)), p.face, p.name)
}

// UnmarshalBinary opens what MarshalBinary packed. It returns ErrDamaged or
// ErrNewerVersion, and leaves t alone, if it cannot.
func (t *Table) UnmarshalBinary(data []byte) error {
	r := reader{data: data}
	if r.byte() > stateVersion {
		return ErrNewerVersion
	}
	saved := Table{id: ID(r.bytes(len(ID{})))}
	o := &saved.options
	o.Seats, o.Timer = int(r.byte()), int(r.byte())
	r.flags(&o.FirstTakesAll, &o.HideCoins, &o.Fill, &o.TypedNames, &saved.paused, &saved.locked, &saved.showing)
	saved.step, saved.epoch, saved.deadline = r.uint64(), r.uint64(), int64(r.uint64())
	saved.played = binary.BigEndian.Uint32(r.bytes(4))

	saved.queued = r.upTo(MaxQueue)
	for i := range saved.queued {
		saved.queue[i] = r.person()
		r.require(saved.queue[i].player != rival)
	}
	saved.ranked = r.upTo(topSize)
	for i := range saved.ranked {
		win := &saved.top[i]
		win.face, win.name = r.look()
		win.coins, win.owner = r.byte(), binary.BigEndian.Uint16(r.bytes(2))
	}
	if size := r.upTo(MaxSeats); size > 0 {
		r.match(&saved.match, size)
	}
	r.require(o.Validate() == nil && (!saved.showing || saved.match.exists() && !saved.match.running()))
	if r.damaged || !bytes.Equal(saved.pack(), data) {
		return ErrDamaged
	}
	*t = saved
	return nil
}

func (r *reader) person() person {
	p := person{player: Player(r.uint64())}
	p.face, p.name = r.look()
	r.require((p.player == rival) == (p.name == ""))
	return p
}

func (r *reader) match(m *match, size int) {
	for i := range size {
		seat := &m.seats[i]
		seat.person, seat.pressed = r.person(), binary.BigEndian.Uint16(r.bytes(2))
		seat.leaving, seat.missed = uint8(r.upTo(size)), uint8(r.upTo(noShowRounds))
		r.flags(&seat.gone)
	}
	r.course(m, size, func() {})
	for i, seat := range m.seats[:size] {
		r.require(seat.leaving == 0 || seat.player != rival && m.position.IsIn(i) && seat.pressedIn(m.position.Round()))
	}
}
