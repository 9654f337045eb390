package table

import "github.com/archdemon/archdemon/game/internal/rules"

// Step applies the intents in order, and then the clock. It draws one card at most, so
// every card is seen before anyone chooses on it. If nothing changes, the result == t.
func (t Table) Step(inbox []Intent, world World) Table {
	next, hurry := t, false
	next.epoch = world.Epoch
	next.callRoll(world)
	next.releaseWins(world)
	next.releaseTickets(world)
	for _, intent := range inbox {
		hurry = next.apply(intent, world) || hurry
	}
	next.skipNoShows(world)
	next.keepTime(&t, world.Now)
	if next.advance(hurry, world) {
		next.startTimer(world.Now)
	}
	if next != t {
		next.fit()
		next.step++
	}
	return next
}

// advance moves to the next round or phase if it is time, and reports whether it did.
func (t *Table) advance(hurry bool, world World) bool {
	due := t.deadline != 0 && world.Now.UnixMilli() >= t.deadline
	if t.match.inHand() {
		present, awaited := t.match.attendance()
		if allChosen := present > 0 && awaited == 0 && !t.paused; !allChosen && !due && !hurry {
			return false
		}
		if due || hurry {
			t.countMisses(due || t.options.Timer == 0, world)
		}
		if t.match.reveal(); !t.match.running() {
			t.finish(world)
		}
		return true
	}
	if !due && !hurry {
		return false
	}
	if t.showing = false; t.match.running() {
		t.match.nextHand()
	} else {
		t.begin(world)
	}
	return true
}

// skipNoShows stops waiting for a phone that went away just before it was seated, once someone else has chosen.
func (t *Table) skipNoShows(world World) {
	m := &t.match
	present, awaited := m.attendance()
	for i := range m.position.Seats {
		if seat := &m.seats[i]; awaited < present && m.awaits(i) && seat.pressed == [rules.MaxHands]uint16{} && world.isAbsent(seat.player) {
			seat.missed = noShowRounds
		}
	}
}

// countMisses marks those who let the round end without them. Someone who walks off so costs
// the others one timer at most. A round that the host cut short counts only against absent phones.
func (t *Table) countMisses(hadFullTime bool, world World) {
	m := &t.match
	othersWait := t.countPresent(t.queue.size) > 0
	for i := range m.position.Seats {
		othersWait = othersWait || m.seats[i].attends() && !m.awaits(i)
	}
	for i := range m.position.Seats {
		switch seat := &m.seats[i]; {
		case !m.awaits(i):
		case world.isAbsent(seat.player), hadFullTime && othersWait:
			seat.missed = noShowRounds
		case hadFullTime:
			seat.missed++
		}
	}
}

func (t *Table) begin(world World) {
	next, reach := t.lineup()
	if len(next) == 0 {
		return
	}
	size := len(next)
	if t.options.Fill {
		size = t.options.Seats
	}
	t.holdWins(world)
	t.dequeue(reach)
	t.match = deal(world.Seed(), next, size, t.options.FirstTakesAll, t.options.matchHands())
	t.began, t.award = uint32(world.Now.Unix()), award{}
}

func (t *Table) finish(world World) {
	t.played++
	t.showing = true
	t.timeGame(world.Now)
	t.giveTickets(world)
	for _, seat := range t.winningSeats() {
		t.rank(score{person: t.match.seats[seat].person, coins: uint8(t.match.winningScore())}, t.match.hasHands())
	}
	t.keepSeats(world)
}
