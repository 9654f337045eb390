package dice

import (
	"slices"

	"github.com/archdemon/archdemon/internal/work"
)

// distribution lists totals in ascending order, each with its chance.
type distribution []chance

type chance struct {
	value number
	p     float64
}

// calculator works out exact distributions until its budget is spent. From then
// on every step returns at once, with nothing.
type calculator struct {
	budget int
	shared *work.Budget // the request's
	cells  int          // how many have been made
	floor  float64      // underflow or negligible, for the pool in hand
	lossy  bool         // the node in hand has had outcomes dropped
	known  map[node]result
	// pinned holds the value that each named roll is supposed to have, for now.
	pinned map[node]number
	varies bool // the node in hand uses a name, so its odds cannot be kept
}

type result struct {
	totals distribution
	lossy  bool
}

func (c *calculator) exhausted() bool { return c.budget < 0 }

func (c *calculator) giveUp() { c.budget = -1 }

func (c *calculator) spend(units int) bool {
	if c.budget -= units; c.budget < 0 || !c.shared.Spend(units) {
		c.giveUp()
	}
	return !c.exhausted()
}

// everyValue lists all that a node can be, or is nil if that is not known for sure.
func (c *calculator) everyValue(n node) (values []number) {
	if known := c.resultOf(n); !known.lossy {
		for _, total := range known.totals {
			values = append(values, total.value)
		}
	}
	return values
}

func (c *calculator) distributionOf(n node) distribution { return c.resultOf(n).totals }

func (c *calculator) resultOf(n node) result {
	known, found := c.known[n]
	if !found && !c.exhausted() {
		outerLossy, outerVaries := c.lossy, c.varies
		c.lossy, c.varies = false, false
		totals := c.calculate(n)
		known = result{totals, c.lossy}
		varies := c.varies
		c.lossy, c.varies = outerLossy, outerVaries || varies
		if len(known.totals) == 0 || len(known.totals) > maxOutcomes || !c.spend(outcomeEffort*len(known.totals)) {
			c.giveUp()
			return result{}
		}
		// The product of two chances this small would vanish, and take its total with it.
		known.lossy = known.lossy || slices.ContainsFunc(known.totals, func(t chance) bool { return t.p < 1e-140 })
		if c.known == nil {
			c.known = map[node]result{}
		}
		if !varies {
			c.known[n] = known
		}
	}
	c.lossy = c.lossy || known.lossy
	return known
}

func (c *calculator) calculate(n node) distribution {
	switch n := n.(type) {
	case *variable:
		return c.ofName(n)
	case *aimed:
		return c.mixed(c.distributionOf(n.target), func(target number) distribution { return c.calculate(n.against(target)) })
	case *choice:
		return c.ofChoice(n)
	case *line:
		return c.ofLine(n.statements)
	case *operation:
		return c.ofOperation(n)
	case *pool:
		return c.ofPool(n)
	case *group:
		return c.ofGroup(n)
	default:
		return distribution{{n.(*constant).value, 1}}
	}
}

func (c *calculator) ofOperation(o *operation) distribution {
	totals := c.distributionOf(o.operands[0])
	if len(o.operands) == 1 {
		return c.mapped(totals, o.applyUnary)
	}
	for _, operand := range o.operands[1:] {
		switch other := c.distributionOf(operand); o.kind {
		case plus:
			totals = c.sum(totals, other)
		case minus:
			totals = c.sum(totals, c.mapped(other, number.negated))
		case minOf, maxOf:
			totals = c.extreme(totals, other, o.kind == maxOf)
		case times, divided:
			totals = c.paired(totals, other, o.apply)
		default:
			differences := c.sum(totals, c.mapped(other, number.negated))
			totals = c.mapped(differences, func(difference number) number { return o.truthOf(difference.sign()) })
		}
	}
	return totals
}

func (c *calculator) mapped(a distribution, f func(number) number) distribution {
	return c.paired(a, distribution{{whole(0), 1}}, func(x, _ number) (number, bool) { return f(x), true })
}

