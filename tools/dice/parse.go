package dice

import (
	"math/big"
	"slices"
	"strings"
)

// parser descends through the grammar. After its first error it sees only the
// end of the text, so each rule unwinds without checking.
type parser struct {
	source
	next                int // index into tokens
	depth               int
	sumStart            int // where the innermost sum began
	lastDice            int // where the latest dice and their modifiers ended
	lastPool            *pool
	comparing           bool         // in a condition, where a comparison is no modifier
	statements          []*statement // those before the one in hand
	asRepeated, asCheck string
	notes               []Note
	labelled            map[node][]string
	err                 *Error
	// constants is where the tree's are kept, since allocating is most of the cost of parsing.
	constants []constant
}

func (p *parser) constant(t token, value number) *constant {
	if len(p.constants) == cap(p.constants) {
		p.constants = make([]constant, 0, 4)
	}
	p.constants = append(p.constants, constant{located{t.at}, value})
	return &p.constants[len(p.constants)-1]
}

func binary(operator token, left, right node) node {
	o := &operation{located: located{operator.at}, kind: operator.kind, pair: [2]node{left, right}}
	o.operands = o.pair[:]
	return o
}

func (p *parser) peek() token { return p.tokens[p.next] }

func (p *parser) ahead(count int) token { return p.tokens[min(p.next+count, len(p.tokens)-1)] }

func (p *parser) previous() token { return p.tokens[max(p.next-1, 0)] }

func (p *parser) take() token {
	t := p.peek()
	if !t.is(endOfText) {
		p.next++
	}
	return t
}

func (p *parser) accept(kinds kind) bool {
	matches := p.peek().is(kinds)
	if matches {
		p.next++
	}
	return matches
}

func (p *parser) fail(cause Cause, t token, hints ...string) {
	if p.err == nil {
		p.err = p.refuse(cause, t.at, t.end, hints...)
	}
	p.next = len(p.tokens) - 1
}

// sum = product {("+" | "-") product}
func (p *parser) parseSum() node {
	outer := p.sumStart
	p.sumStart = p.peek().at
	sum := p.parseProduct()
	for p.peek().is(plus | minus) {
		operator := p.take()
		sum = binary(operator, sum, p.parseProduct())
	}
	p.sumStart = outer
	return sum
}

// product = signed {("*" | "x" | "/") signed}
func (p *parser) parseProduct() node {
	product := p.parseSigned()
	for p.peek().is(times | letterX | divided) {
		operator := p.take()
		if operator.is(letterX) {
			if p.lastDice == operator.at && p.peek().is(endOfText|separator|anyComparison) {
				p.fail(foundry, operator, p.edit(operator.at, operator.end, "!"))
			}
			operator.kind = times
		}
		product = binary(operator, product, p.parseSigned())
	}
	return product
}

// signed = {"+" | "-"} term
func (p *parser) parseSigned() node {
	at, negative := p.peek().at, false
	for p.peek().is(plus | minus) {
		negative = negative != p.take().is(minus)
	}
	term := p.parseTerm()
	for len(p.labels) > 0 && (p.labels[0].at < p.peek().at || p.peek().is(endOfText)) {
		p.label(term, p.labels[0].text)
		p.labels = p.labels[1:]
	}
	if negative {
		return &operation{located: located{at}, kind: minus, operands: []node{term}}
	}
	return term
}

func (p *parser) label(n node, text string) {
	if p.labelled == nil {
		p.labelled = map[node][]string{}
	}
	p.labelled[n] = append(p.labelled[n], text)
}

// term = group | [value] dice | value
func (p *parser) parseTerm() node {
	first, firstToken := p.peek(), p.next
	switch {
	case first.is(openCurly):
		return p.parseGroup()
	case first.is(letterD | fudge):
		return p.parseDice(p.constant(first, whole(1)), firstToken)
	}
	value := p.parseValue()
	if p.peek().is(letterD | fudge) {
		if first.is(identifier) {
			p.fail(missingOperator, token{at: p.peek().at, end: p.ahead(1).end}) // "bonus d6" may mean a count, or a sum
		}
		return p.parseDice(value, firstToken)
	}
	if p.atModifier() {
		p.failMisplaced(first)
	}
	return value
}

// value = number | variable | "(" sum ")" | function "(" sum {"," sum} ")"
func (p *parser) parseValue() node {
	first := p.peek()
	switch {
	case first.is(numeral):
		return p.constant(first, p.parseNumber(p.isFormula))
	case first.is(identifier):
		return &variable{located{first.at}, p.text(first.at, p.take().end), p.rollNamed(first)}
	case first.is(openRound):
		return p.parseList(closeRound, false)[0]
	case first.is(anyFunction):
		p.take()
		operands := p.parseList(closeRound, true)
		if first.is(minOf|maxOf) != (len(operands) > 1) {
			p.fail(arguments, first)
		}
		return &operation{located: located{first.at}, kind: first.kind, operands: operands}
	case first.is(ifWord):
		return p.parseChoice()
	case first.is(stray) && p.isUnknownName(first):
		p.fail(unknownName, first, p.bracketWords(first.at))
	case first.is(stray):
		p.failStray()
	case first.is(endOfText):
		last := p.previous()
		p.fail(needsValue, first, p.edit(last.at, last.end, ""))
	default:
		p.fail(needsValue, first)
	}
	return nil
}

