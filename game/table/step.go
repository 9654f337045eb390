package table

import "time"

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
	for _, intent := range inbox {
		hurry = next.apply(intent, world) || hurry
	}
	// A deadline further off than a whole timer means that the clock was set back.
	if limit := next.timeLimit(); next.epoch != t.epoch || next.phase() != t.phase() || limit != t.timeLimit() ||
		next.deadline == 0 || next.deadline > world.Now.Add(limit).UnixMilli() {
		next.startTimer(world.Now)
	}
	if next.advance(hurry, world) {
		next.startTimer(world.Now)
	}
	if next != t {
		next.step++
	}
	return next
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

// timeLimit is the full length of the timer that should be running, or 0 for none.
func (t *Table) timeLimit() time.Duration {
	switch phase := t.phase(); {
	case t.paused, phase == Idle:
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
	t.deadline = 0
	if limit := t.timeLimit(); limit > 0 {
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
		if t.match.reveal(due); !t.match.running() {
			t.finish()
		}
		return true
	}
	if !due && !hurry {
		return false
	}
	t.showing = false
	if next := t.lineup(); next.size > 0 {
		t.begin(next, world)
	}
	return true
}

func (t *Table) begin(next lineup, world World) {
	size := next.size
	if t.options.Fill {
		size = t.options.Seats
	}
	dealt := deal(world.Seed(), next.people[:next.size], size, t.options.FirstTakesAll)
	// Missed rounds count across games, unless the player has asked to play again.
	for i, p := range next.people[:next.size] {
		if t.place(p.player) == 0 {
			dealt.seats[i].missed = t.match.seats[t.match.seatOf(p.player)].missed
		}
	}
	t.dequeue(func(p person) bool { return next.has(p.player) })
	t.match = dealt
}

func (t *Table) finish() {
	t.played++
	t.showing = true
	for _, winner := range t.match.position.Winners() {
		if seat := &t.match.seats[winner]; seat.player != rival {
			t.rank(score{name: seat.name, face: seat.face, coins: uint8(t.match.position.Coins[winner]), owner: uint16(seat.player)})
		}
	}
}
