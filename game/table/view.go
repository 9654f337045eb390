package table

import (
	"slices"
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/internal/rules"
)

// View is what the whole room may see. It is built field by field, so nothing secret
// gets in by default.
type View struct {
	Code           string
	Step           uint64
	Options        Options
	Phase          Phase
	Paused, Locked bool
	Deadline       time.Time     // zero when no timer runs
	TimeLimit      time.Duration // the whole of that timer
	Played         int           // finished games
	Game           *Game         // the one in progress, or else the last, or nil
	Awaited        int           // people who have yet to choose
	Queue          []Person
	Next           []Person // who would play if a game began now
	Top            []Score
}

// Person is how someone appears.
type Person struct {
	Name string // "" for a rival, who goes by her face
	Face string // "you", or an id from game.Cast
	Keys int    // the pair of keys that this person uses, from 1, or 0
}

// Score is an amount that won a game.
type Score struct {
	Person
	Coins int
}

// Game is one game at one moment.
type Game struct {
	Cards         []game.Card // drawn so far; their number is the round
	Remaining     game.Remaining
	Pool          int
	FirstTakesAll bool
	Seats         []Seat
	Commitment    string
	Over          bool

	// The rest is empty until the game is over.
	Winners []int  // seats, in the order of leaving
	Seed    string // hex
	Replay  string // the code that ParseReplay reads
}

// Seat is one seat in a game.
type Seat struct {
	Person
	Coins     int // 0 while Hidden
	Took      int // the part of Coins that came from the pool
	Hidden    bool
	LeftAfter int  // the round in which the seat left, or 0
	Chosen    bool // has made this round's choice, which is secret
	Away      bool // a no-show, or someone who gave up the seat
}

// Standing is what one player may know besides the View.
type Standing struct {
	Person      // zero for someone with neither seat nor place
	Seat   int  // in the View's Game, or -1
	Coins  int  // that seat's, even while they are hidden
	Place  int  // in the queue, from 1, or 0
	Next   bool // would play if a game began now
	Chosen bool
	Choice game.Choice // if Chosen
}

// Round is the number of cards drawn.
func (g *Game) Round() int { return len(g.Cards) }

// View returns the table as everyone may see it.
func (t *Table) View() View {
	next := t.lineup()
	view := View{
		Code:      t.id.Code(),
		Step:      t.step,
		Options:   t.options,
		Phase:     t.phase(),
		Paused:    t.paused,
		Locked:    t.locked,
		TimeLimit: t.timeLimit(),
		Played:    int(t.played),
		Queue:     viewPeople(t.queue[:t.queued]),
		Next:      viewPeople(next.people[:next.size]),
		Top:       make([]Score, t.ranked),
	}
	if t.deadline != 0 {
		view.Deadline = time.UnixMilli(t.deadline)
	}
	if t.match.exists() {
		view.Game = t.match.view(t.options.HideCoins)
	}
	if t.match.running() {
		_, view.Awaited = t.match.attendance()
	}
	for i, win := range t.top[:t.ranked] {
		view.Top[i] = Score{Person: Person{Name: win.name, Face: faceID(win.face)}, Coins: int(win.coins)}
	}
	return view
}

func viewPeople(people []person) []Person {
	shown := make([]Person, len(people))
	for i, p := range people {
		shown[i] = p.view()
	}
	return shown
}

func (p person) view() Person {
	shown := Person{Name: p.name, Face: faceID(p.face)}
	if p.player <= MaxSeats {
		shown.Keys = int(p.player)
	}
	return shown
}

func (m *match) view(hideCoins bool) *Game {
	p := &m.position
	g := &Game{
		Cards:         slices.Clone(m.deck[:p.Round()]),
		Remaining:     p.Remaining,
		Pool:          p.Pool,
		FirstTakesAll: m.firstTakesAll,
		Seats:         make([]Seat, p.Seats),
		Commitment:    m.seed.Commitment(),
		Over:          p.Over(),
	}
	for i := range g.Seats {
		seat := &m.seats[i]
		g.Seats[i] = Seat{
			Person:    seat.view(),
			Hidden:    hideCoins && !g.Over,
			LeftAfter: p.LeftAfter[i],
			Chosen:    !g.Over && seat.pressedIn(p.Round()),
			Away:      seat.player != rival && !seat.attends(),
		}
		if !g.Seats[i].Hidden {
			g.Seats[i].Coins, g.Seats[i].Took = p.Coins[i], m.took(i)
		}
	}
	if g.Over {
		g.Winners, g.Seed, g.Replay = p.Winners(), m.seed.String(), m.replayCode()
	}
	return g
}

func (m *match) took(seat int) int {
	if m.position.IsIn(seat) {
		return 0
	}
	took := m.position.Coins[seat] - rules.StartingCoins
	for _, card := range m.deck[:m.position.LeftAfter[seat]] {
		took -= card.Coins()
	}
	return took
}

// Standing returns where a player stands.
func (t *Table) Standing(player Player) Standing {
	next := t.lineup()
	s := Standing{Seat: t.match.seatOf(player), Place: t.place(player), Next: next.has(player)}
	if s.Place > 0 {
		s.Person = t.queue[s.Place-1].view()
	}
	if s.Seat >= 0 {
		seat := &t.match.seats[s.Seat]
		s.Person, s.Coins = seat.view(), t.match.position.Coins[s.Seat]
		s.Chosen = t.match.running() && seat.pressedIn(t.match.position.Round())
		s.Choice = game.Choice(seat.leaving > 0)
	}
	return s
}

// Changes tells which phones have news since an earlier state: all of them, or else
// those listed. A phone shows neither the queue nor who else has chosen, so most
// steps concern one.
func (t *Table) Changes(since *Table) (all bool, some []Player) {
	if t.shared() != since.shared() {
		return true, nil
	}
	for _, table := range []*Table{t, since} {
		for p := range table.people() {
			if !slices.Contains(some, p.player) && t.Standing(p.player) != since.Standing(p.player) {
				some = append(some, p.player)
			}
		}
	}
	return false, some
}

// shared blanks what no phone shows, or only one does.
func (t Table) shared() Table {
	t.step, t.queue, t.queued = 0, [MaxQueue]person{}, t.queued/MaxQueue
	for i := range t.match.seats {
		t.match.seats[i].pressed, t.match.seats[i].leaving = 0, 0
	}
	return t
}
