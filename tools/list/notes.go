package list

import "fmt"

// Cause names what a Note or an Error is about.
type Cause string

// The causes of an Error.
const (
	TooLarge Cause = "too_large"
	Empty    Cause = "empty"
)

// The causes of a Note.
const (
	GuessedEncoding Cause = "encoding"
)

// Note tells of a guess that the reader made, or of text that it skipped.
type Note struct {
	Cause Cause
	Line  int    // from 1, or 0 if it is about the whole file
	Text  string // what it is about, if the cause does not say
}

// Error is why a file cannot be read.
type Error Note

func (e *Error) Error() string {
	return fmt.Sprintf("list: line %d: %s %s", e.Line, e.Cause, e.Text)
}
