// Package table is the earth-coin game as it is played at a booth: up to eight
// people who choose at once and in secret, and a queue behind them.
//
// The package is pure. Step turns a table, some intents and the time into the next
// table, and a whole table packs into one cookie.
package table

import (
	"errors"
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/internal/rules"
)

// These limits keep the fullest table within its cookie.
const (
	MaxSeats     = rules.MaxSeats
	MaxQueue     = 24
	MaxNameBytes = 24
	topSize      = 10
)

var (
	// ErrDamaged means that saved state or a replay code describes no possible table.
	ErrDamaged = errors.New("table: damaged")
	// ErrNewerVersion means that a later release wrote the state or replay code.
	ErrNewerVersion = errors.New("table: saved by a newer version")
)

// Table is everything about one booth: options, seats, queue, game and top ten.
// It is a value, and two tables are == when they are the same in every way. Get one
// from New or UnmarshalBinary.
type Table struct {
	id       ID
	options  Options
	step     uint64
	epoch    uint64
	played   uint32
	paused   bool
	locked   bool
	showing  bool  // a result is up
	deadline int64 // Unix milliseconds, or 0 when no timer runs

	match  match // the game in progress, or else the last one
	queue  [MaxQueue]person
	queued int
	top    [topSize]score
	ranked int
}

// World is all that a step needs from outside.
type World struct {
	Now time.Time
	// Epoch changes after an outage, which restarts the timer.
	Epoch uint64
	// Seed is called once for each game dealt, and must be unpredictable.
	Seed func() game.Seed
	// Nickname turns any number into a name.
	Nickname func(number uint64) string
}

// New opens an empty table. Its error is a *game.OptionError.
func New(id ID, options Options) (Table, error) {
	if err := options.Validate(); err != nil {
		return Table{}, err
	}
	return Table{id: id, options: options, step: 1}, nil
}

// ID is the table's own, for life.
func (t *Table) ID() ID { return t.id }

// StepNumber starts at 1, and rises with every change.
func (t *Table) StepNumber() uint64 { return t.step }

// Phase is what a table is doing.
type Phase uint8

// The phases, in the order that they come.
const (
	Idle     Phase = iota // there is nobody to seat
	Starting              // counting down to a game
	Playing
	Showing // the result is up
)

func (t *Table) phase() Phase {
	switch {
	case t.match.running():
		return Playing
	case t.showing:
		return Showing
	case t.lineup().size > 0:
		return Starting
	default:
		return Idle
	}
}
