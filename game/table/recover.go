package table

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
		t.serial = min(t.serial+ticketsSkipped, MaxTickets)
	}
	return t.Recover(t.step+stepsSkipped, world)
}

// Inherit takes the tickets and claims of a later state of the same table, which is about to be
// lost. Phones hold those tickets, and prizes have been handed over.
func (t Table) Inherit(later *Table) Table {
	if later.id != t.id || later.step < t.step {
		return t
	}
	t.step, t.played = later.step, max(t.played, later.played)
	t.serial, t.given = max(t.serial, later.serial), max(t.given, later.given)
	t.marks, t.claims, t.tickets = t.marks.union(later.marks), later.claims, later.tickets
	if !t.match.running() {
		t.match, t.showing, t.award = match{}, false, award{} // it is no longer the game numbered last
	}
	t.fit()
	return t
}
