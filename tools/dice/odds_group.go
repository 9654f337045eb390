package dice

import "slices"

func (c *calculator) ofGroup(g *group) distribution {
	members := make([]distribution, len(g.members))
	for i, member := range g.members {
		members[i] = c.distributionOf(member)
	}
	if g.keep == keepAll() {
		totals := distribution{{whole(0), 1}}
		for _, member := range members {
			totals = c.sum(totals, c.mapped(member, g.scoring.of))
		}
		return totals
	}
	scale, fits := commonScale(members...)
	if !fits || slices.ContainsFunc(members, func(member distribution) bool { return !member.isDense(scale) }) {
		return c.enumerated(g, members)
	}
	// Members with the same odds are one kind of die, which keeps the states few.
	var kinds []lattice
	var seen []distribution
	var counts []int
	for _, member := range members {
		kind := slices.IndexFunc(seen, func(other distribution) bool { return slices.Equal(other, member) })
		if kind < 0 {
			kind, seen, kinds, counts = len(seen), append(seen, member), append(kinds, c.scaled(member, scale)), append(counts, 0)
		}
		counts[kind]++
	}
	c.floor = underflow
	if !g.scoring.counts() {
		return c.listed(c.ranked(kinds, []hand{{counts, 1}}, g.keep, g.scoring.ofWhole), scale)
	}
	score := func(value int64) int64 { return g.scoring.of(fraction(value, scale)).n }
	return c.listed(c.ranked(kinds, []hand{{counts, 1}}, g.keep, score), 1)
}

// enumerated tries every combination of totals, for members too spread out for a lattice.
func (c *calculator) enumerated(g *group, members []distribution) distribution {
	combinations := 1
	for _, member := range members {
		combinations = min(combinations*len(member), maxOutcomes+1)
	}
	if combinations > maxOutcomes || !c.spend(min(combinations*len(members), oddsBudget/stepEffort)*3*stepEffort) {
		c.giveUp()
		return nil
	}
	all, totals := make(distribution, combinations), make([]number, len(members))
	for i := range all {
		all[i] = chance{whole(0), 1}
		for m, digits := 0, i; m < len(members); m, digits = m+1, digits/len(members[m]) {
			picked := members[m][digits%len(members[m])]
			totals[m], all[i].p = picked.value, all[i].p*picked.p
		}
		slices.SortFunc(totals, c.compare)
		first, end := g.keep.window(int64(len(totals)))
		for _, total := range totals[first:end] {
			if all[i].value = all[i].value.plus(g.scoring.of(total)); !c.spend(stepEffort + all[i].value.effort()) {
				return nil
			}
		}
	}
	return c.mapped(all, func(total number) number { return total })
}
