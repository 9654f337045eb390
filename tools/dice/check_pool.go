package dice

import (
	"cmp"
	"slices"
)

func (k *checker) checkPool(p *pool) facts {
	count, isWhole := k.checkWhole(p.count)
	if !isWhole || count.lo < 0 {
		return k.fail(badCount, p)
	}
	if k.dice += min(count.hi, maxDice+1) * k.repeats; k.dice > maxDice {
		return k.fail(tooManyDice, p)
	}
	// Most dice have no modifier but a keep, and their range needs no search.
	if sides, ok := p.sides.(*constant); ok && p.isPlain() && count.lo == count.hi && sides.value.isWhole() && (span{1, maxSides}).has(sides.value.n) {
		first, end := p.keep.window(count.lo)
		return facts{between(end-first, (end-first)*sides.value.n), true}
	}
	var total interval
	for i, sides := range k.sidesToTry(p, make([]int64, 0, 1)) {
		faces := p.faces(sides)
		stops := spans{faces}
		if p.own != nil {
			stops = p.ownFaces()
		}
		for _, t := range p.reroll {
			stops = stops.without(t.on(faces))
		}
		if len(stops) == 0 {
			return k.fail(endlessReroll, p)
		}
		var explodes spans
		if p.explode != nil {
			stops, explodes = stops.without(p.explode.on(faces)), stops.within(p.explode.on(faces))
		}
		if len(stops) == 0 {
			return k.fail(endlessExplosion, p)
		}
		totals := k.poolRange(p, count, stops, explodes)
		if i == 0 {
			total = totals
		}
		total = total.hull(totals)
	}
	if k.err != nil {
		return k.fail(k.err.Cause, p)
	}
	return facts{total, true}
}

func (p *pool) isPlain() bool {
	return p.own == nil && p.reroll == nil && p.explode == nil && p.clamp == span{-far, far} && !p.scoring.counts()
}

// sidesToTry lists the numbers of sides among which a pool's extremes lie.
func (k *checker) sidesToTry(p *pool, room []int64) []int64 {
	if p.sides == nil {
		return append(room, fudgeSides)
	}
	sides, isWhole := k.checkWhole(p.sides)
	switch {
	case !isWhole || sides.lo < 1:
		k.fail(badSides, p.sides)
		return nil
	case sides.hi > maxSides:
		k.fail(tooManySides, p.sides)
		return nil
	case sides.lo == sides.hi:
		return append(room, sides.lo)
	}
	possible := spans{sides}
	if values := k.values(p.sides); values != nil {
		possible = nil
		for _, value := range values {
			possible = append(possible, span{value.n, value.n})
		}
	}
	// A die changes its nature only as its sides pass a number in its modifiers. The
	// default tests and penetration each move that by one.
	thresholds := []int64{2}
	for _, t := range slices.Concat(p.reroll, []test{*cmp.Or(p.explode, &test{})}) {
		thresholds = append(thresholds, t.value, t.value+1)
	}
	for _, t := range p.scoring.thresholds() {
		thresholds = append(thresholds, t, t+2)
	}
	return union(possible).landmarks(thresholds)
}

// keptRange is how many dice stay, in pools of these sizes. That number rises,
// levels off and falls, so its extremes lie at the ends and the corners.
func (k keep) keptRange(sizes span) interval {
	kept := span{far, 0}
	for _, size := range [...]int64{sizes.lo, sizes.hi, k.lowest + k.dropHighest, k.highest + k.dropLowest} {
		first, end := k.window(sizes.nearest(size))
		kept = span{min(kept.lo, end-first), max(kept.hi, end-first)}
	}
	return between(kept.lo, kept.hi)
}

// scoreRange is what one die that shows any of these values adds to the total.
func (p *pool) scoreRange(values spans) interval {
	if !p.scoring.counts() {
		ends := values.hull()
		return between(p.clamp.nearest(ends.lo), p.clamp.nearest(ends.hi))
	}
	return p.scoring.rangeOver(p.landmarks(values))
}

func (p *pool) landmarks(values spans) (picked []number) {
	for _, value := range values.clamped(p.clamp).landmarks(p.scoring.thresholds()) {
		picked = append(picked, whole(value))
	}
	return picked
}

// The throws of an exploding die are of four kinds: its first or an extra one,
// which stops the chain or goes on.
const (
	firstStops = iota
	firstGoesOn
	extraStops
	extraGoesOn
	throwKinds
)

