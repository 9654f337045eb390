package dice

import (
	"cmp"
	"slices"
)

// applyRules makes a statement's phrases into modifiers. One that has no dice to act on stays a label, with a note.
func (p *parser) applyRules(s *statement, end int) {
	pools := withoutSizingDice(p.poolsFrom(s.at))
	typed := make([]pool, len(pools)) // as they were before any phrase
	for i, dice := range pools {
		typed[i] = *dice
	}
	var last kind
	for _, r := range p.rules {
		if r.at < s.at || r.at >= end {
			continue
		}
		if r.goesOn && last&(dropLowest|dropHighest) != 0 { // "drop lowest and highest"
			r.kind = map[kind]kind{keepHighest: dropHighest, keepLowest: dropLowest}[r.kind]
		}
		last = r.kind
		var outcome ruleOutcome
		switch {
		case r.kind == letterX:
			outcome = p.repeatBy(r, s)
		case r.advantage:
			outcome = p.giveAdvantage(r, pools, typed)
		case r.kind&anyKeep != 0:
			outcome = p.keepBy(r, s.value, pools, typed)
		default:
			outcome = throwBy(r, pools, typed)
		}
		if outcome != applied {
			p.addTrailing(r.at, r.end)
		}
		if outcome == unusable {
			p.note(wordsUnused, r.at, r.end, p.rollTwiceHint(r, pools))
		}
	}
}

// withoutSizingDice leaves out the dice that only give others their count or sides, as the d4 of "(1d4)d6" does.
func withoutSizingDice(pools []*pool) []*pool {
	sizing := map[*pool]bool{}
	mark := func(n node) {
		if dice, ok := n.(*pool); ok {
			sizing[dice] = true
		}
	}
	for _, dice := range pools {
		walkTree(dice.count, mark)
		walkTree(dice.sides, mark)
	}
	return slices.DeleteFunc(pools, func(dice *pool) bool { return sizing[dice] })
}

type ruleOutcome int

const (
	applied     ruleOutcome = iota
	alreadySaid             // the notation says the same, as in "2d20kh1 advantage"
	unusable
)

func saidIf(same bool) ruleOutcome {
	if same {
		return alreadySaid
	}
	return unusable
}

// poolsFrom lists the pools that have been read from an index on, left to right.
func (p *parser) poolsFrom(start int) (pools []*pool) {
	for dice := p.lastPool; dice != nil && dice.at >= start; dice = dice.earlier {
		pools = append(pools, dice)
	}
	slices.SortStableFunc(pools, func(a, b *pool) int { return a.at - b.at })
	return pools
}

func (p *parser) repeatBy(r wordRule, s *statement) ruleOutcome {
	if s.repeats > 1 || !r.leads && isFixed(s.value) {
		return saidIf(int64(s.repeats) == r.count)
	}
	if r.count < 1 || r.count > maxRepeats {
		p.fail(badRepeats, token{at: r.at, end: r.end})
		return applied
	}
	s.repeats = int(r.count)
	return applied
}

// giveAdvantage rolls a single d20 twice, or else the first single die.
func (p *parser) giveAdvantage(r wordRule, pools []*pool, typed []pool) ruleOutcome {
	wanted := keepAll()
	wanted.add(r.kind, 1)
	isCandidate := func(dice *pool) bool {
		count, isFixed := dice.fixedCount()
		return isFixed && count == 1 && r.leads == (dice.at >= r.at)
	}
	isD20 := func(dice *pool) bool {
		sides, isFixed := dice.sides.(*constant)
		return isFixed && sides.value == whole(20) && isCandidate(dice)
	}
	hasD20 := slices.ContainsFunc(pools, isD20)
	for i, dice := range pools {
		count, _ := dice.fixedCount()
		if typed[i].keep != keepAll() {
			first, _ := typed[i].keep.window(count)
			wantedFirst, _ := wanted.window(count)
			return saidIf(first == wantedFirst)
		}
		if !isCandidate(dice) || hasD20 && !isD20(dice) {
			continue
		}
		// An exploded die competes with its whole sum.
		dice.count, dice.keep, dice.compound = p.constant(token{at: dice.at}, whole(2)), wanted, dice.explode != nil
		return applied
	}
	return unusable
}

// rollTwiceHint spells advantage for what has no single die: "2d20 adv", or the better of two totals.
func (p *parser) rollTwiceHint(r wordRule, pools []*pool) string {
	if !r.advantage || len(pools) != 1 || pools[0].firstModifier != pools[0].endToken || pools[0].keep != keepAll() || r.leads {
		return ""
	}
	from, to := pools[0].at, p.tokens[pools[0].endToken-1].end
	if to > r.at {
		return ""
	}
	dice, modifier := p.text(from, to), map[kind]string{keepHighest: "kh1", keepLowest: "kl1"}[r.kind]
	if string(p.plain[from:to]) != "2d20" {
		dice = "{" + dice + ", " + dice + "}"
	}
	return p.edited(change{from, to, dice + modifier}, change{r.at, r.end, ""})
}

