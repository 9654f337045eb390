package table

import "slices"

// Recover is the step after a newer state than t was lost. It numbers the table past
// that lost step, and deals any game in progress afresh, since its cards have been seen.
func (t Table) Recover(lostStep uint64, world World) Table {
	t.step, t.epoch = max(t.step, lostStep)+1, world.Epoch
	if m := &t.match; m.running() {
		var people []person
		for _, seat := range m.seats[:m.position.Seats] {
			if seat.player != rival && !seat.gone {
				people = append(people, seat.person)
			}
		}
		*m = deal(world.Seed(), people, m.position.Seats, m.firstTakesAll, m.score.Hands)
	}
	t.startTimer(world.Now)
	return t
}

// Restore is Recover for a table that was saved a while ago, and may have gone on since.
// It skips the steps and the tickets that it may have missed, so that no ticket is given twice.
func (t Table) Restore(world World) Table {
	const stepsSkipped, ticketsSkipped = 1 << 20, 256
	if t.options.Prizes != NoPrizes || t.serial > 0 {
		t.serial = min(t.serial+ticketsSkipped, maxTickets)
	}
	return t.Recover(t.step+stepsSkipped, world)
}

// Inherit takes the tickets and claims of another state of the same table, which is about to be
// lost. Phones hold those tickets, and prizes have been handed over. Each state may have some
// that the other lacks, since two laptops may have gone on from one saved event.
func (t Table) Inherit(lost *Table) Table {
	if lost.id != t.id {
		return t
	}
	if lost.played > t.played && !t.match.running() {
		t.match, t.showing, t.award = match{}, false, award{} // it is no longer the game numbered last
	}
	older, newer := t.prizeBook, lost.prizeBook
	if lost.step < t.step {
		older, newer = newer, older
	}
	t.mergePrizes(older, newer)
	t.step, t.played = max(t.step, lost.step), max(t.played, lost.played)
	for p := range t.people() {
		for _, held := range t.tickets.all() {
			if held.player == p.player {
				p.tickets = max(p.tickets, held.tickets)
			}
		}
	}
	t.fit()
	return t
}

func (t *Table) mergePrizes(older, newer prizeBook) {
	t.prizeBook = prizeBook{
		serial: max(older.serial, newer.serial), given: max(older.given, newer.given),
		marks: older.marks.union(newer.marks), award: t.award,
	}
	older.claims.remove(func(c claim) bool { return newer.marks.has(int(c.serial)) })
	for _, c := range slices.Concat(older.claims.all(), newer.claims.all()) {
		t.keepClaim(c)
	}
	older.tickets.remove(func(held ticket) bool {
		return newer.marks.has(int(held.serial)) || newer.tickets.find(func(own ticket) bool { return own.serial == held.serial }) != nil
	})
	tickets := slices.Concat(older.tickets.all(), newer.tickets.all())
	slices.SortFunc(tickets, func(a, b ticket) int { return int(a.serial) - int(b.serial) })
	for _, held := range tickets {
		t.keepTicket(held)
	}
}
