package game

import "errors"

var (
	// ErrBadSeed means that a text is not 32 hex digits.
	ErrBadSeed = errors.New("game: a seed is 32 hex digits")
	// ErrDamaged means that saved state or a replay code describes no possible game.
	ErrDamaged = errors.New("game: damaged saved game")
	// ErrNewerVersion means that a later release wrote the state or replay code.
	ErrNewerVersion = errors.New("game: saved by a newer version")
)

// OptionError reports an option with a value that the game does not offer.
type OptionError struct {
	Name  string // as in forms and JSON, such as "rivals"
	Value string
}

func (e *OptionError) Error() string {
	return "game: option " + e.Name + " cannot be " + e.Value
}
