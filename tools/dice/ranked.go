package dice

import (
	"cmp"
	"slices"
)

// hand is how many dice of each kind there are, and the chance of that.
type hand struct {
	counts []int
	p      float64
}

// progress is a state of the walk in ranked.
type progress struct {
	unplaced   int64 // how many dice of each kind are left, as digits of one number
	skip, take int64 // how many more are dropped, and then how many are kept
}

// walk holds, for each state, the chances of the total kept so far. Its order is
// fixed, so that rounding is the same every time.
type walk struct {
	states []progress
	totals []lattice
	places map[progress]int
}

// face is one value of one kind of die.
type face struct {
	value int64
	kind  int
	// p is its chance, and later is that of the faces of its kind that come after it.
	p, later float64
}

// ranked gives the total of the kept dice. It goes through the faces in order of
// rank, and asks how many of the dice not yet placed show each. That number is
// binomial, and a state is finished as soon as its last kept die is placed.
func (c *calculator) ranked(kinds []lattice, hands []hand, k keep, score func(int64) int64) lattice {
	fromLowest := k.lowest < k.highest
	faces, digits := c.rankFaces(kinds, fromLowest), c.digitValues(hands, len(kinds))
	if c.exhausted() {
		return lattice{}
	}
	var finished lattice
	now := walk{places: map[progress]int{}}
	for _, h := range hands {
		var size int64
		var start progress
		for kind, count := range h.counts {
			size, start.unplaced = size+int64(count), start.unplaced+int64(count)*digits[kind]
		}
		first, end := k.window(size)
		if start.skip, start.take = size-end, end-first; fromLowest {
			start.skip = first
		}
		c.accumulate(c.totalsAt(&now, start, &finished), certain(0), h.p)
		// In a large pool, following the chances that cannot matter would take most of the work.
		if dice, sides := float64(start.skip+start.take), float64(len(faces)); dice*dice*dice*sides*sides > oddsBudget {
			c.floor, c.lossy = negligible, true
		}
	}
	next := walk{places: map[progress]int{}}
	for _, f := range faces {
		points, cellsBefore := score(f.value), c.cells
		if max(points, -points) > maxValue/maxSides {
			c.giveUp()
		}
		for i, state := range now.states {
			totals := now.totals[i].trimmed(c.floor)
			// All the states of one step are held at once, so they count as one lattice.
			if !c.spend(stepEffort+2*len(now.totals[i].p)) || c.cells-cellsBefore > maxCells {
				c.giveUp()
				return lattice{}
			}
			c.place(f, points, state, totals, digits, func(after progress) *lattice { return c.totalsAt(&next, after, &finished) })
		}
		now, next = next, walk{now.states[:0], now.totals[:0], now.places}
		clear(next.places)
	}
	return finished.trimmed(underflow)
}

// place tries each number of a state's dice that could show a face.
func (c *calculator) place(f face, points int64, state progress, totals lattice, digits []int64, totalsAt func(progress) *lattice) {
	mass, wanted := totals.mass(), state.skip+state.take
	if mass == 0 {
		return
	}
	var enough float64
	unplaced := state.unplaced % digits[f.kind+1] / digits[f.kind]
	for showing, p := range c.binomial(int(unplaced), f.p, f.later).all() {
		if showing >= wanted {
			enough += p
		} else if p*mass > c.floor {
			kept := max(0, showing-state.skip)
			after := progress{state.unplaced - showing*digits[f.kind], state.skip - (showing - kept), state.take - kept}
			c.accumulate(totalsAt(after), totals.shifted(kept*points), p)
		}
	}
	if enough > 0 {
		c.accumulate(totalsAt(progress{}), totals.shifted(state.take*points), enough)
	}
}

func (c *calculator) totalsAt(w *walk, state progress, finished *lattice) *lattice {
	c.spend(stepEffort)
	if state.take == 0 {
		return finished
	}
	place, seen := w.places[state]
	if !seen {
		c.spend(outcomeEffort)
		place = len(w.states)
		w.places[state], w.states, w.totals = place, append(w.states, state), append(w.totals, lattice{})
	}
	return &w.totals[place]
}

func (c *calculator) rankFaces(kinds []lattice, fromLowest bool) (faces []face) {
	for kind, die := range kinds {
		for value, p := range die.all() {
			if !c.spend(2 * outcomeEffort) {
				return nil
			}
			faces = append(faces, face{value: value, kind: kind, p: p})
		}
	}
	slices.SortFunc(faces, func(a, b face) int { return cmp.Or(cmp.Compare(b.value, a.value), a.kind-b.kind) })
	if fromLowest {
		slices.Reverse(faces)
	}
	later := make([]float64, len(kinds))
	for i, f := range slices.Backward(faces) {
		faces[i].later = later[f.kind]
		later[f.kind] += f.p
	}
	return faces
}

// digitValues gives each kind of die its place value in progress.unplaced, and
// ends with one more.
func (c *calculator) digitValues(hands []hand, kinds int) []int64 {
	digits := []int64{1}
	for kind := range kinds {
		most := 0
		for _, h := range hands {
			most = max(most, h.counts[kind])
		}
		next, fits := product(digits[kind], int64(most+1))
		if !fits {
			c.giveUp()
		}
		digits = append(digits, next)
	}
	return digits
}

// binomial is how many of count dice hit, when the odds are hit to miss. It works
// outwards from the likeliest number, so nothing overflows.
func (c *calculator) binomial(count int, hit, miss float64) lattice {
	if miss == 0 || count == 0 {
		return certain(int64(count))
	}
	l := c.newLattice(0, int64(count))
	if c.exhausted() {
		return l
	}
	odds, likeliest := hit/miss, min(count, int(float64(count+1)*hit/(hit+miss)))
	l.p[likeliest] = 1
	for k := likeliest; k < count && l.p[k] > underflow; k++ {
		l.p[k+1] = l.p[k] * odds * float64(count-k) / float64(k+1)
	}
	for k := likeliest; k > 0 && l.p[k] > underflow; k-- {
		l.p[k-1] = l.p[k] / odds * float64(k) / float64(count-k+1)
	}
	l = l.trimmed(underflow)
	c.spend(sortEffort * len(l.p))
	total := l.mass()
	for k := range l.p {
		l.p[k] /= total
	}
	return l
}
