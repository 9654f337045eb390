package table

import (
	"slices"
	"time"
)

const (
	// interval is the wait for a game to start, and how long its result stays up.
	interval = 10 * time.Second
	// pace is a round with nobody to wait for, slow enough for a crowd to follow.
	pace = 1500 * time.Millisecond
)

// Step applies the intents in order, and then the clock. It draws one card at most, so
// every card is seen before anyone chooses on it. If nothing changes, the result == t.
func (t Table) Step(inbox []Intent, world World) Table {
	next, hurry := t, false
	next.epoch = world.Epoch
	next.callRoll(world)
	next.releaseWins(world)
	for _, intent := range inbox {
		hurry = next.apply(intent, world) || hurry
	}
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

// keepTime carries the timer over from the table before this step.
func (t *Table) keepTime(before *Table, now time.Time) {
	limit := t.timeLimit()
	switch {
	case t.phase() != before.phase() || limit != before.timeLimit():
		t.startTimer(now)
	case t.paused && t.deadline != 0:
		// A pause that comes at the last moment leaves time to look up again.
		t.deadline, t.spare = 0, min(max(t.deadline-now.UnixMilli(), time.Second.Milliseconds()), limit.Milliseconds())
	case t.paused:
	case t.spare != 0:
		t.deadline, t.spare = now.UnixMilli()+t.spare, 0
	// A deadline further off than a whole timer means that the clock was set back.
	case t.epoch != before.epoch || t.deadline == 0 || t.deadline > now.Add(limit).UnixMilli():
		t.startTimer(now)
	}
}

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
		*m = deal(world.Seed(), people, m.position.Seats, m.firstTakesAll)
	}
	t.startTimer(world.Now)
	return t
}

// timeLimit is the full length of the timer that should be running but for a pause, or 0 for none.
func (t *Table) timeLimit() time.Duration {
	switch phase := t.phase(); {
	case phase == Idle:
		return 0
	case phase != Playing:
		return interval
	}
	if present, _ := t.match.attendance(); present == 0 {
		return pace
	}
	return time.Duration(t.options.Timer) * time.Second
}

func (t *Table) startTimer(now time.Time) {
	t.deadline, t.spare = 0, 0
	if limit := t.timeLimit(); limit > 0 && !t.paused {
		t.deadline = now.Add(limit).UnixMilli()
	}
}

// advance moves to the next round or phase if it is time, and reports whether it did.
func (t *Table) advance(hurry bool, world World) bool {
	due := t.deadline != 0 && world.Now.UnixMilli() >= t.deadline
	if t.match.running() {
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
	t.showing = false
	t.begin(world)
	return true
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
	t.match = deal(world.Seed(), next, size, t.options.FirstTakesAll)
}

func (t *Table) finish(world World) {
	t.played++
	t.showing = true
	winners := t.winners()
	for _, winner := range t.match.position.Winners() {
		if seat := &t.match.seats[winner]; slices.Contains(winners, seat.player) {
			t.rank(score{person: seat.person, coins: uint8(t.match.position.Coins[winner])})
		}
	}
	t.keepSeats(world)
}
