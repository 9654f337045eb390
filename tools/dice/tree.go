package dice

// node is a *constant, *variable, *operation, *pool or *group.
type node interface {
	// place is the index of the character that errors about the node point to.
	place() int
}

type located struct{ at int }

func (l located) place() int { return l.at }

type constant struct {
	located
	value number
}

type variable struct {
	located
	name string
}

// operation is arithmetic or a function. A sign has one
// operand, and min and max may have many.
type operation struct {
	located
	kind     kind
	operands []node
	pair     [2]node // room for them, in the usual case
}

// applyUnary is the operation on its only operand.
func (o *operation) applyUnary(a number) number {
	switch o.kind {
	case minus:
		return a.negated()
	case floorOf:
		return a.floor()
	case ceilOf:
		return a.ceil()
	case roundOf:
		return a.round()
	default:
		return a.abs()
	}
}

// apply combines two operands. It reports false for a division by zero.
func (o *operation) apply(a, b number) (number, bool) {
	switch o.kind {
	case plus:
		return a.plus(b), true
	case minus:
		return a.plus(b.negated()), true
	case times:
		return a.times(b), true
	case divided:
		if b == whole(0) {
			return b, false
		}
		return a.times(b.inverse()), true
	}
	if (a.compare(b) < 0) == (o.kind == minOf) {
		return a, true
	}
	return b, true
}

// group is {a, b}: each member's total stands as one die.
type group struct {
	located
	members []node
	keep    keep
	scoring scoring
}

// pool is some dice and their modifiers, in the order in which those apply.
type pool struct {
	located
	count, sides node // sides is nil for Fudge dice
	mostlyBlank  bool // dF.1

	reroll, rerollOnce  []test
	explode             *test
	compound, penetrate bool
	clamp               span
	keep                keep
	scoring             scoring
}

// fudgeSides stands for dF and dF.1, here and in a Die.
const fudgeSides = 0

func facesOf(sides int64) span {
	if sides == fudgeSides {
		return span{-1, 1}
	}
	return span{1, sides}
}

// penalty is what each extra throw of an explosion loses.
func (p *pool) penalty() int64 {
	if p.penetrate {
		return 1
	}
	return 0
}

func (p *pool) explodesOn(face int64, faces span) bool {
	return p.explode != nil && p.explode.on(faces).has(face)
}

// test picks out some faces or totals.
type test struct {
	comparison kind // one of anyComparison, or lowestFace or highestFace
	value      int64
}

// on returns the whole numbers that pass, on a die with these faces.
func (t test) on(faces span) span {
	switch t.comparison {
	case lowestFace:
		return span{faces.lo, faces.lo}
	case highestFace:
		return span{faces.hi, faces.hi}
	case under:
		return span{-far, t.value - 1}
	case atMost:
		return span{-far, t.value}
	case over:
		return span{t.value + 1, far}
	case atLeast:
		return span{t.value, far}
	default:
		return span{t.value, t.value}
	}
}

func (t test) passes(value number) bool {
	order := int64(value.compare(whole(t.value)))
	return test{comparison: t.comparison}.on(span{}).has(order)
}

func anyPasses(tests []test, face int64, faces span) bool {
	for _, t := range tests {
		if t.on(faces).has(face) {
			return true
		}
	}
	return false
}

// keep is all of a pool's keeps and drops together. Each ranks the whole pool, so
// of two of a kind only the stricter counts.
type keep struct {
	highest, lowest         int64
	dropHighest, dropLowest int64
}

func keepAll() keep { return keep{highest: 2 * far, lowest: 2 * far} }

// window returns the ranks, from 0 for the lowest, that stay in a pool of this
// size: from first up to but not including end.
func (k keep) window(size int64) (first, end int64) {
	first = min(size, max(k.dropLowest, size-k.highest))
	return first, max(first, min(size-k.dropHighest, k.lowest))
}

// scoring turns a kept die into what it adds to the total.
type scoring struct {
	success, failure *test
}

func (s scoring) counts() bool { return s.success != nil }

func (s scoring) of(value number) number {
	switch {
	case !s.counts():
		return value
	case s.success.passes(value):
		return whole(1)
	case s.failure != nil && s.failure.passes(value):
		return whole(-1)
	default:
		return whole(0)
	}
}

func (s scoring) ofWhole(value int64) int64 { return s.of(whole(value)).n }

// thresholds are the values at which the score may change.
func (s scoring) thresholds() (values []int64) {
	for _, t := range []*test{s.success, s.failure} {
		if t != nil {
			values = append(values, t.value)
		}
	}
	return values
}
