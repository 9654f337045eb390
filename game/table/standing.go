package table

import (
	"cmp"
	"slices"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/internal/rules"
)

// Standing is what one player may know besides the View.
type Standing struct {
	Person      // zero for someone with neither seat nor place
	Seat   int  // in the View's Game, or -1
	Coins  int  // that seat's, even while they are hidden
	Place  int  // in the queue, from 1, or 0
	Next   bool // would play if a game began now
	Chosen bool
	Choice game.Choice // if Chosen

	// Sure is Next for someone who stays Next even if every absent person comes back.
	Sure bool
	// Ahead counts those in front in the queue who are there. The rest of them are absent.
	Ahead int
	// Given is the name that the host gave, which is used in place of any that is typed.
	Given string
	// Lost is ErrRemoved, ErrPlaceLapsed or ErrReset, for someone who has not joined since.
	Lost error
}

// Standing returns where a player stands.
func (t *Table) Standing(player Player) Standing {
	player = t.resolve(player)
	s := Standing{Seat: t.match.seatOf(player), Place: t.place(player), Lost: t.loss(player)}
	if ruled := t.rulingOn(player); ruled != nil {
		s.Given = ruled.name
	}
	if s.Seat >= 0 {
		seat := &t.match.seats[s.Seat]
		s.Person, s.Coins = seat.view(), t.match.position.Coins[s.Seat]
		s.Chosen = t.match.hasChosen(s.Seat)
		s.Choice = game.Choice(seat.leaving > 0)
	}
	if s.Place > 0 {
		s.Person, s.Ahead = t.queue.items[s.Place-1].view(), t.countPresent(s.Place-1)
		s.Wait = t.likelyWait(s.Ahead)
		s.Next = !s.Absent && s.Ahead < t.options.Seats
		s.Sure = s.Next && s.Place <= t.options.Seats
	}
	return s
}

func (t *Table) loss(player Player) error {
	if !player.isPhone() {
		return nil
	} else if t.isRemoved(player) {
		return ErrRemoved
	}
	_, cause := t.lapses.find(player)
	return cause
}

// Changes tells which phones have news since an earlier state: all of them, or else
// those listed. A phone shows neither the queue nor who else has chosen, so most
// steps concern one.
func (t *Table) Changes(since *Table) (all bool, some []Player) {
	if t.shared() != since.shared() || t.isFull() != since.isFull() {
		return true, nil
	}
	for _, table := range []*Table{t, since} {
		for p := range table.people() {
			player := cmp.Or(Player(p.player.pair()), p.player)
			if !slices.Contains(some, player) && t.Standing(player) != since.Standing(player) {
				some = append(some, player)
			}
		}
	}
	return false, some
}

// shared blanks what no phone shows, or only one does.
func (t Table) shared() Table {
	t.step, t.queue, t.held = 0, list[waiter]{}, list[heldWin]{}
	t.tickets, t.claims = list[ticket]{}, list[claim]{}
	for i := range t.match.seats {
		t.match.seats[i].pressed, t.match.seats[i].leaving = [rules.MaxHands]uint16{}, 0
	}
	return t
}
