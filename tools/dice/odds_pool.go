package dice

import "slices"

// ofPool mixes the odds for each number of sides and each count that can come up.
func (c *calculator) ofPool(p *pool) distribution {
	counts, sides := c.distributionOf(p.count), distribution{{whole(fudgeSides), 1}}
	if p.sides != nil {
		sides = c.distributionOf(p.sides)
	}
	if c.exhausted() {
		return nil
	}
	var mixed lattice
	for _, s := range sides {
		c.floor = underflow
		stops, explodes := c.throwOdds(p, s.value.n)
		if len(explodes.p) > 0 || s.value.n*counts[len(counts)-1].value.n > largePool {
			c.floor, c.lossy = negligible, true
		}
		totalOf := c.poolOdds(p, [throwKinds]lattice{stops, explodes, stops.shifted(-p.penalty()), explodes.shifted(-p.penalty())})
		for _, count := range counts {
			if !c.spend(pairEffort) {
				return nil
			}
			c.accumulate(&mixed, totalOf(count.value.n), s.p*count.p)
		}
	}
	return c.listed(mixed, 1)
}

// throwOdds is one throw after its rerolls, split into the faces that stand and
// those that explode.
func (c *calculator) throwOdds(p *pool, sides int64) (stops, explodes lattice) {
	faces := p.faces(sides)
	stops = c.newLattice(faces.lo, faces.hi)
	if p.explode != nil {
		explodes = c.newLattice(faces.lo, faces.hi)
	}
	if !c.spend(min(len(stops.p)*2*testEffort*(2+len(p.reroll)+len(p.rerollOnce)), oddsBudget+1)) {
		return lattice{}, lattice{}
	}
	if p.own != nil && !c.spend(stepEffort*len(stops.p)) {
		return lattice{}, lattice{}
	}
	var ways, waysToReroll float64
	for face := faces.lo; face <= faces.hi; face++ {
		if anyPasses(p.reroll, face, faces) {
			continue
		}
		weight := 1.0
		if p.mostlyBlank && face == 0 {
			weight = 4
		} else if p.own != nil {
			first, _ := slices.BinarySearch(p.own, face)
			end, _ := slices.BinarySearch(p.own, face+1)
			weight = float64(end - first)
		}
		stops.p[face-faces.lo], ways = weight, ways+weight
		if anyPasses(p.rerollOnce, face, faces) {
			waysToReroll += weight
		}
	}
	for face, weight := range stops.all() {
		// A face comes up on the second throw, or stands on the first.
		chances := waysToReroll
		if !anyPasses(p.rerollOnce, face, faces) {
			chances += ways
		}
		i := face - faces.lo
		stops.p[i] = weight * chances / (ways * ways)
		if p.explodesOn(face, faces) {
			stops.p[i], explodes.p[i] = 0, stops.p[i]
		}
	}
	return stops.trimmed(underflow), explodes.trimmed(underflow)
}

// poolOdds returns the pool's total as a function of its count, to be called with
// ascending counts.
func (c *calculator) poolOdds(p *pool, throws [throwKinds]lattice) func(count int64) lattice {
	if p.compound {
		throws = [throwKinds]lattice{firstStops: c.chain(throws)}
	}
	for kind := range throws {
		if p.clamp != (span{-far, far}) {
			throws[kind] = c.regrouped(throws[kind], p.clamp.nearest)
		}
		if p.scoring.counts() && p.keep == keepAll() {
			throws[kind] = c.regrouped(throws[kind], p.scoring.ofWhole)
		}
	}
	if p.keep != keepAll() {
		return func(count int64) lattice {
			return c.ranked(throws[:], c.hands(int(count), throws, p.penetrate), p.keep, p.scoring.ofWhole)
		}
	}
	die, total, rolled := c.chain(throws), certain(0), int64(0)
	return func(count int64) lattice {
		total, rolled = c.plusDice(total, die, count-rolled), count
		return total
	}
}

// chain is the sum of one die and all that explodes from it.
func (c *calculator) chain(throws [throwKinds]lattice) (sum lattice) {
	c.accumulate(&sum, throws[firstStops], 1)
	for pending := throws[firstGoesOn]; len(pending.p) > 0; pending = c.convolve(pending, throws[extraGoesOn]) {
		c.accumulate(&sum, c.convolve(pending, throws[extraStops]), 1)
	}
	return sum.trimmed(underflow)
}

// hands lists how many throws of each kind a pool can end up with.
func (c *calculator) hands(count int, throws [throwKinds]lattice, penetrate bool) (hands []hand) {
	stop, goOn := throws[firstStops].mass(), throws[firstGoesOn].mass()
	// Each of these is the chance of so many explosions before all the chains stop.
	explosions := func(chains int) lattice {
		var one lattice
		for p := stop; p > c.floor && c.spend(stepEffort); p *= goOn {
			one.p = append(one.p, p)
		}
		return c.plusDice(certain(0), one, int64(chains))
	}
	if goOn == 0 {
		return []hand{{[]int{count, 0, 0, 0}, 1}}
	}
	if !penetrate {
		for extra, p := range explosions(count).all() {
			hands = append(hands, hand{[]int{count, int(extra), 0, 0}, p})
		}
		return hands
	}
	for exploded, chance := range c.binomial(count, goOn, stop).all() {
		for extra, p := range explosions(int(exploded)).all() {
			if chance*p > c.floor && c.spend(outcomeEffort*throwKinds) {
				hands = append(hands, hand{[]int{count - int(exploded), int(exploded), int(exploded), int(extra)}, chance * p})
			}
		}
	}
	return hands
}