// paired tries every pair of totals. It is the slow way, for when there is no other.
func (c *calculator) paired(a, b distribution, combine func(x, y number) (number, bool)) (totals distribution) {
	if !c.spend(pairEffort * min(len(a)*len(b), oddsBudget/pairEffort+1)) {
		return nil
	}
	places := map[number]int{}
	for _, x := range a {
		for _, y := range b {
			value, defined := combine(x.value, y.value)
			if !defined || len(totals) > maxOutcomes || !c.spend(x.value.effort()+y.value.effort()+value.effort()) {
				c.giveUp()
				return nil
			}
			if place, seen := places[value]; seen {
				totals[place].p += x.p * y.p
			} else if p := x.p * y.p; p > 0 {
				places[value], totals = len(totals), append(totals, chance{value, p})
			}
		}
	}
	slices.SortFunc(totals, func(x, y chance) int { return c.compare(x.value, y.value) })
	return totals
}

// compare charges for the rare comparison that needs big numbers.
func (c *calculator) compare(a, b number) int {
	if _, _, _, fits := overCommon(a, b); !fits && !c.spend(20*stepEffort+a.effort()+b.effort()) {
		return 0
	}
	return a.compare(b)
}

func (c *calculator) sum(a, b distribution) distribution {
	if len(a) == 1 && len(b) == 1 && c.spend(stepEffort+a[0].value.effort()+b[0].value.effort()) {
		return distribution{{a[0].value.plus(b[0].value), a[0].p * b[0].p}}
	}
	if scale, fits := commonScale(a, b); fits && a.isDense(scale) && b.isDense(scale) {
		c.floor = underflow
		return c.listed(c.convolve(c.scaled(a, scale), c.scaled(b, scale)), scale)
	}
	return c.paired(a, b, func(x, y number) (number, bool) { return x.plus(y), true })
}

// extreme is the greater or the lesser of two totals, in one pass over both.
func (c *calculator) extreme(a, b distribution, greater bool) (totals distribution) {
	if !greater {
		return c.mapped(c.extreme(c.mapped(a, number.negated), c.mapped(b, number.negated), true), number.negated)
	}
	var aBelow, bBelow float64
	for len(a)+len(b) > 0 && c.spend(stepEffort) {
		order := len(b) - len(a) // right once either has run out
		if len(a) > 0 && len(b) > 0 {
			order = c.compare(a[0].value, b[0].value)
		}
		var value number
		var aAt, bAt float64
		if order <= 0 {
			value, aAt, a = a[0].value, a[0].p, a[1:]
		}
		if order >= 0 {
			value, bAt, b = b[0].value, b[0].p, b[1:]
		}
		if p := aAt*(bBelow+bAt) + bAt*aBelow; p > 0 {
			totals = append(totals, chance{value, p})
		}
		aBelow, bBelow = aBelow+aAt, bBelow+bAt
	}
	return totals
}

// commonScale finds a factor that makes every total a whole number of modest size.
func commonScale(all ...distribution) (scale int64, fits bool) {
	scale = 1
	for _, totals := range all {
		for _, total := range totals {
			if d := total.value.d; d == 0 || d > maxSides {
				return 0, false
			} else if scale *= d / gcd(scale, d); scale > maxSides {
				return 0, false
			}
		}
	}
	for _, totals := range all {
		if len(totals) == 0 || max(-totals[0].value.float(), totals[len(totals)-1].value.float())*float64(scale) > maxValue {
			return 0, false
		}
	}
	return scale, true
}

func (a number) scaledBy(scale int64) int64 { return a.n * (scale / a.d) }

// isDense reports whether a lattice would be a better use of room than pairs.
func (a distribution) isDense(scale int64) bool {
	cells := a[len(a)-1].value.scaledBy(scale) - a[0].value.scaledBy(scale)
	return cells < min(100*int64(len(a)), maxCells/2)
}

func (c *calculator) scaled(a distribution, scale int64) lattice {
	l := c.newLattice(a[0].value.scaledBy(scale), a[len(a)-1].value.scaledBy(scale))
	if !c.exhausted() {
		for _, total := range a {
			l.p[total.value.scaledBy(scale)-l.first] = total.p
		}
	}
	return l
}

func (c *calculator) listed(l lattice, scale int64) (totals distribution) {
	for value, p := range l.all() {
		if len(totals) > maxOutcomes {
			break
		}
		totals = append(totals, chance{fraction(value, scale), p})
	}
	return totals
}
