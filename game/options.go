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
}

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
	return nil
}
