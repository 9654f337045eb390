package dice

// atModifier is false for a d that can only start more dice.
func (p *parser) atModifier() bool {
	t := p.peek()
	if p.comparing && t.is(anyComparison) {
		return false
	}
	return t.is(anyModifier) && (t.kind != letterD || !p.ahead(1).is(percent|openRound|openCurly))
}

// parseModifiers reads modifiers in any order. vet sees the first token of each.
// It returns the success test's target, if that has to be rolled.
func (p *parser) parseModifiers(dice *pool, vet func(token)) (target node) {
	var failureTest token
	for p.atModifier() {
		t := p.peek()
		if t.is(letterD) && p.spaced(t) && p.ahead(1).is(numeral) {
			// "2d6 d8" may mean another die, or a drop.
			p.fail(missingOperator, t, p.edit(t.at, t.at, "+"), p.edit(t.at, t.end, "dl"))
		}
		vet(t)
		switch {
		case t.is(anyComparison) && p.ahead(1).is(openRound|identifier) && !p.isFormula:
			success := test{comparison: p.take().kind}
			success.value, target = p.parseTarget()
			p.setOnce(&dice.scoring.success, t, success)
		case t.is(anyComparison):
			p.setOnce(&dice.scoring.success, t, p.parseTest(0))
			p.secondGuessTest(dice, t)
		case p.accept(failure):
			failureTest = t
			p.setOnce(&dice.scoring.failure, t, p.parseTest(0))
		case p.accept(foundryCount):
			p.failFoundryCount(dice, t)
		case p.accept(reroll):
			dice.reroll = append(dice.reroll, p.parseTest(lowestFace))
		case p.accept(rerollOnce):
			dice.rerollOnce = append(dice.rerollOnce, p.parseTest(lowestFace))
		case p.accept(explode | compound):
			dice.compound, dice.penetrate = t.is(compound), p.accept(penetrate)
			p.setOnce(&dice.explode, t, p.parseTest(highestFace))
		case t.is(anyKeep):
			p.parseKeep(&dice.keep)
		default:
			p.parseClamp(&dice.clamp)
		}
	}
	if dice.scoring.failure != nil && !dice.scoring.counts() {
		p.fail(failureAlone, failureTest)
	}
	return target
}

// parseTarget reads a bracket or a name. It gives the whole number that this comes to, or else the node to roll.
func (p *parser) parseTarget() (fixed int64, rolled node) {
	target := p.parseValue()
	if p.err != nil {
		return 0, nil
	}
	if value, ok := fixedValue(target); ok && value.isWhole() {
		return value.n, nil
	}
	return 0, target
}

func (p *parser) setOnce(slot **test, t token, value test) {
	if *slot != nil {
		p.fail(conflict, t)
	}
	*slot = &value
}

// test = [comparison] integer | comparison "(" sum ")". It may be left out if there is a fallback.
func (p *parser) parseTest(fallback kind) test {
	// In "if d6! > 5", the comparison is the condition's.
	if t := p.peek(); t.is(anyComparison) && (!p.comparing || !p.spaced(t)) {
		p.take()
		first := p.peek()
		if !first.is(openRound) || p.isFormula {
			return test{comparison: t.kind, value: p.parseInteger()}
		}
		value, rolled := p.parseTarget()
		if rolled != nil {
			p.fail(needsWholeNumber, first)
		}
		return test{comparison: t.kind, value: value}
	}
	if fallback != 0 && !p.atOptionalNumber() {
		return test{comparison: fallback}
	}
	return test{comparison: equal, value: p.parseInteger()}
}

// atOptionalNumber leaves alone the count of further dice, as in "2d20kh 1d4".
func (p *parser) atOptionalNumber() bool {
	number, next := p.peek(), p.ahead(1)
	startsDice := p.spaced(number) && next.is(letterD|fudge) && !p.spaced(next)
	return number.is(numeral) && !startsDice
}

// integer = ["+" | "-"] number
func (p *parser) parseInteger() int64 {
	sign := int64(1)
	if p.accept(plus|minus) && p.previous().is(minus) {
		sign = -1
	}
	t := p.peek()
	if t.is(numeral) {
		if value := p.parseNumber(false); value.isWhole() {
			return sign * value.n
		}
	}
	p.fail(needsWholeNumber, t)
	return 0
}

func (p *parser) parseKeep(k *keep) {
	t, count := p.take(), int64(1)
	if p.atOptionalNumber() {
		count = p.parseInteger()
	}
	k.add(t.kind, count)
}

func (k *keep) add(how kind, count int64) {
	switch how {
	case keepHighest:
		k.highest = min(k.highest, count)
	case keepLowest:
		k.lowest = min(k.lowest, count)
	case dropHighest:
		k.dropHighest = max(k.dropHighest, count)
	default:
		k.dropLowest = max(k.dropLowest, count)
	}
}

func (p *parser) parseClamp(clamp *span) {
	t := p.take()
	if bound := p.parseInteger(); t.is(clampLow) {
		clamp.lo = max(clamp.lo, bound)
	} else {
		clamp.hi = min(clamp.hi, bound)
	}
	if clamp.lo > clamp.hi {
		p.fail(conflict, t)
	}
}
