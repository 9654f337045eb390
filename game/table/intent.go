package table

import (
	"cmp"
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
	Rename    // Target, or else Player, to Name
	Remove    // Target, or else Player: out of the game and the top ten, and barred
	Configure // Options; the seats, the hands and the pool rule change with the next game
	Reset     // empty the seats, the queue and the top ten
	Allow     // Target, or else Player, may join again after Remove

	Return // Player, Game and Round: someone who missed a round is there after all

	Claim  // Serial and Request
	Pair   // Remote
	Unpair // every remote
	Host   // Player's phone holds the table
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

	Hand int // with Round, in a match: from 1, or 0 for the one on the table
	// With Join, Tickets is how many the phone holds, and Serial is the latest of them.
	Tickets, Serial int
	Request         uint32 // the same each time that one press is sent
	Remote          Remote
}

// Why an intent will never count. It may also be ErrNameTaken.
var (
	ErrRemoved   = errors.New("table: removed by the host")
	ErrNobody    = errors.New("table: nobody has that name")
	ErrNoTicket  = errors.New("table: only ticket holders may join")
	ErrLocked    = errors.New("table: joining is locked")
	ErrQueueFull = errors.New("table: the queue is full")
	ErrTooLate   = errors.New("table: that round is over")
	ErrNotIn     = errors.New("table: not in this game")
)

// Pending reports whether a player's intent, or a Rename, Remove or Allow, has yet to take
// effect. If it never will, the error says why.
func (t *Table) Pending(intent Intent) (bool, error) {
	if intent.Action == Rename || intent.Action == Remove || intent.Action == Allow {
		return t.pendingRuling(intent)
	}
	if intent.Player = t.resolve(intent.Player); intent.Player == rival {
		return false, ErrNotIn
	}
	seat, queued := t.match.seatOf(intent.Player), t.place(intent.Player) > 0
	switch intent.Action {
	case Join:
		if queued || seat >= 0 && t.match.running() {
			return false, nil
		}
		err := t.refuseJoin(intent)
		return err == nil, err
	case Quit:
		return queued || seat >= 0, nil
	case Stay, Leave:
		return t.match.pendingChoice(seat, intent)
	case Return:
		m := &t.match
		// Only the round that was just missed, so that a stale repeat cannot stand in for a person.
		return seat >= 0 && m.running() && m.isNamed(intent.Game) && m.handOf(intent) == m.hand &&
			(intent.Round == m.position.Round()-1 || !m.inHand()) && m.seats[seat].missed == noShowRounds, nil
	default:
		return false, nil
	}
}

func (t *Table) refuseJoin(intent Intent) error {
	switch name := t.typedName(intent); {
	case intent.Player.isPhone() && t.isRemoved(intent.Player):
		return ErrRemoved
	case t.locked:
		return ErrLocked
	case !t.admits(person{player: intent.Player, tickets: t.ticketsOf(intent)}):
		return ErrNoTicket
	case t.isFull():
		return ErrQueueFull
	case name != "" && t.isTaken(name, intent.Player):
		return ErrNameTaken
	default:
		return nil
	}
}

func (m *match) pendingChoice(seat int, intent Intent) (bool, error) {
	switch {
	case m.exists() && !m.isNamed(intent.Game):
		return false, ErrTooLate
	case seat < 0:
		return false, ErrNotIn
	case m.seats[seat].pressedIn(m.handOf(intent), intent.Round):
		return false, nil
	case !m.isAt(intent):
		return false, ErrTooLate
	case !m.position.IsIn(seat):
		return false, ErrNotIn
	default:
		return true, nil
	}
}

func (m *match) handOf(intent Intent) int { return cmp.Or(intent.Hand, m.hand+1) - 1 }

// isAt reports whether the round that an intent names is open.
func (m *match) isAt(intent Intent) bool {
	return m.inHand() && m.isNamed(intent.Game) && m.handOf(intent) == m.hand && intent.Round == m.position.Round()
}

// IsOpen reports whether the round that an intent names has yet to be revealed.
func (t *Table) IsOpen(intent Intent) bool { return t.match.isAt(intent) }

func (m *match) isNamed(commitment string) bool {
	return strings.HasPrefix(m.seed.Commitment(), commitment)
}

func (t *Table) applyPlayer(intent Intent, world World) {
	if pending, _ := t.Pending(intent); !pending {
		return
	}
	switch intent.Player = t.resolve(intent.Player); intent.Action {
	case Join:
		t.join(intent, world)
	case Quit:
		t.quit(intent.Player)
	case Return:
		t.match.seats[t.match.seatOf(intent.Player)].missed = 0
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
		return t.match.isAt(intent)
	case Pause, Resume:
		t.paused = intent.Action == Pause
	case Lock, Unlock:
		t.locked = intent.Action == Lock
	case Rename, Remove, Allow:
		t.applyRuling(intent, world)
	case Configure:
		t.configure(intent.Options)
	case Claim:
		t.claim(intent.Serial, intent.Request)
	case Pair:
		t.pair(intent.Remote)
	case Unpair:
		t.remotes = list[Remote]{}
	case Host:
		t.host = intent.Player
	case Reset:
		t.reset(world)
	default:
		t.applyPlayer(intent, world)
	}
	return false
}

func (t *Table) configure(options Options) {
	if options.Validate() != nil {
		return
	}
	if options.matchHands() != t.options.matchHands() {
		t.usualSeconds = 0
	}
	t.options = options
	t.queue.remove(func(w waiter) bool { return !t.admits(w.person) })
}
