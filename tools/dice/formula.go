package dice

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"unicode/utf8"
)

// Formula is dice notation with variables, such as "max(0, gold - 2d6)".
//
// Unlike an Expr, it rolls once, takes no label without brackets, and has totals
// of up to 64 bits. What depends on a variable can be refused only as it is rolled.
// A Formula never changes, so it is safe to share.
type Formula struct {
	root      node
	variables []string
}

// ParseFormula reads a formula. A name is letters, digits and underscores, and does
// not start with a digit or read as a die, as d6 and dF do. Errors are of type *Error.
func ParseFormula(text string) (*Formula, error) {
	f, err := parseFormula(text)
	if err != nil {
		err.Hints = nil // they are guesses at an Expr
		return nil, err.widened()
	}
	return f, nil
}

func parseFormula(text string) (*Formula, *Error) {
	if len(text) > maxLength && utf8.RuneCountInString(text) > maxLength {
		return nil, &Error{Cause: tooLong, Position: maxLength + 1, Limit: maxLength}
	}
	p := parser{source: source{typed: text, runes: []rune(text), isFormula: true, literal: true}}
	if p.err = p.scanFormula(); p.err != nil {
		return nil, p.err
	}
	e := p.parseAll()
	if e.repeats > 1 {
		p.fail(unexpected, token{at: p.tokens[0].at, end: p.tokens[1].end})
	}
	if p.err != nil {
		return nil, p.err
	}
	var s survey
	s.visit(e.root)
	return &Formula{e.root, s.variables}, s.err
}

// Variables lists the names in the formula as they were typed, once for each use.
func (f *Formula) Variables() []string { return slices.Clone(f.variables) }

// Roll returns the exact total, and the work that it took, in units of about one
// multiplication. It throws dice in the same order as an Expr does.
func (f *Formula) Roll(random *rand.Rand, valueOf func(name string) int64) (total *big.Rat, work int, err error) {
	if valueOf == nil {
		valueOf = func(string) int64 { return 0 }
	}
	r := roller{random: random, valueOf: valueOf}
	value := r.roll(f.root)
	if work = r.work + r.throws*keptThrowEffort; r.err != nil {
		return nil, work, r.err.widened()
	}
	return value.rat(), work, nil
}

// widened names a Formula's limit on totals in place of an Expr's.
func (e *Error) widened() *Error {
	if e.Cause == TooLarge {
		e.Limit = math.MaxInt64
	}
	return e
}

// A survey checks only parts of this many nodes, and searches nothing, because a
// script may hold a hundred thousand formulas. Rolling refuses the rest.
const maxSurveyed = 8

// survey lists a formula's variables, and refuses the dice and divisors that are
// wrong whatever those hold.
type survey struct {
	variables []string
	err       *Error
}

// visit returns the number of nodes, counting a variable as too many to check.
func (s *survey) visit(n node) (size int) {
	switch n := n.(type) {
	case *variable:
		s.variables = append(s.variables, n.name)
		size = maxSurveyed
	case *group:
		for _, member := range n.members {
			size += s.visit(member)
		}
	case *pool:
		if size = s.visit(n.count); n.sides != nil {
			size += s.visit(n.sides)
		}
		s.check(n, size+1)
	case *operation:
		for i, operand := range n.operands {
			operandSize := s.visit(operand)
			if size += operandSize; n.kind == divided && i == 1 {
				s.check(binary(token{kind: divided, at: n.at}, &constant{value: whole(1)}, operand), operandSize)
			}
		}
	}
	return size + 1
}

func (s *survey) check(n node, size int) {
	if s.err != nil || size > maxSurveyed {
		return
	}
	k := checker{calculator: &calculator{}, repeats: 1}
	// The checker's limit on totals is an Expr's.
	if k.check(n); k.err != nil && !k.unsure && k.err.Cause != TooLarge {
		s.err = k.err
	}
}
