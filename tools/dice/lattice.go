package dice

import (
	"iter"
	"math"
)

// lattice holds the chances of consecutive whole numbers, from first on. Its
// arithmetic only adds and multiplies, so even the tiniest chance keeps its digits.
type lattice struct {
	first int64
	p     []float64
}

func certain(value int64) lattice { return lattice{value, []float64{1}} }

func (l lattice) last() int64 { return l.first + int64(len(l.p)) - 1 }

func (l lattice) shifted(by int64) lattice { return lattice{l.first + by, l.p} }

func (l lattice) mass() (total float64) {
	for _, p := range l.p {
		total += p
	}
	return total
}

// all yields the values that can come up, with their chances.
func (l lattice) all() iter.Seq2[int64, float64] {
	return func(yield func(int64, float64) bool) {
		for i, p := range l.p {
			if p > 0 && !yield(l.first+int64(i), p) {
				return
			}
		}
	}
}

// runs yields the start and length of each stretch of equal chances above zero.
func (l lattice) runs() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for start, end := 0, 0; start < len(l.p); start = end {
			for end < len(l.p) && l.p[end] == l.p[start] {
				end++
			}
			if l.p[start] > 0 && !yield(start, end-start) {
				return
			}
		}
	}
}

func (l lattice) trimmed(floor float64) lattice {
	for len(l.p) > 0 && l.p[0] < floor {
		l.first, l.p = l.first+1, l.p[1:]
	}
	for len(l.p) > 0 && l.p[len(l.p)-1] < floor {
		l.p = l.p[:len(l.p)-1]
	}
	return l
}

func (c *calculator) newLattice(first, last int64) lattice {
	if last-first >= maxCells || max(-first, last) > 2*maxValue || !c.spend(cellEffort*int(last-first+1)) {
		c.giveUp()
		return lattice{}
	}
	c.cells += int(last - first + 1)
	return lattice{first, make([]float64, last-first+1)}
}

// accumulate adds weight × from to a lattice that nothing else shares.
func (c *calculator) accumulate(to *lattice, from lattice, weight float64) {
	if len(from.p) == 0 || !c.spend(testEffort+len(from.p)) {
		return
	}
	if len(to.p) == 0 {
		*to = c.newLattice(from.first, from.last())
	} else if from.first < to.first || from.last() > to.last() {
		// Growing by more than is needed keeps many small steps cheap.
		first, last, spare := to.first, to.last(), int64(len(to.p)/4)
		if from.first < first {
			first = from.first - spare
		}
		if from.last() > last {
			last = from.last() + spare
		}
		old := *to
		if *to = c.newLattice(first, last); !c.exhausted() {
			copy(to.p[old.first-first:], old.p)
		}
	}
	if !c.exhausted() {
		addScaled(to.p[from.first-to.first:], from.p, weight)
	}
}

// regrouped moves each chance to the value that f gives.
func (c *calculator) regrouped(l lattice, f func(int64) int64) (moved lattice) {
	if !c.spend(sortEffort * len(l.p)) {
		return moved
	}
	ends := span{far, -far}
	for value := range l.all() {
		ends = span{min(ends.lo, f(value)), max(ends.hi, f(value))}
	}
	if ends.lo > ends.hi {
		return moved
	}
	if moved = c.newLattice(ends.lo, ends.hi); !c.exhausted() {
		for value, p := range l.all() {
			moved.p[f(value)-ends.lo] += p
		}
	}
	return moved
}

func addScaled(to, from []float64, weight float64) {
	to = to[:len(from)]
	for i, p := range from {
		to[i] += weight * p
	}
}

// addWindows adds weight × the sum of each window of from, as it slides in and out
// again. Any window is the end of one block and the start of the next, so two
// running sums give them all with no subtraction.
func addWindows(to, from []float64, width int, weight float64) {
	for start := 0; start < len(from); start += width {
		block, sum := from[start:min(start+width, len(from))], 0.0
		for i := range width {
			if i < len(block) {
				sum += block[i]
			}
			to[start+i] += weight * sum
		}
		sum = 0
		for i := len(block) - 1; i > 0; i-- {
			sum += block[i]
			to[start+i+width-1] += weight * sum
		}
	}
}

// windowEffort is the work for each cell in addWindows.
const windowEffort = 4

// passes is the work of convolving with l, for each cell of the other lattice.
func (l lattice) passes() (total int) {
	for _, length := range l.runs() {
		total += min(length, windowEffort)
	}
	return total
}

// convolve gives the sum of two independent values. A run of equal chances, such
// as a whole fair die, takes one pass however long it is.
func (c *calculator) convolve(a, b lattice) lattice {
	if len(a.p) == 0 || len(b.p) == 0 || !c.spend(2*(len(a.p)+len(b.p))) {
		return lattice{}
	}
	withA, withB := int64(a.passes())*int64(len(b.p)), int64(b.passes())*int64(len(a.p))
	if withA < withB {
		a, b = b, a
	}
	sum := c.newLattice(a.first+b.first, a.last()+b.last())
	if !c.spend(int(min(withA, withB, oddsBudget+1))) {
		return lattice{}
	}
	for start, length := range b.runs() {
		if length > windowEffort {
			addWindows(sum.p[start:], a.p, length, b.p[start])
			continue
		}
		for i := range length {
			addScaled(sum.p[start+i:], a.p, b.p[start])
		}
	}
	return sum.trimmed(c.floor)
}

// plusDice adds count dice to a total, one at a time or by doubling, whichever is less work.
func (c *calculator) plusDice(total, die lattice, count int64) lattice {
	// A sum of fair dice is a bell curve, trimmed where it falls below the floor.
	dice, width := float64(count), float64(len(die.p))
	cells := min(dice*width, width*math.Sqrt(dice*-math.Log(c.floor)*2/3))
	if oneByOne := dice * cells * float64(die.passes()+cellEffort+2); oneByOne < cells*cells {
		for ; count > 0 && !c.exhausted(); count-- {
			total = c.convolve(total, die)
		}
		return total
	}
	for ; count > 0; count /= 2 {
		if count%2 == 1 {
			total = c.convolve(total, die)
		}
		if count > 1 {
			die = c.convolve(die, die)
		}
	}
	return total
}
