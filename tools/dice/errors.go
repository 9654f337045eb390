package dice

import "fmt"

// Cause is why an expression was refused. Later releases may add causes.
type Cause string

// The causes of an Error that a program may want to tell apart.
const (
	Empty       Cause = "empty"
	ZeroDivisor Cause = "zero_divisor"
	TooLarge    Cause = "too_large"
)

// The other causes of an Error are for people to read.
const (
	unexpected       Cause = "unexpected"
	needsValue       Cause = "needs_value"
	needsSides       Cause = "needs_sides"
	needsWholeNumber Cause = "needs_whole_number"
	unclosed         Cause = "unclosed"
	arguments        Cause = "arguments"
	missingOperator  Cause = "missing_operator"
	comparesDice     Cause = "compares_dice"
	endlessReroll    Cause = "endless_reroll"
	endlessExplosion Cause = "endless_explosion"
	badCount         Cause = "bad_count"
	badSides         Cause = "bad_sides"
	conflict         Cause = "conflict"
	failureAlone     Cause = "failure_alone"
	misplaced        Cause = "misplaced"
	labelHoldsMaths  Cause = "label_holds_maths"
	foundry          Cause = "foundry"
	otherTool        Cause = "other_tool"
	unknownName      Cause = "unknown_name"
	nameTaken        Cause = "name_taken"
	needsComparison  Cause = "needs_comparison"
	needsThen        Cause = "needs_then"
	needsSkill       Cause = "needs_skill"
	bonusDice        Cause = "bonus_dice"
	badFace          Cause = "bad_face"
	tooFine          Cause = "too_fine"
	tooManyResults   Cause = "too_many_results"
	tooLong          Cause = "too_long"
	tooDeep          Cause = "too_deep"
	badRepeats       Cause = "bad_repeats"
	tooManySides     Cause = "too_many_sides"
	tooManyDice      Cause = "too_many_dice"
	tooManyThrows    Cause = "too_many_throws"
)

// Error is a refusal.
type Error struct {
	Cause    Cause
	Position int      // in characters as typed, from 1
	Text     string   // what was typed there, where that helps
	Limit    int64    // the limit that was passed, if any
	Hints    []string // whole expressions that work, and may be what was meant
}

func (e *Error) Error() string {
	return fmt.Sprintf("dice: %s at character %d", e.Cause, e.Position)
}

// refusal takes an index into the typed characters.
func refusal(cause Cause, at int) *Error {
	limits := map[Cause]int64{
		tooDeep: maxDepth, badRepeats: maxRepeats, tooManySides: maxSides,
		tooManyDice: maxDice, tooManyThrows: maxThrows, TooLarge: maxValue,
		needsSkill: maxSkill, badFace: maxSides, tooManyResults: maxRepeats,
	}
	return &Error{Cause: cause, Position: at + 1, Limit: limits[cause]}
}
