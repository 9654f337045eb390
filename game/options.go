package game

import (
	"slices"
	"strconv"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// MaxRivals is the most rivals that a solo game can have.
const MaxRivals = rules.MaxSeats - 1

// Options set up a solo game.
type Options struct {
	Rivals    int  // 1 to MaxRivals
	Timer     int  // seconds to choose: one of Timers
	HideCoins bool // keep the rivals' coins out of views until the end
	Sharp     bool // the rivals play to finish first, and leave nothing to chance
	Coach     bool // the player asked to see a Dealer's advice
	Hands     int  // 3 or 5 for a match, which has three rivals who are not sharp; 0 or 1 for a single hand
}

// IsMatch reports whether the game has several hands.
func (o Options) IsMatch() bool { return o.Hands > 1 }

// DefaultOptions are three classic rivals, ten seconds to choose, coins in view and no coach.
func DefaultOptions() Options {
	return Options{Rivals: 3, Timer: 10}
}

// Timers lists the values that Options.Timer can have. Zero turns the timer off.
func Timers() []int {
	return []int{10, 30, 0}
}

// Validate returns an *OptionError for the first option out of range.
func (o Options) Validate() error {
	if o.Rivals < 1 || o.Rivals > MaxRivals {
		return &OptionError{Name: "rivals", Value: strconv.Itoa(o.Rivals)}
	}
	if !slices.Contains(Timers(), o.Timer) {
		return &OptionError{Name: "timer", Value: strconv.Itoa(o.Timer)}
	}
	switch {
	case o.Hands < 0 || o.IsMatch() && !rules.IsMatchLength(o.Hands):
		return &OptionError{Name: "hands", Value: strconv.Itoa(o.Hands)}
	case o.IsMatch() && o.Rivals != matchRivals:
		return &OptionError{Name: "rivals", Value: strconv.Itoa(o.Rivals)}
	case o.IsMatch() && o.Sharp:
		return &OptionError{Name: "style", Value: "sharp"}
	}
	return nil
}
