package dice

import (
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
	// Move the modifiers back to the nearest dice.
	p.parseModifiers(&pool{clamp: span{-far, far}}, func(token) {})
	end := p.previous().end
	p.err = nil
	if p.lastDice == 0 {
		p.fail(misplaced, modifier)
		return
	}
	p.fail(misplaced, modifier, p.edit(p.lastDice, end, p.text(modifier.at, end)+p.text(p.lastDice, valueEnd.end)))
}

// failFoundryCount explains cs and cf, with which Foundry counts successes and failures.
func (p *parser) failFoundryCount(t token) {
	ours := ""
	if !p.peek().is(anyComparison) {
		ours = "="
	}
	p.fail(foundry, t, p.edit(t.at, t.end, ours))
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
			if p.ahead(2).is(endOfText) {
				difference := "{" + sum() + "-" + p.text(number.at, sides.end) + "}" + p.text(comparison.at, comparison.end) + "0"
				hints = append(hints, p.edit(p.sumStart, sides.end, difference))
			}
			p.fail(comparesDice, comparison, hints...)
		}
		return
	}
	// In 1d20+1d4>=15, only the d4 is tested, and it can never pass.
	if sides, fixed := dice.sides.(*constant); fixed && p.peek().is(endOfText) && dice.scoring.success.on(span{}).lo > sides.value.n {
		p.asCheck = p.edit(p.sumStart, comparison.at, "{"+sum()+"}")
	}
}
