package dice

import (
	"slices"

	"github.com/archdemon/archdemon/internal/work"
)

// checker finds the least and greatest total of each part of an expression, and
// refuses what could not be rolled. Where the ends of a part's range are not
// enough, it asks the calculator for all its values. If that costs too much, the
// bounds are still true, but may not be reached.
type checker struct {
	calculator *calculator // made when first needed, unless one is given
	repeats    int64
	dice       int64        // the most starting dice that the request can have so far
	budget     int          // for searches
	shared     *work.Budget // the request's
	named      map[node]facts
	unsure     bool // the calculator could not answer, so a refusal may be too strict
	err        *Error
}

// facts are what is certain about a node's value.
type facts struct {
	interval
	whole bool
}

func check(e *Expr, c *calculator, shared *work.Budget) (interval, *Error) {
	k := checker{calculator: c, repeats: int64(e.repeats), budget: checkBudget, shared: shared}
	limits := k.check(e.root).interval
	return limits, k.err
}

func (k *checker) fail(cause Cause, n node) facts {
	if k.err == nil {
		k.err = refusal(cause, n.place())
	}
	return facts{exactly(whole(1)), true}
}

func (k *checker) spend(units int64) bool {
	if units > int64(k.budget) || !k.shared.Spend(int(units)) {
		return false
	}
	k.budget -= int(units)
	return true
}

// values lists every value of a node that has been checked, or else is nil.
func (k *checker) values(n node) []number {
	if k.err != nil {
		return nil
	}
	if k.calculator == nil {
		k.calculator = &calculator{budget: checkBudget, shared: k.shared}
	}
	values := k.calculator.everyValue(n)
	k.unsure = k.unsure || values == nil
	return values
}

func (k *checker) check(n node) (f facts) {
	switch n := n.(type) {
	case *constant:
		return facts{exactly(n.value), n.value.isWhole()}
	case *operation:
		f = k.checkOperation(n)
	case *pool:
		f = k.checkPool(n)
	case *group:
		f = k.checkGroup(n)
	case *variable:
		f = k.named[n.roll]
	case *aimed:
		f = k.checkAimed(n)
	case *choice:
		f = k.checkChoice(n)
	case *line:
		f = k.checkLine(n.statements, n.size)
	}
	if f.lo.value.tooLarge() || f.hi.value.tooLarge() {
		return k.fail(TooLarge, n)
	}
	return f
}

func (k *checker) checkOperation(o *operation) facts {
	a := k.check(o.operands[0])
	if len(o.operands) == 1 {
		switch o.kind {
		case minus:
			return facts{a.negated(), a.whole}
		case absOf:
			return facts{k.absolute(a.interval, o.operands[0]), a.whole}
		default:
			return facts{a.rounded(o.applyUnary), true}
		}
	}
	for _, operand := range o.operands[1:] {
		b := k.check(operand)
		if o.compares() {
			return facts{o.truthOver(a.plus(b.negated())), true}
		}
		a.whole = a.whole && b.whole && o.kind != divided
		switch o.kind {
		case plus:
			a.interval = a.plus(b.interval)
		case minus:
			a.interval = a.plus(b.negated())
		case times:
			a.interval = a.times(b.interval)
		case divided:
			if b.sign() == 0 {
				return k.fail(ZeroDivisor, o)
			}
			a.interval = a.times(b.inverse())
		case maxOf:
			a.interval = a.greater(b.interval)
		case minOf:
			a.interval = a.negated().greater(b.negated()).negated()
		}
	}
	return a
}

func (k *checker) absolute(a interval, operand node) interval {
	result := a.greater(a.negated())
	if result.lo.value.sign() < 0 {
		result.lo = finite(whole(0))
		if values := k.values(operand); values != nil {
			result.lo = finite(slices.MinFunc(values, func(a, b number) int { return a.abs().compare(b.abs()) }).abs())
		}
	}
	return result
}

