package dice

import "slices"

// Rolling, checking and working out what names and conditions tie together.

func (r *roller) rollResults(l *line) (rolls []Roll) {
	several := slices.IndexFunc(l.statements, (*statement).isResult) < len(l.statements)-1
	var named []Named
	part := 0
	for _, s := range l.statements {
		if !s.isResult() {
			before := len(r.dice)
			total := r.rollNamed(s)
			named = append(named, Named{s.name, total.float(), len(r.dice) - before})
			continue
		}
		for range s.repeats {
			roll := r.result(s.value)
			if roll.Part, roll.Named, named = part, named, nil; several {
				roll.Text = s.text
			}
			rolls = append(rolls, roll)
		}
		part++
	}
	return rolls
}

// rollLast rolls only what the last result needs.
func (r *roller) rollLast(l *line) number {
	for _, s := range l.statements {
		if s.needs > 0 {
			r.rollNamed(s)
		}
	}
	return r.roll(l.last())
}

func (l *line) last() node { return l.statements[len(l.statements)-1].value }

func (r *roller) rollNamed(s *statement) number {
	value := r.roll(s.value)
	if !value.isSmall() {
		value = r.fail(tooFine, s.value) // each name could square the one before
	}
	if r.named == nil {
		r.named = map[node]number{}
	}
	r.named[s.value] = value
	return value
}

func isConditional(root node) (found bool) {
	walkTree(root, func(n node) {
		switch n.(type) {
		case *line, *choice, *aimed:
			found = true
		}
	})
	return found
}

// ofLine supposes each value of each named roll in turn. One that is used only once is like any other dice.
func (c *calculator) ofLine(statements []*statement) distribution {
	i := slices.IndexFunc(statements, func(s *statement) bool { return s.needs > 1 })
	if i < 0 {
		return c.distributionOf(statements[len(statements)-1].value)
	}
	named := statements[i].value
	defer c.unpin(named)
	return c.mixed(c.distributionOf(named), func(value number) distribution {
		if c.pin(named, value); !value.isSmall() {
			c.giveUp()
		}
		return c.ofLine(statements[i+1:])
	})
}

func (c *calculator) pin(named node, value number) {
	if c.pinned == nil {
		c.pinned = map[node]number{}
	}
	c.pinned[named] = value
}

func (c *calculator) unpin(named node) { delete(c.pinned, named) }

func (c *calculator) ofName(v *variable) distribution {
	c.varies = true
	if value, isPinned := c.pinned[v.roll]; isPinned {
		return distribution{{value, 1}}
	}
	return c.distributionOf(v.roll)
}

func (c *calculator) ofChoice(n *choice) distribution {
	return c.mixed(c.distributionOf(n.condition), func(truth number) distribution {
		if truth == whole(0) {
			return c.distributionOf(n.no)
		}
		return c.distributionOf(n.yes)
	})
}

// mixed weighs the odds that follow from each case by the chance of that case.
func (c *calculator) mixed(cases distribution, given func(number) distribution) (totals distribution) {
	if len(cases) == 1 && c.spend(pairEffort) {
		return given(cases[0].value)
	}
	places := map[number]int{}
	for _, one := range cases {
		following := given(one.value)
		if len(totals) > maxOutcomes || !c.spend(pairEffort*(1+len(following))) {
			c.giveUp()
			return nil
		}
		for _, total := range following {
			if place, seen := places[total.value]; seen {
				totals[place].p += one.p * total.p
			} else if p := one.p * total.p; p > 0 {
				places[total.value], totals = len(totals), append(totals, chance{total.value, p})
			}
		}
	}
	slices.SortFunc(totals, func(x, y chance) int { return c.compare(x.value, y.value) })
	return totals
}

// checkLine checks every statement, and returns what is certain of the last.
func (k *checker) checkLine(statements []*statement, size int) (last facts) {
	for i, s := range statements {
		k.repeats *= int64(s.repeats)
		last = k.check(s.value)
		k.repeats /= int64(s.repeats)
		if s.isResult() {
			continue
		}
		if !last.lo.value.isSmall() || !last.hi.value.isSmall() {
			return k.fail(tooFine, s.value)
		}
		if k.named == nil {
			k.named = map[node]facts{}
		}
		k.named[s.value] = last
		if s.uses > 1 && last.lo != last.hi && k.budget > size*stepEffort {
			if values := k.values(s.value); values != nil && k.spend(int64(len(values)*size*stepEffort)) {
				return k.checkEachValue(s.value, values, statements[i+1:], size)
			}
		}
	}
	return last
}

// checkEachValue lets a condition guard its branches, as in "a = d6; if a > 3 then (a-3)d6".
func (k *checker) checkEachValue(named node, values []number, rest []*statement, size int) (all facts) {
	defer k.calculator.unpin(named)
	diceBefore, mostDice := k.dice, k.dice
	for i, value := range values {
		if !value.isSmall() {
			return k.fail(tooFine, named)
		}
		k.calculator.pin(named, value)
		k.named[named], k.dice = facts{exactly(value), value.isWhole()}, diceBefore
		f := k.checkLine(rest, size)
		if i == 0 {
			all = f
		}
		all, mostDice = all.or(f), max(mostDice, k.dice)
	}
	k.dice = mostDice
	return all
}

func (f facts) or(other facts) facts { return facts{f.hull(other.interval), f.whole && other.whole} }

// checkChoice leaves out a branch that cannot be taken.
func (k *checker) checkChoice(c *choice) facts {
	switch truth := k.check(c.condition); {
	case truth.hi.value == whole(0):
		return k.check(c.no)
	case truth.lo.value == whole(1):
		return k.check(c.yes)
	default:
		return k.check(c.yes).or(k.check(c.no))
	}
}

// truthOver is the range of a comparison whose sides differ by this much.
func (o *operation) truthOver(difference interval) interval {
	truth := exactly(o.truthOf(difference.hi.value.sign()))
	for sign := difference.lo.value.sign(); sign < difference.hi.value.sign(); sign++ {
		truth = truth.hull(exactly(o.truthOf(sign)))
	}
	return truth
}

// checkAimed allows for any target: all that is kept may pass, or none.
func (k *checker) checkAimed(a *aimed) facts {
	k.check(a.target)
	most := k.check(a.with(test{comparison: atLeast, value: -far})).hi
	if scoringOf(a).failure != nil {
		return facts{interval{most.negated(), most}, true}
	}
	return facts{interval{finite(whole(0)), most}, true}
}
