package list

import (
	"fmt"
	"slices"
)

// Cause names what a Note or an Error is about.
type Cause string

// The causes of an Error that a program may want to tell apart.
const (
	TooLarge Cause = "too_large"
	TooMany  Cause = "too_many"
	Empty    Cause = "empty"
	NotText  Cause = "not_text"
)

// The other causes of an Error are for people to read.
const (
	badWeight      Cause = "bad_weight"
	badRoll        Cause = "bad_roll"
	surplusCells   Cause = "surplus"
	tooManyColumns Cause = "too_many_columns"
	backwardRange  Cause = "backward"
	tooManyDice    Cause = "too_many_dice"
	tooManySums    Cause = "too_many_sums"
	badDie         Cause = "bad_die"
	badJSON        Cause = "bad_json"
	nestedYAML     Cause = "yaml"
)

// The causes of a Note.
const (
	guessedEncoding  Cause = "encoding"
	lostCharacters   Cause = "lost_characters"
	skippedText      Cause = "skipped"
	continuedEntry   Cause = "continued"
	guessedHeader    Cause = "guessed_header"
	shortRow         Cause = "short_row"
	guessedRolls     Cause = "guessed_rolls"
	mixedIndentation Cause = "indentation"
	titleLike        Cause = "title"
	leadingDigits    Cause = "digits"
	separators       Cause = "separators"
	countAsWeight    Cause = "count"
	sharedWeights    Cause = "shared_weights"
	skippedTotal     Cause = "total"
	skippedColumn    Cause = "skipped_column"
	thousandsComma   Cause = "thousands"
	decimalPoint     Cause = "decimal"
	guessedDie       Cause = "guessed_die"
	impossibleRoll   Cause = "impossible"
	missingRoll      Cause = "missing_roll"
	missingWeight    Cause = "missing_weight"
	rollsAsText      Cause = "rolls_as_text"
	gap              Cause = "gap"
	overlap          Cause = "overlap"
	takenForTitle    Cause = "table_title"
	unusedRolls      Cause = "unused_rolls"
	sideBySide       Cause = "side_by_side"
	commaRun         Cause = "run"
	outlined         Cause = "outline"
	perchanceCode    Cause = "perchance"
	numbersAsWeights Cause = "numbers_as_weights"
	chancesAsText    Cause = "chances_as_text"
	openWithoutDie   Cause = "open_end"
	needsModifier    Cause = "needs_modifier"
	dieWithoutRolls  Cause = "die_without_rolls"
	otherRolls       Cause = "other_rolls"
	moreNotes        Cause = "more"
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
	return fmt.Sprintf("list: line %d: %s %q", e.Line, e.Cause, e.Text)
}

// notesPerCause keeps a thousand notes of one kind from burying one of another.
const notesPerCause = 20

type notebook struct {
	notes   []Note
	counts  map[Cause]int
	leftOut bool
}

func (n *notebook) note(cause Cause, line int, text string) {
	note := Note{Cause: cause, Line: line, Text: text}
	if n.counts == nil {
		n.counts = map[Cause]int{}
	}
	if n.counts[cause] == notesPerCause {
		n.leftOut = true
	} else if !slices.Contains(n.notes, note) {
		n.counts[cause]++
		n.notes = append(n.notes, note)
	}
}

func (n *notebook) skip(lines []line) {
	for _, l := range lines {
		n.note(skippedText, l.number, l.text)
	}
}

// add takes over the notes of a reading that was chosen.
func (n *notebook) add(other notebook) {
	for _, note := range other.notes {
		n.note(note.Cause, note.Line, note.Text)
	}
	n.leftOut = n.leftOut || other.leftOut
}

func (n *notebook) inOrder() []Note {
	slices.SortStableFunc(n.notes, func(a, b Note) int { return a.Line - b.Line })
	if n.leftOut {
		return append(n.notes, Note{Cause: moreNotes})
	}
	return n.notes
}
