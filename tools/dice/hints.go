package dice

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// These failures guess at what was meant. Parse drops the guesses that do not work.

// failAfterSum explains a token that cannot follow a whole sum.
func (p *parser) failAfterSum() {
	switch t := p.peek(); {
	case t.is(stray):
		p.failStray()
	case p.text(t.at, t.end) == ".2" && p.previous().is(fudge):
		p.fail(unexpected, t, p.edit(t.at, t.end, ""))
	case t.is(numeral|letterD) && p.previous().is(numeral) && (p.next == 1 || p.tokens[p.next-2].is(separator)):
		p.fail(missingOperator, t, p.edit(p.previous().end, t.at, "x "), p.edit(t.at, t.at, "+")) // "6 4d6" repeats in some bots
	case t.is(openRound):
		p.fail(missingOperator, t, p.edit(t.at, t.at, "*"), p.edit(t.at, t.at, "+"))
	case t.is(numeral | identifier | openCurly | letterD | fudge | anyFunction):
		p.fail(missingOperator, t, p.edit(t.at, t.at, "+"))
	case t.is(closeRound | closeCurly):
		p.fail(unexpected, t, p.edit(t.at, t.end, ""))
	default:
		p.fail(unexpected, t)
	}
}

func (p *parser) failStray() {
	if t := p.peek(); p.err == nil {
		p.fail(unexpected, t, p.bracketWords(t.at))
	}
}

// failMisplaced explains a modifier after a value that has no dice of its own.
func (p *parser) failMisplaced(value token) {
	modifier, valueEnd := p.peek(), p.previous()
	if modifier.is(anyCount) && p.ahead(2).is(plus|minus|times|divided|letterD) {
		p.fail(misplaced, modifier) // the other side is a sum too, and braces would change it
		return
	}
	if modifier.is(anyCount) {
		sum := p.text(p.sumStart, valueEnd.end)
		if value.is(openRound) && value.at == p.sumStart {
			sum = p.text(value.end, valueEnd.at)
		}
		p.fail(misplaced, modifier, p.edit(p.sumStart, valueEnd.end, "{"+sum+"}"))
		return
	}
	p.parseModifiers(&pool{clamp: span{-far, far}}, func(token) {})
	last := p.previous()
	p.err = nil
	modifiers, sum := p.text(modifier.at, last.end), p.text(p.sumStart, valueEnd.end)
	switch pools := p.poolsFrom(p.sumStart); {
	case modifier.is(clampLow|clampHigh) && p.tokens[max(p.next-2, 0)] == modifier:
		// "1d4-1 min 1" bounds the total.
		function := map[bool]string{true: "max(", false: "min("}[modifier.is(clampLow)]
		p.fail(misplaced, modifier, p.edit(p.sumStart, last.end, function+sum+", "+p.text(last.at, last.end)+")"))
	case len(pools) == 1 && p.lastDice <= valueEnd.end:
		p.fail(misplaced, modifier, p.edit(p.lastDice, last.end, modifiers+p.text(p.lastDice, valueEnd.end)))
	case value.is(openRound) && modifier.is(anyKeep):
		p.fail(misplaced, modifier, p.replaced(value.at, valueEnd.end, p.eachDieApart(value.end, valueEnd.at)))
	default:
		p.fail(misplaced, modifier)
	}
}

// replaced is edit, but with no guess at all where there is nothing to put in.
func (p *parser) replaced(from, to int, with string) string {
	if with == "" {
		return ""
	}
	return p.edit(from, to, with)
}

// failGroupModifier explains a modifier that a group cannot take.
func (p *parser) failGroupModifier(members []node, opening, closing token) {
	modifier, pools := p.peek(), p.poolsFrom(opening.at)
	switch {
	case len(members) > 1 || len(pools) == 0:
		p.fail(misplaced, modifier)
	case len(pools) == 1:
		// "{4d6+2}kh3" ranks the only dice that there are.
		end := p.next
		for p.tokens[end].is(anyModifier&^anyCount | numeral | penetrate) {
			end++
		}
		from, to, dice := modifier.at, p.tokens[end-1].end, p.tokens[pools[0].endToken-1].end
		open, shut := "(", ")"
		if members[0] == node(pools[0]) {
			open, shut = "", ""
		}
		p.fail(misplaced, modifier, p.edit(opening.at, to, open+p.text(opening.end, dice)+p.text(from, to)+p.text(dice, closing.at)+shut))
	case modifier.is(anyKeep):
		p.fail(misplaced, modifier, p.replaced(opening.at, closing.end, p.eachDieApart(opening.end, closing.at)))
	default:
		p.fail(misplaced, modifier)
	}
}

