package dice

// node is a *constant, *variable, *operation, *pool, *group, *aimed, *choice or *line.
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
	// roll is what a named roll's name stands for. It is nil in a Formula.
	roll node
}

// operation is arithmetic, a function, or a comparison that gives 1 or 0. A sign has one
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
	if o.compares() {
		return o.truthOf(a.compare(b)), true
	}
	if (a.compare(b) < 0) == (o.kind == minOf) {
		return a, true
	}
	return b, true
}

func (o *operation) compares() bool { return o.kind&(anyComparison|unequal) != 0 }

// truthOf is a comparison's value, given the sign of the difference between its sides.
func (o *operation) truthOf(sign int) number {
	if (test{comparison: o.kind}).on(span{}).has(int64(sign)) != (o.kind == unequal) {
		return whole(1)
	}
	return whole(0)
}

// choice is "if, then, else". It is also and, or and not, which so look no further than they need to.
type choice struct {
	located
	word               kind
	condition, yes, no node
}

// aimed is a pool or group whose success test has a target that is rolled first.
type aimed struct {
	located
	target, subject node
}

// with returns a copy of the subject that has this success test.
func (a *aimed) with(success test) node {
	if dice, isPool := a.subject.(*pool); isPool {
		copied := *dice
		copied.scoring.success = &success
		return &copied
	}
	copied := *a.subject.(*group)
	copied.scoring.success = &success
	return &copied
}

func (a *aimed) against(target number) node {
	return a.with(test{comparison: scoringOf(a).success.comparison, aim: &target})
}

// scoringOf is how a node counts, if it does.
func scoringOf(n node) scoring {
	switch n := n.(type) {
	case *pool:
		return n.scoring
	case *group:
		return n.scoring
	case *aimed:
		return scoringOf(n.subject)
	default:
		return scoring{}
	}
}

// walkTree visits a statement's node and all below it. It does not follow names.
func walkTree(n node, visit func(node)) {
	var children []node
	switch n := n.(type) {
	case nil:
		return
	case *operation:
		children = n.operands
	case *group:
		children = n.members
	case *pool:
		children = []node{n.count, n.sides}
	case *aimed:
		children = []node{n.target, n.subject}
	case *choice:
		children = []node{n.condition, n.yes, n.no}
	}
	visit(n)
	for _, child := range children {
		walkTree(child, visit)
	}
}

// isFixed reports whether a node has neither dice nor names.
func isFixed(n node) bool {
	fixed := true
	walkTree(n, func(n node) {
		switch n.(type) {
		case *pool, *variable:
			fixed = false
		}
	})
	return fixed
}

// fixedValue works out a node that is only arithmetic.
func fixedValue(n node) (value number, ok bool) {
	if !isFixed(n) {
		return value, false
	}
	var r roller
	value = r.roll(n)
	return value, r.err == nil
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
	count, sides node    // sides is nil for Fudge dice
	mostlyBlank  bool    // dF.1
	own          []int64 // the faces of d{1,1,2}, ascending. Its sides count them.
	skill        *int64  // of a percentile check

	// For hints and notes: the indices of its tokens, and the pool that was read before it.
	firstToken, firstModifier, endToken int
	earlier                             *pool

	reroll, rerollOnce  []test
	explode             *test
	compound, penetrate bool
	clamp               span
	keep                keep
	scoring             scoring
}

// fudgeSides stands for dF and dF.1, here and in a Die.
const fudgeSides = 0

// faces runs from the lowest face to the highest.
func (p *pool) faces(sides int64) span {
	switch {
	case p.own != nil:
		return span{p.own[0], p.own[len(p.own)-1]}
	case sides == fudgeSides:
		return span{-1, 1}
	default:
		return span{1, sides}
	}
}

// ownFaces is every face of a die that has its own.
func (p *pool) ownFaces() spans {
	each := make(spans, len(p.own))
	for i, face := range p.own {
		each[i] = span{face, face}
	}
	return union(each)
}

// fixedCount is the number of dice, if that was typed as a number.
func (p *pool) fixedCount() (count int64, ok bool) {
	if c, isConstant := p.count.(*constant); isConstant {
		return c.value.n, c.value.isWhole()
	}
	return 0, false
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
	aim        *number // stands for value in a success test whose target was rolled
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
	target := whole(t.value)
	if t.aim != nil {
		target = *t.aim
	}
	order := int64(value.compare(target))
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
