package dice

import (
	"slices"
	"strings"
)

// Named rolls, and the words of conditions.

type keyword struct {
	spelling string
	kind     kind
}

//nolint:gochecknoglobals // never assigned again
var keywords = [...]keyword{
	{"if", ifWord}, {"then", thenWord}, {"else", elseWord}, {"otherwise", elseWord}, {"and", andWord}, {"or", orWord}, {"not", notWord},
	{"如果", ifWord}, {"则", thenWord}, {"那么", thenWord}, {"否则", elseWord}, {"且", andWord}, {"并且", andWord}, {"或", orWord}, {"或者", orWord}, {"非", notWord},
	{"&&", andWord}, {"||", orWord}, {"==", equal}, {"!=", unequal}, {"<>", unequal}, {string(rune(unequalSign)), unequal},
}

// scanNaming reads the "a =" that opens a statement. It returns at if there is none.
func (s *source) scanNaming(at int) (end int) {
	nameEnd := s.skip(at, isInName)
	sign := s.skip(nameEnd, isSpace)
	if !isWordy(s.at(at)) || s.at(sign) != '=' || s.at(sign+1) == '=' {
		return at
	}
	name := s.folded(at, nameEnd)
	isKeyword := slices.ContainsFunc(keywords[:], func(k keyword) bool { return k.spelling == name }) || strings.HasPrefix(name, "如果")
	if isKeyword || name[0] == 'd' && isDigit(s.at(at+1)) || strings.HasPrefix(name, "df") {
		return at
	}
	s.add(naming, at, nameEnd)
	return sign + 1
}

// spells returns the end of a word that stands at an index, or 0.
func (s *source) spells(at int, word string) (end int) {
	end = at
	for _, r := range word {
		if b := s.at(end); rune(b) != r && (!isWordy(b) || isLetter(b) || s.folded(end, end+1) != string(r)) {
			return 0
		}
		end++
	}
	if last, next := s.at(end-1), s.at(end); isInName(last) && isInName(next) && !isUnspaced(last) && !isUnspaced(next) {
		return 0
	}
	return end
}

// nameAt finds the longest name or keyword that has a meaning here.
func (s *source) nameAt(at int) (found kind, end int) {
	var expected kind
	if !s.followsValue() {
		expected = ifWord
	}
	if s.ifs > s.thens {
		expected |= thenWord | andWord | orWord | notWord | equal | unequal
	}
	if s.thens > 0 {
		expected |= elseWord
	}
	for _, k := range keywords {
		if k.kind&expected != 0 {
			if after := s.spells(at, k.spelling); after > end {
				found, end = k.kind, after
			}
		}
	}
	// The k of "4d6k" is a modifier, and the d of "d%" a die, even if a roll has that name.
	if s.followsValue() && !isSpace(s.at(at-1)) && isLetter(s.at(at)) || s.at(at) == 'd' && strings.IndexByte("({%", s.at(at+1)) >= 0 {
		return found, end
	}
	for _, name := range s.names {
		if name != "" {
			if after := s.spells(at, name); after > end {
				found, end = identifier, after
			}
		}
	}
	return found, end
}

// scanName adds the name or keyword at an index. It returns at if there is none.
func (s *source) scanName(at int) (end int) {
	if !s.wordy {
		return at
	}
	found, end := s.nameAt(at)
	if found == 0 {
		return at
	}
	switch found {
	case ifWord:
		s.ifs++
	case thenWord:
		s.thens++
	}
	return s.add(found, at, end)
}

// logicIn finds, in what would be a label, the rest of a condition or a name in a sum. It returns -1 if there is none.
func (s *source) logicIn(start int) int {
	if s.ifs == 0 && len(s.names) == 0 {
		return -1
	}
	afterOperator := false
	for at := start; at < len(s.plain); at++ {
		if b := s.plain[at]; isWordy(b) && (isUnspaced(b) || !isLetter(s.at(at-1))) {
			if found, _ := s.nameAt(at); found&(thenWord|elseWord) != 0 || afterOperator && s.isNameAt(at) {
				return at
			}
		}
		if b := s.plain[at]; b != ' ' && b != '(' {
			afterOperator = strings.IndexByte("+-*/", b) >= 0
		}
	}
	return -1
}

func (s *source) isNameAt(at int) bool {
	return slices.ContainsFunc(s.names, func(name string) bool { return name != "" && s.spells(at, name) > 0 })
}

// rollNamed is the roll that an identifier stands for, or nil in a Formula.
func (p *parser) rollNamed(t token) node {
	if p.isFormula {
		return nil
	}
	name := p.folded(t.at, t.end)
	i := slices.IndexFunc(p.statements, func(s *statement) bool { return s.key == name })
	if i < 0 {
		p.fail(unknownName, t)
		return nil
	}
	return p.statements[i].value
}

// isUnknownName reports whether a stray word stands where a line's author would have meant a name.
func (p *parser) isUnknownName(t token) bool {
	return isWordy(p.plain[t.at]) && slices.ContainsFunc(p.tokens, func(t token) bool { return t.is(naming | ifWord) })
}

// choice = "if" condition "then" sum ["else" sum]
func (p *parser) parseChoice() node {
	word, comparing := p.take(), p.comparing
	p.comparing = true
	c := &choice{located: located{word.at}, word: ifWord, condition: p.parseCondition(orWord)}
	p.comparing = comparing
	if t := p.peek(); !p.accept(thenWord) {
		p.fail(needsThen, t, p.edit(t.at, t.at, "then "))
	}
	if c.yes = p.parseSum(); p.accept(elseWord) {
		c.no = p.parseSum()
	} else {
		c.no = p.constant(word, whole(0))
	}
	return c
}

// condition = all {"or" all}
// all = claim {"and" claim}
func (p *parser) parseCondition(joiner kind) node {
	parsePart := p.parseClaim
	if joiner == orWord {
		parsePart = func() node { return p.parseCondition(andWord) }
	}
	condition := parsePart()
	for p.peek().is(joiner) {
		word := p.take()
		if joiner == orWord {
			condition = &choice{located{word.at}, orWord, condition, p.constant(word, whole(1)), parsePart()}
		} else {
			condition = &choice{located{word.at}, andWord, condition, parsePart(), p.constant(word, whole(0))}
		}
	}
	return condition
}

// claim = "not" claim | "(" condition ")" | sum comparison sum
func (p *parser) parseClaim() node {
	first := p.peek()
	if p.accept(notWord) {
		return &choice{located{first.at}, notWord, p.parseClaim(), p.constant(first, whole(0)), p.constant(first, whole(1))}
	}
	if p.atBracketedCondition() {
		if p.depth++; p.depth > maxDepth {
			p.fail(tooDeep, first)
		}
		p.take()
		condition := p.parseCondition(orWord)
		if p.depth--; !p.accept(closeRound) {
			p.failAfterSum()
		}
		return condition
	}
	left, sign := p.parseSum(), p.peek()
	if !p.accept(anyComparison | unequal) {
		p.fail(needsComparison, sign)
	}
	return binary(sign, left, p.parseSum())
}

// atBracketedCondition tells "(a > 1) and" from "(a + 1) > 2", by what follows the bracket.
func (p *parser) atBracketedCondition() bool {
	if !p.peek().is(openRound) {
		return false
	}
	for i, depth := 1, 1; !p.ahead(i).is(endOfText); i++ {
		if p.ahead(i).is(openRound) {
			depth++
		} else if p.ahead(i).is(closeRound) {
			if depth--; depth == 0 {
				return p.ahead(i + 1).is(thenWord | andWord | orWord | closeRound)
			}
		}
	}
	return false
}