var plainDice = regexp.MustCompile(`^ *(\d{0,2}) *(d *(?:\d+|%|f)) *$`) //nolint:gochecknoglobals // never assigned again

// eachDieApart makes "2d6+1d8" into "{1d6, 1d6, 1d8}", in which a keep ranks every die. It is "" for any other kind of sum.
func (p *parser) eachDieApart(from, to int) string {
	var members []string
	for term := range strings.SplitSeq(string(p.plain[from:to]), "+") {
		parts := plainDice.FindStringSubmatch(term)
		if parts == nil || len(members) > maxLength {
			return ""
		}
		count, _ := strconv.Atoi(cmp.Or(parts[1], "1"))
		members = append(members, slices.Repeat([]string{"1" + parts[2]}, count)...)
	}
	return "{" + strings.Join(members, ", ") + "}"
}

var critRange = regexp.MustCompile(`c[sf] *(?:[<>]?=? *\d+)?`) //nolint:gochecknoglobals // never assigned again

// failFoundryCount explains cs and cf. Foundry counts successes and failures with them. Roll20 only
// colours a critical, which is the likelier meaning on one die, and the only one before a bonus.
func (p *parser) failFoundryCount(dice *pool, t token) {
	var counting, colouring []change
	for _, match := range critRange.FindAllIndex(p.plain[t.at:], -1) {
		from, to := t.at+match[0], t.at+match[1]
		if len(colouring) > 0 && from > p.skip(colouring[len(colouring)-1].to, isSpace) {
			break
		}
		ours := ""
		if p.plain[from+1] == 'f' && (len(counting) > 0 || dice.scoring.counts()) {
			ours = "f"
		} else if isDigit(p.at(p.skip(from+2, isSpace))) {
			ours = "="
		}
		counting, colouring = append(counting, change{from, from + 2, ours}), append(colouring, change{from, to, ""})
	}
	count, _ := dice.fixedCount()
	first, end := dice.keep.window(count)
	switch next := p.at(p.skip(colouring[len(colouring)-1].to, isSpace)); {
	case end-first == 1 && (next == '+' || next == '-'):
		p.fail(otherTool, t, p.edited(colouring...))
	case end-first == 1:
		p.fail(otherTool, t, p.edited(colouring...), p.edited(counting...))
	case next == '+' || next == '-':
		p.fail(otherTool, t, p.edited(counting...), p.edited(colouring...))
	default:
		p.fail(foundry, t, p.edited(counting...))
	}
}

// secondGuessTest looks at a success test that was just read, for two ways in which
// players mean it to compare totals.
func (p *parser) secondGuessTest(dice *pool, comparison token) {
	count, fixedCount := dice.count.(*constant)
	if !fixedCount || dice.explode != nil || p.err != nil {
		return
	}
	number := p.previous()
	sum := func() string { return strings.TrimSpace(p.text(p.sumStart, comparison.at)) }
	if sides := p.ahead(1); p.peek().is(letterD) && !p.spaced(p.peek()) && sides.is(numeral) {
		// By the grammar, 1d20>1d20 is a test and then a drop of every die.
		if drop, _ := strconv.ParseInt(string(p.plain[sides.at:sides.end]), 10, 64); drop >= count.value.n {
			var hints []string
			if p.ahead(2).is(endOfText | separator) {
				difference := "{" + sum() + "-" + p.text(number.at, sides.end) + "}" + p.text(comparison.at, comparison.end) + "0"
				hints = append(hints, p.edit(p.sumStart, sides.end, difference))
			}
			p.fail(comparesDice, comparison, hints...)
		}
		return
	}
	// In 1d20+1d4>=15, only the d4 is tested, and it can never pass.
	if sides, fixed := dice.sides.(*constant); fixed && p.peek().is(endOfText|separator) && dice.scoring.success.on(span{}).lo > sides.value.n {
		p.asCheck = p.edit(p.sumStart, comparison.at, "{"+sum()+"}")
	}
}