// keepBy ranks a group, or else the nearest dice before the phrase that are several.
func (p *parser) keepBy(r wordRule, root node, pools []*pool, typed []pool) ruleOutcome {
	var ranked *group
	walkTree(root, func(n node) {
		if g, isGroup := n.(*group); isGroup && len(g.members) > 1 && g.members[len(g.members)-1].place() < r.at && ranked == nil {
			ranked = g
		}
	})
	if ranked != nil {
		after := slices.IndexFunc(p.tokens, func(t token) bool { return t.at > r.at || t.is(endOfText) })
		if p.tokens[after-1].is(closeCurly) || ranked.keep != keepAll() {
			return addKeep(&ranked.keep, ranked.keep, r, int64(len(ranked.members)))
		}
	}
	for i, dice := range slices.Backward(pools) {
		count, isFixed := dice.fixedCount()
		if dice.at > r.at || isFixed && count < 2 {
			continue
		}
		outcome := addKeep(&dice.keep, typed[i].keep, r, count)
		if outcome == applied && len(pools) > 1 && pools[1].at < r.at {
			p.note(rankedAlone, dice.at, p.tokens[dice.firstModifier-1].end, p.rankTogetherHint(r, pools))
		}
		return outcome
	}
	if len(pools) > 1 {
		p.addTrailing(r.at, r.end)
		p.note(wordsUnused, r.at, r.end, p.rankTogetherHint(r, pools))
		return applied
	}
	return unusable
}

func addKeep(k *keep, typed keep, r wordRule, size int64) ruleOutcome {
	if typed == keepAll() {
		k.add(r.kind, r.count)
		return applied
	}
	said := keepAll()
	said.add(r.kind, r.count)
	first, end := typed.window(size)
	saidFirst, saidEnd := said.window(size)
	return saidIf(first == saidFirst && end == saidEnd)
}

func (p *parser) rankTogetherHint(r wordRule, pools []*pool) string {
	if to := p.tokens[pools[len(pools)-1].endToken-1].end; to <= r.at {
		if members := p.eachDieApart(pools[0].at, to); members != "" {
			spelling := map[kind]string{keepHighest: "kh", keepLowest: "kl", dropHighest: "dh", dropLowest: "dl"}[r.kind]
			return p.edited(change{pools[0].at, to, members + spelling + figure(r.count).Text}, change{r.at, r.end, ""})
		}
	}
	return ""
}

// throwBy gives a reroll or an explosion to all the dice before the phrase that have none, or to those it leads.
func throwBy(r wordRule, pools []*pool, typed []pool) ruleOutcome {
	outcome := unusable
	for i, dice := range pools {
		if r.leads == (dice.at < r.at) {
			continue
		}
		switch rerolls := slices.Concat(typed[i].reroll, typed[i].rerollOnce); {
		case r.kind == explode && dice.explode != nil, r.kind != explode && rerolls != nil:
			return min(outcome, saidIf(typed[i].throwsAs(r, rerolls)))
		case r.kind == explode:
			run, isRun := dice.asOneTest(r.tests)
			if !isRun {
				return outcome
			}
			// After advantage, an exploded die competes with its whole sum.
			dice.explode, dice.compound = &run, dice.count != typed[i].count
		case r.kind == reroll:
			dice.reroll = append(dice.reroll, r.tests...)
		default:
			dice.rerollOnce = append(dice.rerollOnce, r.tests...)
		}
		if outcome = applied; r.leads {
			break
		}
	}
	return outcome
}

// throwsAs reports whether a pool's own modifiers pick the faces that a phrase does.
func (p *pool) throwsAs(r wordRule, rerolls []test) bool {
	if r.kind == explode {
		if p.explode == nil {
			return false
		}
		rerolls = []test{*p.explode}
	}
	faces, isFixed := p.fixedFaces()
	return isFixed && slices.Equal(passing(rerolls, faces), passing(r.tests, faces))
}

// asOneTest makes "9s and 10s" on a d10 into "9 or more".
func (p *pool) asOneTest(tests []test) (one test, ok bool) {
	if len(tests) == 1 {
		return tests[0], true
	}
	faces, isFixed := p.fixedFaces()
	if !isFixed {
		return one, false
	}
	lowest := slices.MinFunc(tests, func(a, b test) int { return cmp.Compare(a.value, b.value) })
	one = test{comparison: atLeast, value: lowest.value}
	return one, slices.Equal(passing(tests, faces), passing([]test{one}, faces))
}

// fixedFaces lists a die's faces, unless its sides are rolled.
func (p *pool) fixedFaces() (faces spans, ok bool) {
	sides, isConstant := p.sides.(*constant)
	switch {
	case p.own != nil:
		return p.ownFaces(), true
	case p.sides == nil:
		return spans{p.faces(fudgeSides)}, true
	case isConstant && sides.value.isWhole() && sides.value.n > 0:
		return spans{p.faces(sides.value.n)}, true
	default:
		return nil, false
	}
}

// passing is the faces that pass any of the tests.
func passing(tests []test, faces spans) spans {
	var all spans
	for _, t := range tests {
		all = append(all, faces.within(t.on(faces.hull()))...)
	}
	return union(all)
}
