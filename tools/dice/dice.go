// Package dice reads dice notation as players type it, rolls it, and works out
// its exact odds.
//
// Parse refuses whatever could never be rolled, so that rolling and odds agree on
// what is valid. Every call does a bounded amount of work.
package dice

import (
	"context"
	"slices"
	"unicode/utf8"

	"github.com/archdemon/archdemon/internal/work"
)

// The limits on an expression. An Error past one of them carries it as Limit.
const (
	maxLength  = 1000
	maxDepth   = 32
	maxRepeats = 100
	maxSides   = 1_000_000
	maxDice    = 10_000
	maxThrows  = 100_000
	maxValue   = 1_000_000_000_000_000
	maxSkill   = 999
	maxHints   = 4
)

// Expr is a parsed expression. It never changes, so it is safe to share.
type Expr struct {
	typed   string
	root    node
	repeats int
	limits  interval
	// labels holds the [labels] after each term. Those of the whole are under nil.
	labels map[node][]string
}

// Parse reads an expression. Its errors are of type *Error.
func Parse(text string) (*Expr, error) { return parseWithHints(text, nil) }

// ParseContext is Parse, but returns the context's error once that has ended.
func ParseContext(ctx context.Context, text string) (*Expr, error) {
	shared := work.Of(ctx)
	if !shared.Spend(readingEffort(text)) {
		return nil, shared.Err()
	}
	e, err := parseWithHints(text, shared)
	// Work that was cut short may have refused a good expression, or let a bad one by.
	if stopped := shared.Err(); stopped != nil {
		return nil, stopped
	}
	return e, err
}

func readingEffort(text string) int { return letterEffort * min(len(text), utf8.UTFMax*maxLength) }

func parseWithHints(text string, shared *work.Budget) (*Expr, error) {
	if e := parseUsual(text); e != nil {
		return e, nil
	}
	e, err := parse(text, shared)
	if err == nil {
		return e, nil
	}
	if err.Cause != tooLong && shared.Spend(refusalEffort+readingEffort(text)) {
		err = withOtherToolsInMind(text, err, shared)
	}
	// Hints are guesses, so only those that work are offered.
	guesses := err.Hints
	err.Hints = nil
	for _, guess := range guesses {
		if len(err.Hints) < maxHints && !slices.Contains(err.Hints, guess) && ifValid(guess, shared) != "" {
			err.Hints = append(err.Hints, guess)
		}
	}
	return nil, err
}

func parse(text string, shared *work.Budget) (*Expr, *Error) {
	if len(text) > maxLength && utf8.RuneCountInString(text) > maxLength {
		return nil, &Error{Cause: tooLong, Position: maxLength + 1, Limit: maxLength}
	}
	var p parser
	e := p.read(text)
	if p.err != nil {
		return nil, p.err
	}
	var err *Error
	e.limits, err = check(e, nil, shared)
	return e, err
}

// read takes words as rules if the whole text then makes sense, and otherwise as labels.
func (p *parser) read(text string) *Expr {
	e := p.readAs(text, false)
	if p.wordy && p.mayBeLabels(e) {
		var literal parser
		if e := literal.readAs(text, true); literal.err == nil {
			*p = literal
			return e
		}
	}
	return e
}

func (p *parser) readAs(text string, literal bool) *Expr {
	p.typed, p.literal = text, literal
	if p.err = p.scan(); p.err != nil {
		return nil
	}
	return p.parseAll()
}

// AsRepeated returns the spelling that rolls several times, for an expression such
// as "6x4d6" whose leading "6x" was read as a multiplication. Otherwise it returns "".
func (e *Expr) AsRepeated() string {
	var p parser
	p.read(e.typed)
	return ifValid(p.asRepeated, nil)
}

// AsCheck returns the spelling that tests the total, for an expression such as
// "1d20+1d4>=15" that ends in a test which no die can pass. Otherwise it returns "".
func (e *Expr) AsCheck() string {
	var p parser
	p.read(e.typed)
	return ifValid(p.asCheck, nil)
}

func ifValid(guess string, shared *work.Budget) string {
	if guess == "" || !shared.Spend(readingEffort(guess)) {
		return ""
	}
	if _, err := parse(guess, shared); err != nil {
		return ""
	}
	return guess
}
