package table

import (
	"strconv"

	"github.com/archdemon/archdemon/game"
)

const (
	minSeats = 2
	minTimer = 5
	maxTimer = 120
)

// Options are the host's choices.
type Options struct {
	Seats         int  // 2 to MaxSeats
	Timer         int  // seconds to choose: 5 to 120, or 0 for no limit
	FirstTakesAll bool // the first to press takes the pool, which a round's leavers otherwise share
	HideCoins     bool // keep each seat's coins from the others until the end
	Fill          bool // classic rivals take the empty seats
	TypedNames    bool // visitors may type a name
}

// DefaultOptions are four seats, filled up with rivals, and 20 seconds to choose.
func DefaultOptions() Options {
	return Options{Seats: 4, Timer: 20, Fill: true}
}

// Validate returns a *game.OptionError for the first option out of range.
func (o Options) Validate() error {
	if o.Seats < minSeats || o.Seats > MaxSeats {
		return &game.OptionError{Name: "seats", Value: strconv.Itoa(o.Seats)}
	}
	if o.Timer != 0 && (o.Timer < minTimer || o.Timer > maxTimer) {
		return &game.OptionError{Name: "timer", Value: strconv.Itoa(o.Timer)}
	}
	return nil
}
