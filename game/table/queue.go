package table

import (
	"cmp"
	"slices"
)

// gamesKept is how many games may begin without someone who is absent, before the place goes.
const gamesKept = 2

// waiter is one place in the queue.
type waiter struct {
	person
	absent bool
	passed uint8 // games that began without this person, up to gamesKept
}

// place counts from 1, and is 0 outside the queue.
func (t *Table) place(player Player) int {
	return 1 + slices.IndexFunc(t.queue.all(), func(w waiter) bool { return w.player == player })
}

// lineup is the people who would play if a game began now: the first in the queue who are there.
// The queue's first few places, up to reach, would all be seated if their holders were.
func (t *Table) lineup() (next []person, reach int) {
	for i, w := range t.queue.all() {
		if !w.absent {
			if next = append(next, w.person); len(next) == t.options.Seats {
				return next, i + 1
			}
		}
	}
	return next, t.queue.size
}

// countPresent counts those who are there among the queue's first few places.
func (t *Table) countPresent(places int) (present int) {
	for _, w := range t.queue.items[:places] {
		if !w.absent {
			present++
		}
	}
	return present
}

func (t *Table) isFull() bool { return t.countPresent(t.queue.size) == MaxQueue }

func (t *Table) callRoll(world World) {
	for i := range t.queue.all() {
		t.queue.items[i].absent = world.isAbsent(t.queue.items[i].player)
	}
}

// keptName is the name that a player must join by, or "" if they may choose.
func (t *Table) keptName(player Player) string {
	if ruled := t.rulingOn(player); ruled != nil {
		return ruled.name
	}
	if seat := t.match.seatOf(player); seat >= 0 && player.isPhone() {
		return t.match.seats[seat].name
	}
	return ""
}

// typedName is the name that a Join would bring to the table, or "".
func (t *Table) typedName(join Intent) string {
	if !t.options.TypedNames || join.Player.isPhone() && t.keptName(join.Player) != "" {
		return ""
	}
	name, _ := CleanName(join.Name)
	return name
}

func (t *Table) join(intent Intent, world World) {
	p := person{player: intent.Player, name: t.typedName(intent), tickets: t.ticketsOf(intent)}
	if p.player.isKeys() {
		t.quit(p.player)
		p.tickets = 0
		p.player = keysKind | Player(t.step<<8)&^kindBits | Player(p.player.pair())
	}
	t.claimPastLine(p.player)
	var faces faceSet
	var known *person
	for other := range t.people() {
		if faces.add(other.face); other.player == p.player {
			known = other
		}
	}
	if known != nil {
		p.name, p.face, p.tickets = cmp.Or(p.name, known.name), known.face, max(p.tickets, known.tickets)
	} else {
		p.name, p.face = cmp.Or(p.name, t.keptName(p.player)), faces.take(uint8(intent.Player%faceCount))
	}
	if p.name == "" {
		p.name = t.nicknameFor(p.player, world)
	}
	t.enqueue(p)
}

// enqueue makes room by dropping someone absent: one who has been passed over, or else the last to come.
func (t *Table) enqueue(p person) {
	if queue := t.queue.all(); len(queue) == MaxQueue {
		goes := slices.IndexFunc(queue, func(w waiter) bool { return w.absent && w.passed > 0 })
		for i := len(queue) - 1; goes < 0; i-- {
			if queue[i].absent {
				goes = i
			}
		}
		t.lapses = t.lapses.with(queue[goes].player, false)
		t.queue.removeAt(goes)
	}
	t.lapses = t.lapses.without(p.player)
	t.queue.add(waiter{person: p})
}

// keepSeats gives the last game's players any seats that the queue leaves over. They are places
// like any other, so nobody who comes later can take one. Since newcomers sit first, whoever
// has played longest gives way first. Someone who has just won a ticket is off to the desk.
func (t *Table) keepSeats(world World) {
	for i, seat := range t.match.seats {
		stays := seat.attends() && !world.isAbsent(seat.player) && t.award.ticketed&(1<<i) == 0 && t.admits(seat.person)
		if stays && t.place(seat.player) == 0 && t.countPresent(t.queue.size) < t.options.Seats {
			t.enqueue(seat.person)
		}
	}
}

// dequeue takes the lineup out of the queue, and counts a game against the absent people among them.
func (t *Table) dequeue(reach int) {
	var rest list[waiter]
	for i, w := range t.queue.all() {
		switch {
		case i >= reach:
			rest.add(w)
		case w.absent && w.passed < gamesKept:
			w.passed++
			rest.add(w)
		case w.absent:
			t.lapses = t.lapses.with(w.player, false)
		}
	}
	t.queue = rest
}

// quit leaves a seat in its game, where it stays to the end, so that the others' odds hold.
func (t *Table) quit(player Player) {
	t.queue.remove(func(w waiter) bool { return w.player == player })
	if seat := t.match.seatOf(player); seat >= 0 {
		t.match.seats[seat].gone = true
	}
}

// reset leaves alone all that is not a seat, a place or a line of the top ten.
func (t *Table) reset(world World) {
	t.holdWins(world)
	for p := range t.people() {
		hasPlace := t.place(p.player) > 0 || t.match.running() && t.match.seatOf(p.player) >= 0
		if hasPlace && p.player.isPhone() {
			t.lapses = t.lapses.with(p.player, true)
		}
	}
	t.match, t.showing, t.award = match{}, false, award{}
	t.queue, t.top, t.matchTop = list[waiter]{}, list[score]{}, list[score]{}
}
