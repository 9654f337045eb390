package scenario

import (
	"errors"
	"fmt"
)

// The limits on a pack. An Error past one of them carries it as Limit.
const (
	// maxWork bounds one part: the bytes of every entry that goes into it, and one for each die.
	maxWork     = 20_000
	maxDepth    = 20
	maxDice     = 500 // different expressions
	maxNumbered = 100 // different numbered references
	maxFaults   = 100
)

// What each step takes of a request's budget.
const (
	listEffort  = 4000 // making a list ready
	entryEffort = 200  // looking at one entry
	pieceEffort = 100  // looking at one reference, or the text between two
	fillEffort  = 3000 // writing one reference out
	byteEffort  = 2    // hashing or copying one byte
	nameEffort  = 30   // folding one byte of a name
)

// Cause is what is wrong with a pack, as a word such as "loop". Later releases may add causes.
type Cause string

const (
	noParts          Cause = "no_parts"
	unclosed         Cause = "unclosed"
	unknownReference Cause = "unknown"
	badDice          Cause = "dice"
	endlessLoop      Cause = "loop"
	tooDeep          Cause = "too_deep"
	tooLong          Cause = "too_long"
	tooManyDice      Cause = "too_many_dice"
	tooManyNumbered  Cause = "too_many_numbered"
)

// Error is a fault in a pack.
type Error struct {
	Cause Cause
	List  string // its name as given, or "" for the whole pack and for NewTable's part
	Line  int
	Text  string // the reference, with its braces, where there is one
	Limit int    // the limit that was passed, if any
	Err   error  // a *dice.Error, if the cause is "dice"
}

func (e *Error) Error() string {
	return fmt.Sprintf("scenario: %s:%d: %s %s", e.List, e.Line, e.Cause, e.Text)
}

// ErrLock means that a lock is damaged or from a newer version, that it contradicts
// another, or that the pack no longer has what it holds.
var ErrLock = errors.New("scenario: a lock does not fit the pack")

func (t *table) fault(cause Cause, line int, text string) *Error {
	limits := map[Cause]int{tooDeep: maxDepth, tooLong: maxWork, tooManyDice: maxDice, tooManyNumbered: maxNumbered}
	return &Error{Cause: cause, List: t.name, Line: line, Text: text, Limit: limits[cause]}
}
