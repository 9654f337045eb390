package table

import (
	"errors"
	"strings"

	"github.com/archdemon/archdemon/game"
)

// Action is what an intent asks for.
type Action uint8

// A player's actions, and then the host's.
const (
	Join  Action = iota + 1 // Player, and Name if names are typed
	Quit                    // Player leaves the queue, and gives up any seat
	Stay                    // Player, Game and Round
	Leave                   // Player, Game and Round

	Start    // deal now, and end any pause
	EndRound // Game and Round: whoever has not chosen stays
	Pause
	Resume
	Lock
	Unlock
	Rename    // Target to Name
	Remove    // Target
	Configure // Options; the seats and the pool rule change with the next game
	Reset     // empty the seats, the queue and the top ten
)

// Intent is something that a player or the host wants. One that is repeated, late or
// impossible changes nothing.
type Intent struct {
	Action  Action
	Player  Player
	Game    string // the start of the commitment
	Round   int
	Name    string
	Target  string // someone's present name
	Options Options
}

// Why a player's intent will never count.
var (
	ErrLocked    = errors.New("table: joining is locked")
	ErrQueueFull = errors.New("table: the queue is full")
	ErrTooLate   = errors.New("table: that round is over")
	ErrNotIn     = errors.New("table: not in this game")
)

// Pending reports whether a player's intent has yet to take effect. If it never will,
// the error says why.
func (t *Table) Pending(intent Intent) (bool, error) {
	if intent.Player == rival {
		return false, ErrNotIn
	}
	seat, queued := t.match.seatOf(intent.Player), t.place(intent.Player) > 0
	switch intent.Action {
	case Join:
		switch {
		case queued, seat >= 0 && t.match.running():
			return false, nil
		case t.locked:
			return false, ErrLocked
		case t.queued == MaxQueue:
			return false, ErrQueueFull
		}
		return true, nil
	case Quit:
		return queued || seat >= 0, nil
	case Stay, Leave:
		return t.match.pendingChoice(seat, intent)
	default:
		return false, nil
	}
}

func (m *match) pendingChoice(seat int, intent Intent) (bool, error) {
	switch {
	case m.exists() && !m.isNamed(intent.Game):
		return false, ErrTooLate
	case seat < 0:
		return false, ErrNotIn
	case m.seats[seat].pressedIn(intent.Round):
		return false, nil
	case !m.running() || intent.Round != m.position.Round():
		return false, ErrTooLate
	case !m.position.IsIn(seat):
		return false, ErrNotIn
	default:
		return true, nil
	}
}

func (m *match) isNamed(commitment string) bool {
	return strings.HasPrefix(m.seed.Commitment(), commitment)
}

func (t *Table) applyPlayer(intent Intent, world World) {
	if pending, _ := t.Pending(intent); !pending {
		return
	}
	switch intent.Action {
	case Join:
		t.join(intent.Player, intent.Name, world)
	case Quit:
		t.remove(intent.Player)
	default:
		t.match.choose(t.match.seatOf(intent.Player), game.Choice(intent.Action == Leave))
	}
}

// apply reports whether the intent asks the table to move on without waiting for its timer.
func (t *Table) apply(intent Intent, world World) (hurry bool) {
	switch intent.Action {
	case Start:
		t.paused = false
		return !t.match.running()
	case EndRound:
		return t.match.running() && t.match.isNamed(intent.Game) && intent.Round == t.match.position.Round()
	case Pause, Resume:
		t.paused = intent.Action == Pause
	case Lock, Unlock:
		t.locked = intent.Action == Lock
	case Rename:
		t.rename(intent.Target, intent.Name, world)
	case Remove:
		t.remove(t.playerNamed(intent.Target))
	case Configure:
		if intent.Options.Validate() == nil {
			t.options = intent.Options
		}
	case Reset:
		*t = Table{id: t.id, options: t.options, step: t.step, epoch: t.epoch, played: t.played}
	default:
		t.applyPlayer(intent, world)
	}
	return false
}
