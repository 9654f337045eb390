package table

import "encoding/binary"

// appendEvent writes the last part of the state: the options that version 1 lacks, the remotes and the prizes.
func (t *Table) appendEvent(data []byte) []byte {
	o, be := t.options, binary.BigEndian
	data = append(data, byte(o.Hands), byte(o.Prizes), byte(o.PrizeAt), byte(o.TicketsEach), packFlags(o.Beats, o.Friends, o.TicketEntry, t.host != 0))
	if t.host != 0 {
		data = be.AppendUint64(data, uint64(t.host))
	}
	data = be.AppendUint32(data, t.began)
	for _, number := range []uint16{uint16(o.Stock), t.usualSeconds, t.serial, t.given, uint16(len(t.marks))} {
		data = be.AppendUint16(data, number)
	}
	data = append(append(data, t.marks...), t.award.tied, t.award.ticketed)
	data = appendList(data, &t.remotes, func(data []byte, remote Remote) []byte { return be.AppendUint64(data, uint64(remote)) })
	data = appendList(data, &t.claims, func(data []byte, c claim) []byte { return be.AppendUint32(be.AppendUint16(data, c.serial), c.request) })
	return appendList(data, &t.tickets, func(data []byte, held ticket) []byte {
		data = be.AppendUint32(be.AppendUint32(be.AppendUint16(appendPerson(data, held.person), held.serial), held.game), held.at)
		return append(data, held.coins, packFlags(held.collected))
	})
}

func (r *reader) event(t *Table) {
	o, hasHost := &t.options, false
	o.Hands, o.Prizes, o.PrizeAt, o.TicketsEach = int(r.byte()), Prizes(r.byte()), int(r.byte()), int(r.byte())
	if r.flags(&o.Beats, &o.Friends, &o.TicketEntry, &hasHost); hasHost {
		t.host = Player(r.uint64())
	}
	t.began, o.Stock, t.usualSeconds, t.serial, t.given = r.uint32(), int(r.uint16()), r.uint16(), r.uint16(), r.uint16()
	t.marks, t.award = marks(r.bytes(int(r.uint16()))), award{tied: r.byte(), ticketed: r.byte()}
	r.require(t.serial <= maxTickets && len(t.marks) <= maxTickets/8)
	for range r.upTo(mostRemotes) {
		t.remotes.add(Remote(r.uint64()))
	}
	for range r.upTo(mostClaims) {
		t.claims.add(claim{serial: r.uint16(), request: r.uint32()})
	}
	for range r.upTo(listSize) {
		t.tickets.add(ticket{person: r.human(), serial: r.uint16(), game: r.uint32(), at: r.uint32(), coins: r.byte(), collected: r.byte() != 0})
	}
}
