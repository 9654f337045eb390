package deck

import (
	"errors"
	"fmt"
)

// Errors from UnmarshalBinary and Resume.
var (
	ErrDamaged      = errors.New("deck: the state is damaged")
	ErrNewerVersion = errors.New("deck: the state is from a newer version")
	ErrOtherList    = errors.New("deck: the state is not of a deck with this list")
)

// Cause says why something was refused.
type Cause string

// The causes of an Error that a program may want to tell apart. Each comment says what else it holds.
const (
	OutOfRange    Cause = "out_of_range"    // Text names the number; Got, Least and Most
	TooFewLeft    Cause = "too_few_left"    // Got cards were asked for, and Most are left
	TooManyPicked Cause = "too_many_picked" // Got and Most
	NotOnTable    Cause = "not_on_table"    // Got, the ID of a card that cannot be moved
)

// The other causes of an Error are for people to read.
const (
	unknownPreset Cause = "unknown_preset" // Text
	badName       Cause = "bad_name"       // Text, which is blank or not printable UTF-8
	namesTooLong  Cause = "names_too_long" // Got and Most, in bytes
	tooManyCards  Cause = "too_many_cards" // Got and Most
	noSuchHand    Cause = "no_such_hand"   // Got, and Most hands were dealt
	nothingToMove Cause = "nothing_to_move"
	nothingToUndo Cause = "nothing_to_undo"
	unknownFace   Cause = "unknown_face" // Text
	unknownSuit   Cause = "unknown_suit" // Text

	cardTooLong      Cause = "card_too_long"       // Text, Got and Most, in bytes
	handNamesTooLong Cause = "hand_names_too_long" // Got and Most, in bytes
	tooHard          Cause = "too_hard"
)

// Error is a deck that cannot be built, or an action or question that is impossible.
type Error struct {
	Cause            Cause
	Text             string
	Got, Least, Most int
}

func (e *Error) Error() string {
	return fmt.Sprintf("deck: %s (text %q, got %d, least %d, most %d)", e.Cause, e.Text, e.Got, e.Least, e.Most)
}

func checkRange(name string, value, least, most int) error {
	if value < least || value > most {
		return &Error{Cause: OutOfRange, Text: name, Got: value, Least: least, Most: most}
	}
	return nil
}
