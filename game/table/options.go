package table

import (
	"strconv"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/internal/rules"
)

const (
	minSeats = 2
	minTimer = 5
	maxTimer = 120
	maxScore = 190 // five hands of 38
)

// Options are the host's choices.
type Options struct {
	Seats         int  // 2 to MaxSeats
	Timer         int  // seconds to choose: 5 to 120, or 0 for no limit
	FirstTakesAll bool // the first to press takes the pool, which a round's leavers otherwise share
	HideCoins     bool // keep each seat's coins from the others until the end
	Fill          bool // classic rivals take the empty seats
	TypedNames    bool // visitors may type a name

	Hands   int  // 3 or 5 for a match. 0 and 1 are a single hand.
	Beats   bool // screens reveal each round in beats, and the timer allows for them
	Friends bool // a player's phone holds the table, and each game waits for Start

	Prizes      Prizes
	PrizeAt     int  // the least score that earns a ticket, up to 190
	TicketsEach int  // the most for one phone, up to MaxTicketsEach. 0 is one.
	Stock       int  // the prizes that there are, up to 4,096, or 0 for no limit
	TicketEntry bool // only phones that hold a ticket may join, as for a final
}

// Prizes says which winners get a ticket.
type Prizes uint8

// The ways to give tickets.
const (
	NoPrizes Prizes = iota
	EveryWinner
	OneWinner // a tie is settled by a cut of the cards
)

// matchHands is 0 for a single hand.
func (o Options) matchHands() int {
	if rules.IsMatchLength(o.Hands) {
		return o.Hands
	}
	return 0
}

// DefaultOptions are four seats, filled up with rivals, and 20 seconds to choose.
func DefaultOptions() Options {
	return Options{Seats: 4, Timer: 20, Fill: true}
}

// Validate returns a *game.OptionError for the first option out of range.
func (o Options) Validate() error {
	for _, option := range [...]struct {
		name    string
		value   int
		isValid bool
	}{
		{"seats", o.Seats, minSeats <= o.Seats && o.Seats <= MaxSeats},
		{"timer", o.Timer, o.Timer == 0 || minTimer <= o.Timer && o.Timer <= maxTimer},
		{"hands", o.Hands, o.Hands == 1 || o.Hands == o.matchHands()},
		{"prizes", int(o.Prizes), o.Prizes <= OneWinner},
		{"prize_at", o.PrizeAt, 0 <= o.PrizeAt && o.PrizeAt <= maxScore},
		{"tickets_each", o.TicketsEach, 0 <= o.TicketsEach && o.TicketsEach <= MaxTicketsEach},
		{"stock", o.Stock, 0 <= o.Stock && o.Stock <= maxTickets},
	} {
		if !option.isValid {
			return &game.OptionError{Name: option.name, Value: strconv.Itoa(option.value)}
		}
	}
	return nil
}
