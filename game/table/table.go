// Package table is the earth-coin game as it is played at a booth: up to eight
// people who choose at once and in secret, and a queue behind them.
//
// The package is pure. Step turns a table, some intents and the time into the next
// table, and a whole table packs into a cookie or two.
package table

import (
	"errors"
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/internal/rules"
)

// These limits keep the fullest table within its cookies.
const (
	MaxSeats = rules.MaxSeats
	MaxQueue = 24
	// MaxNameBytes is the most bytes that always fit in a name. CleanName takes more outside ASCII.
	MaxNameBytes = 24
	// MaxStateBytes is the most that MarshalBinary gives.
	MaxStateBytes = 4950
	topSize       = 10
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
	spare    int64 // the milliseconds that were left when a pause stopped the timer, or 0

	match         match // the game in progress, or else the last one
	queue         list[waiter]
	top, matchTop list[score]
	lapses        lapses
	rulings       list[ruling]
	held          list[heldWin]

	began        uint32 // the last game, in Unix seconds
	usualSeconds uint16 // of a game, or 0 before the first

	host    Player // whose phone holds the table, among friends
	remotes list[Remote]
	prizeBook
}

// World is all that a step needs from outside.
type World struct {
	Now time.Time
	// Date is for the times that people read. Now does if it is zero.
	Date time.Time
	// Epoch changes after an outage, which restarts the timer.
	Epoch uint64
	// Seed is called once for each game dealt, and must be unpredictable.
	Seed func() game.Seed
	// Nickname turns any number into a name.
	Nickname func(number uint64) string
	// Phone tells what is known of a phone. Without it, every phone is there, and has all its wins.
	Phone func(Player) Sighting
}

// Sighting is what is known of a phone.
type Sighting struct {
	Absent    bool
	Collected int // the Game of the latest Win that it is known to hold
	Ticket    int // the Serial of its latest Ticket
}

func (w World) isAbsent(player Player) bool {
	return w.Phone != nil && player.isPhone() && w.Phone(player).Absent
}

func (w World) hasCollected(player Player, game uint32) bool {
	return w.Phone == nil || w.Phone(player).Collected >= int(game)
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

// Expects reports whether a phone has a seat or a place, or has a win or a ticket waiting for it.
func (t *Table) Expects(player Player) bool {
	return t.place(player) > 0 || t.match.seatOf(player) >= 0 ||
		t.tickets.find(func(held ticket) bool { return held.player == player && !held.collected }) != nil ||
		t.held.find(func(held heldWin) bool { return held.player == player }) != nil
}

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
	case t.countPresent(t.queue.size) > 0:
		return Starting
	default:
		return Idle
	}
}
