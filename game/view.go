package game

import (
	"slices"
	"time"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// View is what the player may see. It is built field by field from the game, so
// nothing secret gets in by default. In a match, it shows the hand on the table.
type View struct {
	Options    Options
	Cards      []Card // drawn so far; their number is the round
	Remaining  Remaining
	Pool       int
	Seats      []Seat
	Commitment string
	Deadline   time.Time // zero when no timer runs
	Late       bool      // the last move was a stay made by the clock
	Tally      Tally
	Over       bool       // the hand has ended
	Match      *Standings // nil for a single hand
	Origin     Origin
	Date       time.Time // the start of a daily match's day, in UTC

	// These are empty until the hand is over.
	Winners []int // seats, in the order of leaving
	History []Step

	// These are empty until the whole game is over.
	Seed   string // hex
	Replay string // the code that ParseReplay reads
}

// Seat is one player at the table.
type Seat struct {
	Rival     string // an id from Cast, or "" for the player
	Coins     int    // 0 while Hidden
	Hidden    bool
	LeftAfter int // the round in which the seat left, or 0

	Temperament Temperament // a rival's, in a match
	Tempted     bool        // she may leave if the pool is still there at her turn
	Outwitted   bool        // the hand is over, and the player left with a pool that tempted her
}

// Step is the table just after one event: a card drawn, or a seat leaving.
type Step struct {
	Round     int
	Leaver    int // the seat that left, or -1 for a card
	Pool      int
	Coins     []int // by seat
	Remaining Remaining
}

// Round is the number of cards drawn.
func (v *View) Round() int { return len(v.Cards) }

// View returns the game as the player may see it.
func (s Solo) View() View {
	table := &s.table
	view := View{
		Options:    s.options,
		Cards:      slices.Clone(s.deck[:table.Round()]),
		Remaining:  table.Remaining,
		Pool:       table.Pool,
		Seats:      s.seats(),
		Commitment: s.Commitment(),
		Late:       s.late(),
		Tally:      s.tally,
		Over:       table.Over(),
		Origin:     s.origin,
	}
	if s.isMatch() {
		view.Match = s.score.Standings(s.hand)
	}
	if s.isDaily() {
		view.Date = time.Unix(int64(s.day)*secondsInADay, 0).UTC()
	}
	if s.deadline != 0 {
		view.Deadline = time.UnixMilli(s.deadline)
	}
	if s.Over() {
		view.Seed, view.Replay = s.seed.String(), s.replayCode()
	}
	if view.Over {
		view.Winners = table.Winners()
		view.markOutwitted()
		s.replay(s.moves, (*history)(&view.History))
	}
	return view
}

func (s *Solo) seats() []Seat {
	rivals := s.rivals()
	seats := make([]Seat, s.table.Seats)
	for i := range seats {
		seat := &seats[i]
		seat.LeftAfter = s.table.LeftAfter[i]
		if i != player {
			seat.Rival = rivals[i-1]
			seat.Hidden = s.options.HideCoins && !s.table.Over()
		}
		if i != player && s.isMatch() {
			seat.Temperament = s.temperaments[i]
			seat.Tempted = s.score.Tempted(&s.table, i, seat.Temperament)
		}
		if !seat.Hidden {
			seat.Coins = s.table.Coins[i]
		}
	}
	return seats
}

func (v *View) markOutwitted() {
	if v.Match == nil || v.Seats[player].LeftAfter == 0 {
		return
	}
	then := v.tableAt(v.Seats[player].LeftAfter)
	for i := range v.Seats {
		seat := &v.Seats[i]
		seat.Outwitted = then.Pool > 0 && then.IsIn(i) && rules.Tempts(seat.Temperament, then.Remaining, then.Coins[i], then.Pool)
	}
}

// history collects steps. A nil one records nothing, which keeps ordinary moves cheap.
type history []Step

func (h *history) record(p *rules.Position, leaver int) {
	if h == nil {
		return
	}
	*h = append(*h, Step{
		Round:     p.Round(),
		Leaver:    leaver,
		Pool:      p.Pool,
		Coins:     slices.Clone(p.Coins[:p.Seats]),
		Remaining: p.Remaining,
	})
}