// checkWhole returns the range of a count or a number of sides, and whether it is
// always whole.
func (k *checker) checkWhole(n node) (span, bool) {
	if c, ok := n.(*constant); ok {
		return span{c.value.n, c.value.n}, c.value.isWhole()
	}
	f := k.check(n)
	if !f.whole {
		values := k.values(n)
		f.whole = values != nil && !slices.ContainsFunc(values, func(v number) bool { return !v.isWhole() })
	}
	return span{reached(f.lo).n, reached(f.hi).n}, f.whole
}

func (k *checker) checkGroup(g *group) facts {
	members, isWhole := make([]facts, len(g.members)), true
	for i, member := range g.members {
		members[i] = k.check(member)
		isWhole = isWhole && members[i].whole
	}
	if g.scoring.counts() {
		return facts{k.countedGroupRange(g, members), true}
	}
	same := func(b bound) bound { return b }
	lo, hi := keptTotals(g.keep, members, same)
	return facts{interval{lo, hi}, isWhole}
}

// keptTotals scores a group with every member at its lowest, and at its highest.
func keptTotals(k keep, members []facts, score func(bound) bound) (atLowest, atHighest bound) {
	total := func(end func(facts) bound) bound {
		ends := make([]bound, len(members))
		for i, member := range members {
			ends[i] = end(member)
		}
		slices.SortFunc(ends, bound.compare)
		sum := finite(whole(0))
		for rank, last := k.window(int64(len(ends))); rank < last; rank++ {
			// Whether a sum of these is reached is not worth tracking, so it counts as reached.
			sum = sum.plus(score(ends[rank]))
			sum.open = false
		}
		return sum
	}
	return total(func(f facts) bound { return f.lo }), total(func(f facts) bound { return f.hi })
}

// reached is a bound as a number, with infinity beyond every threshold.
func reached(b bound) number {
	if b.infinite {
		return whole(b.value.n * far)
	}
	return b.value
}

func (k *checker) countedGroupRange(g *group, members []facts) interval {
	var everyone []number
	total := exactly(whole(0))
	for i, member := range members {
		values := k.values(g.members[i])
		if values == nil {
			values = member.landmarks(g.scoring.thresholds())
		}
		total = total.plus(g.scoring.rangeOver(values))
		everyone = append(everyone, values...)
	}
	if g.keep == keepAll() {
		return total
	}
	if slices.SortFunc(everyone, number.compare); !g.scoring.monotonicOver(everyone) {
		size := int64(len(members))
		return g.scoring.rangeOver(everyone).times(g.keep.keptRange(span{size, size}))
	}
	a, b := keptTotals(g.keep, members, func(end bound) bound { return finite(g.scoring.of(reached(end))) })
	return interval{a, a}.hull(interval{b, b})
}

// landmarks picks the ends of the range, and the values in it at and beside each threshold.
func (f facts) landmarks(thresholds []int64) []number {
	lo, hi, step := reached(f.lo), reached(f.hi), fraction(1, 2)
	if f.whole {
		step = whole(1)
	}
	picked := []number{lo, hi}
	for _, t := range thresholds {
		for _, value := range []number{whole(t).plus(step.negated()), whole(t), whole(t).plus(step)} {
			if lo.compare(value) < 0 && value.compare(hi) < 0 {
				picked = append(picked, value)
			}
		}
	}
	return picked
}

func (s scoring) rangeOver(values []number) interval {
	scores := exactly(s.of(values[0]))
	for _, value := range values[1:] {
		scores = scores.hull(exactly(s.of(value)))
	}
	return scores
}

// monotonicOver reports whether scores only rise, or only fall, along ascending values.
func (s scoring) monotonicOver(values []number) bool {
	rises, falls := false, false
	for i := 1; i < len(values); i++ {
		order := s.of(values[i]).compare(s.of(values[i-1]))
		rises, falls = rises || order > 0, falls || order < 0
	}
	return !rises || !falls
}
