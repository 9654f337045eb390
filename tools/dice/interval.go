package dice

import "cmp"

// bound is one end of an interval.
type bound struct {
	value    number // for an infinite bound, 1 or -1
	infinite bool
	// open means approached and never reached, as 1/1d6! approaches zero.
	open bool
}

func finite(value number) bound { return bound{value: value} }

// boundAt reads values near far as infinite.
func boundAt(value int64) bound {
	if max(value, -value) > far/2 {
		return bound{value: whole(int64(cmp.Compare(value, 0))), infinite: true}
	}
	return finite(whole(value))
}

func (a bound) compare(b bound) int {
	switch {
	case a.infinite == b.infinite:
		return a.value.compare(b.value)
	case a.infinite:
		return a.value.sign()
	default:
		return -b.value.sign()
	}
}

func (a bound) negated() bound {
	a.value = a.value.negated()
	return a
}

// plus needs two lower bounds, or two upper ones.
func (a bound) plus(b bound) bound {
	if a.infinite {
		return a
	}
	if b.infinite {
		return b
	}
	return bound{value: a.value.plus(b.value), open: a.open || b.open}
}

func (a bound) times(b bound) bound {
	zero := finite(whole(0))
	if a == zero || b == zero {
		return zero
	}
	if sign := a.value.sign() * b.value.sign(); sign != 0 && (a.infinite || b.infinite) {
		return boundAt(int64(sign) * far)
	}
	return bound{value: a.value.times(b.value), open: a.open || b.open}
}

// inverse needs the sign of the interval, to tell which infinity lies past zero.
func (a bound) inverse(sign int) bound {
	switch {
	case a.infinite:
		return bound{value: whole(0), open: true}
	case a.value.sign() == 0:
		return boundAt(int64(sign) * far)
	default:
		return bound{value: a.value.inverse(), open: a.open}
	}
}

// interval holds all the values that an expression can take. Its operands never
// share a die, so arithmetic on their ends gives its true ends.
type interval struct{ lo, hi bound }

func exactly(value number) interval { return interval{finite(value), finite(value)} }

func between(lo, hi int64) interval { return interval{boundAt(lo), boundAt(hi)} }

// hull is the smallest interval that holds both.
func (a interval) hull(b interval) interval {
	if order := b.lo.compare(a.lo); order < 0 || order == 0 && !b.lo.open {
		a.lo = b.lo
	}
	if order := b.hi.compare(a.hi); order > 0 || order == 0 && !b.hi.open {
		a.hi = b.hi
	}
	return a
}

func (a interval) negated() interval { return interval{a.hi.negated(), a.lo.negated()} }

func (a interval) plus(b interval) interval { return interval{a.lo.plus(b.lo), a.hi.plus(b.hi)} }

func (a interval) times(b interval) interval {
	if a.lo.value.sign() > 0 && b.lo.value.sign() > 0 {
		return interval{a.lo.times(b.lo), a.hi.times(b.hi)}
	}
	corner := func(x, y bound) interval {
		product := x.times(y)
		return interval{product, product}
	}
	return corner(a.lo, b.lo).hull(corner(a.lo, b.hi)).hull(corner(a.hi, b.lo)).hull(corner(a.hi, b.hi))
}

// sign is 1 or -1 if every value has that sign, and otherwise 0.
func (a interval) sign() int {
	switch lo, hi := a.lo.value.sign(), a.hi.value.sign(); {
	case lo > 0 || lo == 0 && a.lo.open:
		return 1
	case hi < 0 || hi == 0 && a.hi.open:
		return -1
	default:
		return 0
	}
}

// inverse needs an interval without zero.
func (a interval) inverse() interval {
	return interval{a.hi.inverse(a.sign()), a.lo.inverse(a.sign())}
}

// greater is the interval of the greater of two values.
func (a interval) greater(b interval) interval {
	lo := a.lo
	if order := b.lo.compare(lo); order > 0 || order == 0 && b.lo.open {
		lo = b.lo
	}
	return interval{lo, a.hull(b).hi}
}

// rounded applies floor, ceil or round. These step only at whole numbers and
// halves, so an open end that lies on one is first moved a quarter inwards.
func (a interval) rounded(round func(number) number) interval {
	end := func(b bound, inwards int64) bound {
		if b.infinite {
			return b
		}
		if b.open && b.value.times(whole(2)).isWhole() {
			b.value = b.value.plus(fraction(inwards, 4))
		}
		return finite(round(b.value))
	}
	return interval{end(a.lo, 1), end(a.hi, -1)}
}
