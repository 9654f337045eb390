package booth

import (
	"time"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/play"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

// viewJSON is what a phone and the screen both get. In all of these,
// fields may be added, and never changed.
type viewJSON struct {
	Step       uint64         `json:"step"`
	Seat       *int           `json:"seat"`
	QueuePlace *int           `json:"queue_place"`
	Choice     *string        `json:"choice"`
	Phase      string         `json:"phase"`
	MsLeft     *int64         `json:"ms_left"`
	Paused     bool           `json:"paused"`
	Locked     bool           `json:"locked"`
	Game       *play.GameJSON `json:"game"`
}

type phoneJSON struct {
	viewJSON
	Name        *string      `json:"name"`
	Next        bool         `json:"next"`
	Standby     bool         `json:"standby"`
	Wins        []winJSON    `json:"wins"`
	Tickets     []ticketJSON `json:"tickets"`
	Shadow      *shadowJSON  `json:"shadow"`
	WaitSeconds *int         `json:"wait_seconds"`
	Pending     bool         `json:"pending"`
	Notice      *string      `json:"notice"`
	Message     *string      `json:"message"`
}

type winJSON struct {
	Game   int    `json:"game"`
	Coins  int    `json:"coins"`
	Replay string `json:"replay"`
}

type ticketJSON struct {
	Code    string    `json:"code"`
	Coins   int       `json:"coins"`
	Claimed bool      `json:"claimed"`
	Name    string    `json:"name"`
	Time    time.Time `json:"time"`
	Replay  *string   `json:"replay"`
}

type shadowJSON struct {
	LeftAfter *int `json:"left_after"`
	Coins     int  `json:"coins"`
	Caught    bool `json:"caught"`
}

type unclaimedJSON struct {
	Serial int       `json:"serial"`
	Name   string    `json:"name"`
	Coins  int       `json:"coins"`
	Time   time.Time `json:"time"`
}

type screenJSON struct {
	viewJSON
	Code      string          `json:"code"`
	Chosen    []int           `json:"chosen"`
	Queue     []string        `json:"queue"`
	Top       []scoreJSON     `json:"top"`
	People    []personJSON    `json:"people"`
	Unclaimed []unclaimedJSON `json:"unclaimed"`
	Shadows   int             `json:"shadows"`
}

type personJSON struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	State string `json:"state"`
}

type scoreJSON struct {
	Name  string `json:"name"`
	Coins int    `json:"coins"`
	Rank  int    `json:"rank"`
}

func newViewJSON(t *ui.Table, you table.Standing) viewJSON {
	return viewJSON{
		Step:   t.Step,
		Phase:  t.PhaseName(),
		MsLeft: httpx.NullUnless(t.Timed(), t.TimeLeft().Milliseconds()),
		Paused: t.Paused,
		Locked: t.Locked,
		Game:   newGameJSON(t, you),
	}
}

func sendPhoneJSON(r *httpx.Request, p *ui.Phone) error {
	out := phoneJSON{
		viewJSON:    newViewJSON(&p.Table, p.You),
		Name:        httpx.NullUnless(p.You.Name != "", p.You.Name),
		Next:        p.You.Sure,
		Standby:     p.You.Next && !p.You.Sure,
		Wins:        []winJSON{},
		Tickets:     []ticketJSON{},
		WaitSeconds: httpx.NullUnless(p.InLine() && !p.Options.Friends, int(p.You.Wait.Seconds())),
		Pending:     p.Pending,
		Notice:      httpx.NullUnless(p.Notice != "", p.Notice),
		Message:     httpx.NullUnless(p.Notice != "", p.Message()),
	}
	out.Seat, out.QueuePlace = httpx.NullUnless(p.You.Seat >= 0, p.You.Seat), httpx.NullUnless(p.You.Place > 0, p.You.Place)
	for _, win := range p.Wins {
		out.Wins = append(out.Wins, winJSON{Game: win.Game, Coins: win.Coins, Replay: ui.ReplayURL(p.Page, win.Replay)})
	}
	for _, t := range p.Tickets {
		replay := httpx.NullUnless(t.Replay != "", ui.ReplayURL(p.Page, t.Replay))
		out.Tickets = append(out.Tickets, ticketJSON{Code: t.Code, Coins: t.Coins, Claimed: t.Claimed, Name: t.Name, Time: t.Time, Replay: replay})
	}
	if s := p.Shadow; s != nil {
		out.Shadow = &shadowJSON{LeftAfter: httpx.NullUnless(s.LeftAfter > 0, s.LeftAfter), Coins: s.Coins, Caught: s.Caught}
	}
	out.Choice = httpx.NullUnless(p.You.Chosen, p.ChoiceName())
	return r.SendJSON(out)
}

func sendScreenJSON(r *httpx.Request, t *ui.Table) error {
	out := screenJSON{viewJSON: newViewJSON(t, table.Standing{Seat: -1}), Code: t.Code, Chosen: []int{}, Queue: []string{}, Top: []scoreJSON{}, People: []personJSON{}}
	out.Unclaimed, out.Shadows = []unclaimedJSON{}, t.StillIn
	for _, ticket := range t.Prizes.Unclaimed {
		out.Unclaimed = append(out.Unclaimed, unclaimedJSON{Serial: ticket.Serial, Name: ticket.Name, Coins: ticket.Coins, Time: ticket.Time})
	}
	if t.Game != nil {
		for i, seat := range t.Game.Seats {
			if seat.Chosen {
				out.Chosen = append(out.Chosen, i)
			}
		}
	}
	for _, person := range t.Queue {
		out.Queue = append(out.Queue, person.Name)
	}
	for _, score := range t.Top {
		out.Top = append(out.Top, scoreJSON{Name: score.Name, Coins: score.Coins, Rank: score.Rank})
	}
	for _, person := range t.People() {
		out.People = append(out.People, personJSON(person))
	}
	return r.SendJSON(out)
}

func newGameJSON(t *ui.Table, you table.Standing) *play.GameJSON {
	if t.Game == nil {
		return nil
	}
	board := t.Board()
	out := play.NewGameJSON(board.Hand())
	for i, seat := range board.Seats {
		if i == you.Seat {
			seat.Coins, seat.Hidden = you.Coins, false
		}
		shown := play.NewSeatJSON(seat.Face, board.SeatName(i), seat.Coins, seat.Hidden, seat.LeftAfter)
		shown.Rival = new(seat.Name == "")
		if board.Match != nil {
			shown.TemperamentJSON = play.NewTemperamentJSON(seat.Temperament)
		}
		out.Seats = append(out.Seats, shown)
	}
	return &out
}