// parseNumber takes up to 64 bits if wide is set.
func (p *parser) parseNumber(wide bool) (value number) {
	t := p.take()
	if digits := p.plain[t.at:t.end]; isWordy(digits[0]) {
		value = whole(numberIn(p.folded(t.at, t.end)))
	} else if len(digits) < 19 && !slices.Contains(digits, '.') {
		value = whole(0)
		for _, digit := range digits {
			value.n = 10*value.n + int64(digit-'0')
		}
	} else {
		exact, _ := new(big.Rat).SetString(string(digits)) // digits and at most one point
		value = fromRat(exact)
	}
	if value.tooLarge() && (!wide || value.over64Bits()) {
		p.fail(TooLarge, t)
	}
	return value
}

// parseList reads one sum, or several, from an opening bracket to its closing one.
func (p *parser) parseList(closing kind, several bool) []node {
	opening := p.take()
	if p.depth++; p.depth > maxDepth {
		p.fail(tooDeep, opening)
	}
	comparing := p.comparing
	p.comparing = false
	list := []node{p.parseSum()}
	for several && p.accept(comma) {
		list = append(list, p.parseSum())
	}
	p.depth, p.comparing = p.depth-1, comparing
	if end := p.peek(); end.is(endOfText | separator) {
		p.fail(unclosed, opening, p.edit(end.at, end.at, strings.Repeat(")", p.depth+1)), p.edit(end.at, end.at, "}"))
	} else if !p.accept(closing) {
		p.failAfterSum()
	}
	return list
}

// group = "{" sum {"," sum} "}" {keep | count}
func (p *parser) parseGroup() node {
	opening := p.peek()
	members := p.parseList(closeCurly, true)
	closing := p.previous()
	modifiers := &pool{keep: keepAll()}
	target := p.parseModifiers(modifiers, func(t token) {
		if t.is(anyCount) || t.is(anyKeep) && len(members) > 1 {
			return
		}
		p.failGroupModifier(members, opening, closing)
	})
	return aim(&group{located{opening.at}, members, modifiers.keep, modifiers.scoring}, target)
}

func aim(subject, target node) node {
	if target == nil {
		return subject
	}
	return &aimed{located{subject.place()}, target, subject}
}

// dice = ("d" (number | "(" sum ")" | "%" | faces) | "df" [".1"]) {modifier}
func (p *parser) parseDice(count node, firstToken int) node {
	dice := &pool{located: located{p.tokens[firstToken].at}, count: count, clamp: span{-far, far}, keep: keepAll(), firstToken: firstToken}
	switch d, next := p.take(), p.peek(); {
	case d.is(fudge):
		dice.mostlyBlank = string(p.plain[next.at:next.end]) == ".1" && p.accept(numeral)
	case p.accept(percent):
		dice.sides = p.constant(next, whole(100))
	case next.is(numeral | openRound):
		dice.sides = p.parseValue()
	case next.is(openCurly) && !p.isFormula:
		dice.own = p.parseFaces()
		dice.sides = p.constant(next, whole(int64(len(dice.own))))
	case p.bareD:
		dice.sides = p.constant(d, whole(100))
	case next.is(anyModifier) && p.spaced(d):
		p.fail(needsSides, d) // more likely a word such as "DR" than a die
	default:
		p.fail(needsSides, d, p.edit(d.end, d.end, "6"))
	}
	dice.firstModifier = p.next
	target := p.parseModifiers(dice, func(token) {})
	dice.endToken, dice.earlier = p.next, p.lastPool
	p.lastDice, p.lastPool = p.previous().end, dice
	return aim(dice, target)
}

// faces = "{" integer {"," integer} "}"
func (p *parser) parseFaces() (faces []int64) {
	opening := p.take()
	for more := true; more; more = p.accept(comma) {
		first := p.peek()
		face := p.parseInteger()
		if max(face, -face) > maxSides {
			p.fail(badFace, first)
		}
		faces = append(faces, face)
	}
	if end := p.peek(); end.is(endOfText | separator) {
		p.fail(unclosed, opening, p.edit(end.at, end.at, "}"))
	} else if !p.accept(closeCurly) {
		p.fail(badFace, end)
	}
	slices.Sort(faces)
	return faces
}
