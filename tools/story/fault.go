package story

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/archdemon/archdemon/tools/dice"
)

// Cause is what is wrong, as a word such as "missing_label". Later releases may add causes.
type Cause string

// The causes that make a whole file unreadable.
const (
	TooLarge Cause = "too_large"
	NotText  Cause = "not_text"
)

const (
	// In a folder.
	unreadable    Cause = "unreadable"
	namelessFile  Cause = "nameless_file"
	sameName      Cause = "same_name"
	skippedFile   Cause = "skipped_file"
	uncalledPart  Cause = "uncalled_part"
	guessedCoding Cause = "encoding"

	// In a script.
	noColon          Cause = "no_colon"
	unknownKeyword   Cause = "unknown_keyword"
	needsName        Cause = "needs_name"
	missingLabel     Cause = "missing_label"
	repeatedLabel    Cause = "repeated_label"
	badChoice        Cause = "bad_choice"
	badSet           Cause = "bad_set"
	badIf            Cause = "bad_if"
	twoComparisons   Cause = "two_comparisons"
	badVariable      Cause = "bad_variable"
	badExpression    Cause = "bad_expression"
	badWait          Cause = "bad_wait"
	unsetVariable    Cause = "unset_variable"
	missingScript    Cause = "missing_script"
	outsideFolder    Cause = "outside_folder"
	tooManyVariables Cause = "too_many_variables"
	tooManyChoices   Cause = "too_many_choices"
	tooManyBraces    Cause = "too_many_braces"
	badTest          Cause = "bad_test"
	longTest         Cause = "long_test"

	// Warnings.
	unreachable  Cause = "unreachable"
	nearVariable Cause = "near_variable"

	// In play.
	silentLoop   Cause = "silent_loop"
	callsTooDeep Cause = "calls_too_deep"
	overflow     Cause = "overflow"
	zeroDivisor  Cause = "zero_divisor"
	tooMuchWork  Cause = "too_much_work"
)

func (c Cause) limit() int {
	switch c {
	case tooManyVariables:
		return maxVariables
	case tooManyChoices:
		return maxChoices
	case tooManyBraces:
		return maxBraces
	case longTest:
		return maxTestParts
	case badWait:
		return maxWait
	case silentLoop:
		return maxQuietSteps
	case callsTooDeep:
		return maxCalls
	default:
		return 0
	}
}

// Fault is one thing wrong with a script.
type Fault struct {
	File  string // within the stories folder, or "" for a script given to Compile
	Line  int    // from 1, or 0 for the whole file
	Cause Cause
	Text  string      // what was typed there
	Hint  string      // what may have been meant, if anything is close
	Limit int         // the limit that was passed, if any
	Dice  *dice.Error // why an expression was refused
}

// Error lists a story's faults, by script and line. One met in play comes alone.
type Error struct {
	Faults []Fault
	More   int // how many are left out, past the first 1,000
}

func (e *Error) Error() string {
	first := e.Faults[0]
	return fmt.Sprintf("story: %s at %s:%d (faults: %d)", first.Cause, first.File, first.Line, len(e.Faults)+e.More)
}

// mention is something that a line says.
type mention struct {
	line int
	text string
}

func (s *script) fault(at mention, cause Cause) Fault {
	return Fault{File: s.file, Line: at.line, Cause: cause, Text: at.text, Limit: cause.limit()}
}

// faultList keeps the earliest faults, in whatever order they are found.
type faultList struct {
	earliest []listedFault
	more     int
}

type listedFault struct {
	Fault
	script int // an index into a Story's
}

func (l *faultList) add(script int, f Fault) {
	if l.earliest = append(l.earliest, listedFault{f, script}); len(l.earliest) >= 2*maxFaults {
		l.trim()
	}
}

func (l *faultList) include(script int, other faultList) {
	for _, f := range other.earliest {
		l.add(script, f.Fault)
	}
	l.more += other.more
}

func (l *faultList) trim() {
	slices.SortStableFunc(l.earliest, func(a, b listedFault) int { return cmp.Or(a.script-b.script, a.Line-b.Line) })
	kept := min(len(l.earliest), maxFaults)
	l.earliest, l.more = l.earliest[:kept], l.more+len(l.earliest)-kept
}

func (l *faultList) err() error {
	if len(l.earliest) == 0 {
		return nil
	}
	err := &Error{More: l.more}
	for _, f := range l.earliest {
		err.Faults = append(err.Faults, f.Fault)
	}
	return err
}
