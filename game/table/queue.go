package table

import "slices"

// lineup is the people who would play if a game began now.
type lineup struct {
	people [MaxSeats]person
	size   int
}

func (l *lineup) has(player Player) bool {
	return indexOf(l.people[:l.size], player) >= 0
}

func indexOf(people []person, player Player) int {
	return slices.IndexFunc(people, func(p person) bool { return p.player == player })
}

// lineup seats the queue first. The last game's players keep any seats that are left,
// and since newcomers sit first, whoever has played longest gives way first.
func (t *Table) lineup() lineup {
	var l lineup
	l.size = copy(l.people[:t.options.Seats], t.queue[:t.queued])
	for i := range t.match.position.Seats {
		if seat := &t.match.seats[i]; l.size < t.options.Seats && seat.attends() && !l.has(seat.player) {
			l.people[l.size] = seat.person
			l.size++
		}
	}
	return l
}

// place counts from 1, and is 0 outside the queue.
func (t *Table) place(player Player) int {
	return 1 + indexOf(t.queue[:t.queued], player)
}

func (t *Table) join(player Player, name string, world World) {
	if !t.options.TypedNames {
		name = ""
	}
	var faces faceSet
	for p := range t.people() {
		// Someone who gave up the seat is asked for a name again.
		if p.player == player && (name == "" || t.match.seatOf(player) >= 0) {
			t.enqueue(*p)
			return
		}
		faces.add(p.face)
	}
	t.enqueue(person{player: player, name: t.nameFor(player, name, world), face: faces.take(uint8(player % faceCount))})
}

func (t *Table) enqueue(p person) {
	t.queue[t.queued] = p
	t.queued++
}

func (t *Table) dequeue(goes func(person) bool) {
	t.queued = len(slices.DeleteFunc(t.queue[:t.queued], goes))
}

// remove leaves a seat in its game, where it stays to the end, so that the others' odds hold.
func (t *Table) remove(player Player) {
	t.dequeue(func(p person) bool { return p.player == player })
	if seat := t.match.seatOf(player); seat >= 0 {
		t.match.seats[seat].gone = true
	}
}

// score is one line of the top ten.
type score struct {
	name  string
	face  uint8
	coins uint8
	owner uint16 // enough of the Player to know them again
}

// rank enters a win below any equal ones.
func (t *Table) rank(win score) {
	at := 0
	for at < t.ranked && t.top[at].coins >= win.coins {
		at++
	}
	if at < topSize {
		copy(t.top[at+1:], t.top[at:])
		t.top[at], t.ranked = win, min(t.ranked+1, topSize)
	}
}
