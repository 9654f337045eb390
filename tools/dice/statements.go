package dice

import (
	"slices"
	"strconv"
	"strings"
)

// line is statements with semicolons between them.
type line struct {
	located
	statements []*statement
	size       int // in tokens, as a measure of the work of going through it once
}

// statement is a roll. It is one of the line's results, unless later ones use its name.
type statement struct {
	located
	name, key string // as typed, and folded
	text      string
	value     node
	repeats   int
	uses      int // by all later statements
	needs     int // by the last result, and by the named rolls that it rests on
}

func (s *statement) isResult() bool { return s.uses == 0 }

// all = statement {";" statement}
func (p *parser) parseAll() *Expr {
	if p.peek().is(endOfText) {
		p.fail(Empty, p.peek())
	}
	e := &Expr{typed: p.typed}
	first, end := p.parseStatement(0)
	if e.root, e.repeats = first.value, first.repeats; first.name != "" || p.peek().is(separator) {
		p.parseLine(e, first, end)
	}
	for _, l := range p.trailing {
		p.label(p.ownerOf(l), l.text)
	}
	e.labels = p.labelled
	return e
}

// ownerOf is the statement that a label ends, or nil for the whole.
func (p *parser) ownerOf(l label) node {
	for _, s := range slices.Backward(p.statements) {
		if s.at <= l.at && l.at < len(p.plain) {
			return s
		}
	}
	return nil
}

func (p *parser) parseLine(e *Expr, s statement, end int) {
	for {
		s.text = strings.Trim(p.text(s.at, end), " ;；")
		p.statements = append(p.statements, new(s))
		if !p.accept(separator) {
			break
		}
		s, end = p.parseStatement(p.previous().end)
	}
	if p.err != nil {
		return
	}
	l := &line{statements: p.statements, size: len(p.tokens)}
	l.countUses()
	e.root, e.repeats = l, p.takeLineRepeats()
	results := 0
	for _, s := range l.statements {
		if !s.isResult() && s.repeats > 1 {
			p.fail(unexpected, token{at: s.at, end: p.skip(p.skip(s.at, isSpace), isInName)})
		}
		if s.isResult() {
			if results += s.repeats * e.repeats; results > maxRepeats {
				p.fail(tooManyResults, token{at: s.at, end: s.at})
			}
		}
	}
}

// takeLineRepeats finds a repeat that is the whole line's, and so throws its named rolls afresh:
// one before the first name, or words after the only result.
func (p *parser) takeLineRepeats() (repeats int) {
	s := p.statements[0]
	if s.isResult() {
		return 1
	}
	last := p.statements[len(p.statements)-1]
	closesLine := slices.ContainsFunc(p.rules, func(r wordRule) bool { return r.kind == letterX && !r.leads && r.at > last.at })
	if s.repeats == 1 && closesLine && slices.IndexFunc(p.statements, (*statement).isResult) == len(p.statements)-1 {
		s = last
	}
	repeats, s.repeats = s.repeats, 1
	return repeats
}

func (l *line) countUses() {
	owners := map[node]*statement{}
	for _, s := range l.statements {
		owners[s.value] = s
	}
	for i, s := range slices.Backward(l.statements) {
		walkTree(s.value, func(n node) {
			if v, isName := n.(*variable); isName {
				if owners[v.roll].uses++; s.needs > 0 || i == len(l.statements)-1 {
					owners[v.roll].needs++
				}
			}
		})
	}
}

// statement = [number "x" space] [name "="] (sum | "check" sum)
func (p *parser) parseStatement(start int) (s statement, end int) {
	s.at, s.repeats, p.lastDice = start, p.parseRepeat(), 0
	if name := p.peek(); p.accept(naming) {
		s.name, s.key = p.text(name.at, name.end), p.folded(name.at, name.end)
		if slices.ContainsFunc(p.statements, func(other *statement) bool { return other.key == s.key }) {
			p.fail(nameTaken, name)
		}
	}
	if p.peek().is(checkWord) {
		s.value = p.parseCheck()
	} else {
		s.value = p.parseSum()
	}
	if !p.peek().is(endOfText | separator) {
		p.failAfterSum()
	}
	if end = len(p.plain); p.peek().is(separator) {
		end = p.peek().at
	}
	if len(p.rules) > 0 && p.err == nil {
		p.applyRules(&s, end)
	}
	return s, end
}

func (p *parser) parseRepeat() int {
	count, x, rest := p.peek(), p.ahead(1), p.ahead(2)
	if !count.is(numeral) || !x.is(letterX) || p.repeatsBefore(count) {
		return 1
	}
	repeats, err := strconv.Atoi(string(p.plain[count.at:count.end]))
	if p.spaced(x) || !p.spaced(rest) {
		if repeats > 1 {
			p.asRepeated = p.edit(count.end, rest.at, "x ")
		}
		return 1
	}
	p.next += 2
	if err != nil || repeats < 1 || repeats > maxRepeats {
		p.fail(badRepeats, count)
	}
	return repeats
}

// repeatsBefore reports whether the statement that a token opens has had its repeat.
func (p *parser) repeatsBefore(t token) bool {
	return slices.ContainsFunc(p.rules, func(r wordRule) bool {
		return r.kind == letterX && r.at < t.at && (p.next == 0 || r.at > p.previous().at)
	})
}

// mayBeLabels reports whether what was read as rules or statements makes no sense as such.
// Then "1d20 hit; 2 hands" and "3#first" may be a label and a comment.
func (p *parser) mayBeLabels(e *Expr) bool {
	repeatSign := slices.IndexFunc(p.rules, func(r wordRule) bool { return r.leads && p.at(r.end) == '#' })
	if p.err != nil {
		meantRepeat := repeatSign >= 0 && startsAsDice.Match(p.plain[p.rules[repeatSign].end+1:])
		return !meantRepeat && (p.err.Limit == 0 || repeatSign >= 0 || p.err.Cause == needsSkill)
	}
	if len(p.statements) == 0 {
		return repeatSign >= 0 && isFixed(e.root)
	}
	return slices.ContainsFunc(p.statements, func(s *statement) bool { return s.isResult() && isFixed(s.value) })
}
