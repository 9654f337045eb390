package dice

// These failures guess at what was meant. Parse drops the guesses that do not work.

// failAfterSum explains a token that cannot follow a whole sum.
func (p *parser) failAfterSum() {
	switch t := p.peek(); {
	case t.is(stray):
		p.failStray()
	case p.text(t.at, t.end) == ".2" && p.previous().is(fudge):
		p.fail(Unexpected, t, p.edit(t.at, t.end, ""))
	case t.is(openRound):
		p.fail(MissingOperator, t, p.edit(t.at, t.at, "*"), p.edit(t.at, t.at, "+"))
	case t.is(numeral) || t.is(openCurly|letterD|fudge) || t.is(anyFunction):
		p.fail(MissingOperator, t, p.edit(t.at, t.at, "+"))
	case t.is(closeRound | closeCurly):
		p.fail(Unexpected, t, p.edit(t.at, t.end, ""))
	default:
		p.fail(Unexpected, t)
	}
}

func (p *parser) failStray() {
	if t := p.peek(); p.err == nil {
		p.fail(Unexpected, t, p.bracketWords(t.at))
	}
}

// failMisplaced explains a modifier after a value that has no dice of its own.
func (p *parser) failMisplaced(value token) {
	modifier, valueEnd := p.peek(), p.previous()
	if modifier.is(anyCount) {
		sum := p.text(p.sumStart, valueEnd.end)
		if value.is(openRound) && value.at == p.sumStart {
			sum = p.text(value.end, valueEnd.at)
		}
		p.fail(Misplaced, modifier, p.edit(p.sumStart, valueEnd.end, "{"+sum+"}"))
		return
	}
	// Move the modifiers back to the nearest dice.
	p.parseModifiers(&pool{clamp: span{-far, far}}, func(token) {})
	end := p.previous().end
	p.err = nil
	if p.lastDice == 0 || end < modifier.end {
		p.fail(Misplaced, modifier)
		return
	}
	p.fail(Misplaced, modifier, p.edit(p.lastDice, end, p.text(modifier.at, end)+p.text(p.lastDice, valueEnd.end)))
}

// failFoundryCount explains cs and cf, with which Foundry counts successes and failures.
func (p *parser) failFoundryCount(t token) {
	ours := ""
	if !p.peek().is(anyComparison) {
		ours = "="
	}
	p.fail(Foundry, t, p.edit(t.at, t.end, ours))
}
