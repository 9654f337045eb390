package character

import "fmt"

// Cause says why a code or a change was refused, as a word such as "cut_short". Later
// releases may add causes.
type Cause string

// The causes, each with the fields of Error that it sets.
const (
	NoCode       Cause = "no_code"
	CutShort     Cause = "cut_short"     // Count of Most characters are there; Most is 0 if the cut hides it
	Damaged      Cause = "damaged"       // Text is a character that no code has, at position Count; or Count characters, not Most; or ID claims a newer version; or none
	NewerVersion Cause = "newer_version" // Count is the version
	TooLong      Cause = "too_long"      // the code is, or would be, over Most
	UnknownID    Cause = "unknown_id"    // Kind, ID
	noName       Cause = "no_name"
	longName     Cause = "long_name"     // Count, Most
	badName      Cause = "bad_name"      // Text is the character, as U+0007
	OutOfRange   Cause = "out_of_range"  // Kind (or ""), ID, Text, Least, Most
	TooMany      Cause = "too_many"      // Kind, Most
	badAmount    Cause = "bad_amount"    // Text
	CannotAfford Cause = "cannot_afford" // Text is what is lacking, in copper
	notNext      Cause = "not_next"      // Kind, ID
	manyLines    Cause = "many_lines"    // Count, Most
	longLine     Cause = "long_line"     // Text, Count, Most
	badLine      Cause = "bad_line"      // as badName
)

// Error is every refusal of this package.
type Error struct {
	Cause              Cause
	Kind               Kind
	ID, Text           string
	Count, Least, Most int
}

func (e *Error) Error() string {
	message := "character: " + string(e.Cause)
	for _, detail := range []string{string(e.Kind), e.ID, e.Text} {
		if detail != "" {
			message += fmt.Sprintf(" %.40q", detail)
		}
	}
	return message
}
