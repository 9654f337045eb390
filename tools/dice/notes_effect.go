package dice

import (
	"slices"
	"strconv"
)

// Notes on modifiers that cannot do what they seem to.

func (p *parser) notePool(doubt Doubt, dice *pool, hint string) {
	p.note(doubt, dice.at, p.tokens[dice.endToken-1].end, hint)
}

func (p *parser) noteDeadModifiers(dice *pool) {
	faces, isFixed := dice.fixedFaces()
	if !isFixed {
		return
	}
	for _, t := range dice.reroll {
		if passing([]test{t}, faces) == nil {
			p.notePool(noEffect, dice, "")
		}
	}
	all, standing := faces.hull(), faces
	for _, t := range dice.reroll {
		standing = standing.without(t.on(all))
	}
	isDead := func(t test) bool { return standing.within(t.on(all)) == nil }
	clampIsDead := dice.clamp.lo > -far && dice.clamp.lo <= all.lo && !dice.penetrate || dice.clamp.hi < far && dice.clamp.hi >= all.hi
	if slices.ContainsFunc(dice.rerollOnce, isDead) || dice.explode != nil && isDead(*dice.explode) || clampIsDead && !dice.compound {
		p.notePool(noEffect, dice, "")
	}
	hasFixedTarget := !slices.ContainsFunc(p.tokens[dice.firstModifier:dice.endToken], func(t token) bool { return t.is(openRound | identifier) })
	if !dice.scoring.counts() || !hasFixedTarget || dice.compound || dice.penetrate || standing == nil {
		return
	}
	shown := union(standing.clamped(dice.clamp))
	switch passes := shown.within(dice.scoring.success.on(all)); {
	case passes == nil:
		p.notePool(nonePass, dice, p.testOfTotal(dice))
	case slices.Equal(passes, shown):
		p.notePool(allPass, dice, p.testOfTotal(dice))
	case dice.scoring.failure != nil && shown.without(dice.scoring.success.on(all)).within(dice.scoring.failure.on(all)) == nil:
		p.notePool(noEffect, dice, "")
	}
}

// testOfTotal offers "{3d6}<=12" for "3d6<=12", where the test ends its statement.
func (p *parser) testOfTotal(dice *pool) string {
	first, end := p.statementAround(dice.endToken - 1)
	comparison := p.tokens[end-2]
	if count, _ := dice.fixedCount(); end != dice.endToken || !comparison.is(anyComparison) || p.tokens[end-3].is(anyModifier&^anyKeep) || count == 1 && first == dice.firstToken {
		return ""
	}
	if p.tokens[first].is(naming) {
		first++
	} else if p.tokens[first+1].is(letterX) && !p.spaced(p.tokens[first+1]) && p.spaced(p.tokens[first+2]) {
		first += 2
	}
	if slices.ContainsFunc(p.tokens[first:end], func(t token) bool { return t.is(ifWord) }) {
		return ""
	}
	return p.edited(change{p.tokens[first].at, p.tokens[first].at, "{"}, change{p.tokens[end-3].end, p.tokens[end-3].end, "}"})
}

func (p *parser) noteKeeps(dice *pool) {
	count, isFixed := dice.fixedCount()
	if !isFixed || dice.keep == keepAll() || count == 0 {
		return
	}
	modifiers := p.tokens[dice.firstModifier:dice.endToken]
	if dice.explode != nil && !dice.compound {
		p.noteExplodedKeep(dice, modifiers)
		return
	}
	// Other tools rank again after each keep or drop.
	var typed []change
	low, high := int64(0), count
	for i, t := range modifiers {
		if !t.is(anyKeep) || i > 0 && modifiers[i-1].is(anyComparison|openRound) {
			continue
		}
		step, end, n := keepAll(), t.end, int64(1)
		if i+1 < len(modifiers) && modifiers[i+1].is(numeral) {
			end = modifiers[i+1].end
			n, _ = strconv.ParseInt(string(p.plain[modifiers[i+1].at:end]), 10, 64)
		}
		step.add(t.kind, n)
		first, last := step.window(high - low)
		low, high, typed = low+first, low+last, append(typed, change{t.at, end, ""})
	}
	switch first, end := dice.keep.window(count); {
	case len(typed) > 1 && low < high && (first != low || end != high):
		if low > 0 {
			typed[0].with = "dl" + figure(low).Text
		}
		if high < count {
			typed[0].with += "dh" + figure(count-high).Text
		}
		p.notePool(keepsAtOnce, dice, p.edited(typed...))
	case first == end:
		p.notePool(keepsNone, dice, "")
	case end-first == count && count == 1:
		// Some bots roll "d20kh" with advantage.
		p.notePool(keepsAll, dice, p.edit(dice.at, p.tokens[dice.firstToken+p.countTokens(dice)].at, "2"))
	case end-first == count:
		p.notePool(keepsAll, dice, "")
	}
}

// countTokens is the number of tokens before a pool's d.
func (p *parser) countTokens(dice *pool) int {
	return slices.IndexFunc(p.tokens[dice.firstToken:], func(t token) bool { return t.is(letterD | fudge) })
}

// noteExplodedKeep is about explosions that add dice of their own, which a keep then ranks.
func (p *parser) noteExplodedKeep(dice *pool, modifiers []token) {
	bang := slices.IndexFunc(modifiers, func(t token) bool { return t.is(explode) })
	kept := slices.IndexFunc(modifiers, func(t token) bool { return t.is(anyKeep) })
	hint, end := "", p.tokens[dice.endToken-1].end
	if bang >= 0 {
		hint = p.edit(modifiers[bang].at, modifiers[bang].end, "!!")
	} else if i := slices.IndexFunc(p.rules, func(r wordRule) bool { return r.kind == explode && r.at >= end }); i >= 0 && dice.explode.comparison == highestFace {
		hint = p.edited(change{end, end, "!!"}, change{p.rules[i].at, p.rules[i].end, ""})
	}
	faces, isFixed := dice.fixedFaces()
	onlyTop := isFixed && slices.Equal(passing([]test{*dice.explode}, faces), passing([]test{{comparison: highestFace}}, faces))
	if dice.keep.highest == 1 && onlyTop {
		p.notePool(explosionLost, dice, hint)
	} else if kept >= 0 && kept < bang {
		p.notePool(explodesFirst, dice, hint)
	}
}
