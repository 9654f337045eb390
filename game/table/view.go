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
	Queue          []Person      // with those who are absent
	Next           []Person      // who would play if a game began now
	Missing        []Person      // who would too, if they were not absent
	Full           bool          // the queue has no room
	Top            []Score
	Rulings        []Ruling // the latest of the host's, oldest first

	Beats    time.Duration // the start of TimeLimit, which screens spend on revealing the last round
	Prizes   PrizeView
	Remotes  int
	HostName string // among friends, if the host is at the table
}

// Person is how someone appears.
type Person struct {
	Name string // "" for a rival, who goes by her face
	Face string // "you", or an id from game.Cast
	Keys int    // the pair of keys that this person uses, from 1, or 0
	// ID tells apart people who had one name, or one pair of keys. It is 0 for a rival, and in a replay.
	ID     Player
	Absent bool          // has a place in the queue, but the phone is not answering
	Wait   time.Duration // how long someone in the queue is likely to wait
}

// Score is the most that someone has won a game with.
type Score struct {
	Person
	Coins int
	Rank  int // from 1, and the same for equal scores
}

// Game is one game at one moment.
type Game struct {
	Cards         []game.Card // drawn so far; their number is the round
	Remaining     game.Remaining
	Pool          int
	FirstTakesAll bool
	Seats         []Seat
	Commitment    string
	Over          bool            // the hand has ended, which in a match is not the end
	Winners       []int           // of the hand, once it has ended: seats, in the order of leaving
	Match         *game.Standings // nil for a single hand

	// The rest is empty until the whole game is over.
	Seed   string // hex
	Replay string // the code that ParseReplay reads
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
	AtKeys    bool // played at the keyboard, even if the Keys have been given up since

	Temperament game.Temperament // a rival's, in a match
	Ticketed    bool             // has won a ticket in this game
	Cut         int              // the card cut for it, in a tie, or 0
}

// Round is the number of cards drawn.
func (g *Game) Round() int { return len(g.Cards) }

// Hand is the number of the hand on the table, from 1.
func (g *Game) Hand() int {
	if g.Match == nil {
		return 1
	}
	return g.Match.Hand
}

// Ended reports whether the whole game is over, and not just one hand of a match.
func (g *Game) Ended() bool { return g.Seed != "" }

// View returns the table as everyone may see it.
func (t *Table) View() View {
	view := View{
		Code:     t.id.Code(),
		Step:     t.step,
		Options:  t.options,
		Phase:    t.phase(),
		Paused:   t.paused,
		Locked:   t.locked,
		Played:   int(t.played),
		Queue:    make([]Person, t.queue.size),
		Next:     []Person{},
		Full:     t.isFull(),
		Top:      t.viewTop(),
		Beats:    t.beats(),
		Prizes:   t.viewPrizes(),
		Remotes:  t.remotes.size,
		HostName: t.Standing(t.host).Name,
	}
	_, reach := t.lineup()
	for i, w := range t.queue.all() {
		view.Queue[i] = w.view()
		view.Queue[i].Wait = t.likelyWait(t.countPresent(i))
		if i < reach && w.absent {
			view.Missing = append(view.Missing, w.view())
		} else if i < reach {
			view.Next = append(view.Next, w.view())
		}
	}
	for _, r := range t.rulings.all() {
		view.Rulings = append(view.Rulings, Ruling{ID: r.player, Name: r.name, Barred: r.removed && r.player.isPhone()})
	}
	if !t.paused {
		view.TimeLimit = t.timeLimit()
	}
	if t.deadline != 0 {
		view.Deadline = time.UnixMilli(t.deadline)
	}
	if t.match.exists() {
		view.Game = t.match.view(t.options.HideCoins)
		t.viewAward(view.Game)
	}
	if t.match.running() {
		_, view.Awaited = t.match.attendance()
	}
	return view
}

func (w waiter) view() Person {
	shown := w.person.view()
	shown.Absent = w.absent
	return shown
}

func (p person) view() Person {
	return Person{Name: p.name, Face: faceID(p.face), Keys: p.player.pair(), ID: p.player}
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
			Chosen:    m.hasChosen(i),
			Away:      seat.player != rival && !seat.attends(),
			AtKeys:    seat.player.isKeys(),
		}
		if seat.name == "" && m.hasHands() {
			g.Seats[i].Temperament = m.temperament(i)
		}
		if seat.gone {
			g.Seats[i].Keys = 0 // the next person may be using them
		}
		if !g.Seats[i].Hidden {
			g.Seats[i].Coins, g.Seats[i].Took = p.Coins[i], m.took(i)
		}
	}
	if g.Winners = p.Winners(); m.hasHands() {
		g.Match = m.score.Standings(m.hand + 1)
	}
	if !m.running() {
		g.Seed, g.Replay = m.seed.String(), m.replayCode()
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