func (k *checker) poolRange(p *pool, count span, stops, explodes spans) interval {
	if len(explodes) == 0 {
		return p.scoreRange(stops).times(p.keep.keptRange(count))
	}
	throws := [throwKinds]spans{stops, explodes, stops.shifted(-p.penalty()), explodes.shifted(-p.penalty())}
	if p.compound {
		return p.scoreRange(k.compoundValues(p, throws)).times(p.keep.keptRange(count))
	}
	if p.keep == keepAll() {
		extras := p.scoreRange(throws[extraGoesOn]).times(between(0, far))
		exploded := p.scoreRange(throws[firstGoesOn]).plus(extras).plus(p.scoreRange(throws[extraStops]))
		return p.scoreRange(stops).hull(exploded).times(between(count.lo, count.hi))
	}
	return k.explodedKeepRange(p, count, throws)
}

// compoundValues holds every sum that a compounding die can show. Gaps among them
// matter only to a count, and are followed through the first explosions.
func (k *checker) compoundValues(p *pool, throws [throwKinds]spans) spans {
	const explosionsFollowed = 64
	values, pending := throws[firstStops], throws[firstGoesOn]
	for range explosionsFollowed {
		sums := len(values) + len(pending)*(len(throws[extraStops])+len(throws[extraGoesOn]))
		if !p.scoring.counts() || !k.spend(int64(stepEffort*sums)) {
			break
		}
		values, pending = union(values, pending.plus(throws[extraStops])), pending.plus(throws[extraGoesOn])
	}
	rest, extra := spans{pending.hull()}.plus(spans{throws[extraStops].hull()}), throws[extraGoesOn].hull()
	if extra.lo < 0 {
		rest[0].lo = -far
	}
	if extra.hi > 0 {
		rest[0].hi = far
	}
	return union(values, rest)
}

// explodedKeepRange covers dice that explode into separate dice, which are then
// ranked. If scores follow values, the extremes have every throw at one end of its
// kind, and it tries each number of explosions that could make a difference.
func (k *checker) explodedKeepRange(p *pool, count span, throws [throwKinds]spans) interval {
	all, kept := union(throws[:]...), p.keep.keptRange(span{count.lo, far})
	scores := p.scoreRange(all)
	extras := 1 + p.keep.dropHighest + p.keep.dropLowest
	for _, limit := range []int64{p.keep.highest, p.keep.lowest} {
		if limit < far {
			extras += limit
		}
	}
	chains := 1 + p.penalty()*count.hi // without penetration, it does not matter which dice exploded
	tries := (count.hi - count.lo + 1) * chains * (min(extras, checkBudget) + 1)
	largest := max(scores.hi.value.n, -scores.lo.value.n)
	if largest > maxSides || !p.scoring.monotonicOver(p.landmarks(all)) || !k.spend(2*stepEffort*tries) {
		return scores.times(kept)
	}
	totals := span{far, -far}
	for _, end := range []func(span) int64{func(s span) int64 { return s.lo }, func(s span) int64 { return s.hi }} {
		var values [throwKinds]int64
		for kind, faces := range throws {
			values[kind] = p.clamp.nearest(end(faces.hull()))
		}
		try := func(counts [throwKinds]int64) {
			total := p.keptTotal(values, counts)
			totals = span{min(totals.lo, total), max(totals.hi, total)}
		}
		for dice := count.lo; dice <= count.hi; dice++ {
			try([throwKinds]int64{firstStops: dice})
			for exploded := int64(1); exploded <= min(dice, chains); exploded++ {
				for extra := range extras + 1 {
					try([throwKinds]int64{dice - exploded, exploded, exploded, extra})
				}
			}
		}
	}
	result := between(totals.lo, totals.hi)
	if kept.hi.infinite && count.hi > 0 {
		return result.plus(p.scoreRange(throws[extraGoesOn]).times(between(0, far)))
	}
	return result
}

// keptTotal scores a pool that has so many dice of each of four values.
func (p *pool) keptTotal(values, counts [throwKinds]int64) (total int64) {
	order := [throwKinds]int{0, 1, 2, 3}
	slices.SortFunc(order[:], func(a, b int) int { return cmp.Compare(values[a], values[b]) })
	first, end := p.keep.window(counts[0] + counts[1] + counts[2] + counts[3])
	var rank int64
	for _, kind := range order {
		total += p.scoring.ofWhole(values[kind]) * max(0, min(end, rank+counts[kind])-max(first, rank))
		rank += counts[kind]
	}
	return total
}
