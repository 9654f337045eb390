package dice

import "fmt"

// Cause is why an expression was refused. Later releases may add causes.
type Cause string

// The causes.
const (
	Empty            Cause = "empty"
	Unexpected       Cause = "unexpected"
	NeedsValue       Cause = "needs_value"
	NeedsSides       Cause = "needs_sides"
	NeedsWholeNumber Cause = "needs_whole_number"
	Unclosed         Cause = "unclosed"
	Arguments        Cause = "arguments"
	MissingOperator  Cause = "missing_operator"
	ComparesDice     Cause = "compares_dice"
	EndlessReroll    Cause = "endless_reroll"
	EndlessExplosion Cause = "endless_explosion"
	ZeroDivisor      Cause = "zero_divisor"
	BadCount         Cause = "bad_count"
	BadSides         Cause = "bad_sides"
	Conflict         Cause = "conflict"
	FailureAlone     Cause = "failure_alone"
	Misplaced        Cause = "misplaced"
	LabelHoldsMaths  Cause = "label_holds_maths"
	Foundry          Cause = "foundry"
	TooLong          Cause = "too_long"
	TooDeep          Cause = "too_deep"
	BadRepeats       Cause = "bad_repeats"
	TooManySides     Cause = "too_many_sides"
	TooManyDice      Cause = "too_many_dice"
	TooManyThrows    Cause = "too_many_throws"
	TooLarge         Cause = "too_large"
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
		TooDeep: maxDepth, BadRepeats: maxRepeats, TooManySides: maxSides,
		TooManyDice: maxDice, TooManyThrows: maxThrows, TooLarge: maxValue,
	}
	return &Error{Cause: cause, Position: at + 1, Limit: limits[cause]}
}
