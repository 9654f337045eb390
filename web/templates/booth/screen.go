package booth

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/qr"
)

// Invite is how to join a table.
type Invite struct {
	Code    string
	Locked  bool     // nobody is invited for now
	Origin  string   // where phones reach this server, or "" until the host says
	Fixed   bool     // the base URL gave it
	Choices []string // this machine's addresses
	Join    qr.Code

	Network, Password string
	WiFi              qr.Code
}

// Address is the origin as short as someone can type it.
func (i Invite) Address() string { return strings.TrimPrefix(i.Origin, "http://") }

// Known is someone whom the host can pick.
type Known struct {
	ID, Name string
	State    string // "here", "absent", "past" or "removed"
}

func idOf(player table.Player) string {
	if player == 0 {
		return ""
	}
	return strconv.FormatUint(uint64(player), 16)
}

// People lists, once each, everyone whom the host can rename, remove or allow back.
func (t *Table) People() (people []Known) {
	add := func(player table.Player, name, state string) {
		if slices.ContainsFunc(t.Rulings, func(r table.Ruling) bool { return r.ID == player && r.Barred }) {
			state = "removed"
		}
		if id := idOf(player); id != "" && !slices.ContainsFunc(people, func(k Known) bool { return k.ID == id }) {
			people = append(people, Known{ID: id, Name: name, State: state})
		}
	}
	if t.Game != nil {
		for _, seat := range t.Game.Seats {
			add(seat.ID, seat.Name, "here")
		}
	}
	for _, person := range t.Queue {
		if person.Absent {
			add(person.ID, person.Name, "absent")
		} else {
			add(person.ID, person.Name, "here")
		}
	}
	for _, score := range t.Top {
		add(score.ID, score.Name, "past")
	}
	for _, ticket := range t.Prizes.Unclaimed {
		add(ticket.ID, ticket.Name, "past")
	}
	for _, ruling := range t.Rulings {
		if ruling.Barred {
			add(ruling.ID, ruling.Name, "removed")
		}
	}
	return people
}

// Label tells apart two people of one name.
func (t *Table) Label(person Known) string {
	return t.T("table.person."+person.State, "name", person.Name)
}

// GivenNames are the host's rulings by id, as JSON, for the results that the browser keeps.
func (t *Table) GivenNames() (string, error) {
	names := map[string]string{}
	for _, ruling := range t.Rulings {
		names[idOf(ruling.ID)] = ruling.Name
	}
	text, err := json.Marshal(names)
	return string(text), err
}

// QueuedIDs lets the screen time each person's wait, for the report.
func (t *Table) QueuedIDs() string {
	ids := make([]string, len(t.Queue))
	for i, person := range t.Queue {
		ids[i] = idOf(person.ID)
	}
	return strings.Join(ids, " ")
}

// Line is the queue as the screen lists it, and as phones count it: those who are there, apart
// from any who already have a tile in the lobby.
func (t *Table) Line() []table.Person {
	return slices.DeleteFunc(slices.Clone(t.Queue), func(p table.Person) bool { return p.Absent })[t.inLobby():]
}

func (t *Table) inLobby() int {
	if t.Starting() {
		return len(t.Next)
	}
	return 0
}

// Calling reports whether the table is counting down to a game, and so names its players.
func (t *Table) Calling() bool { return !t.Playing() && len(t.Next) > 0 }

// WakeCall asks for those who will be passed over unless their phones answer.
func (t *Table) WakeCall() string {
	const mostNamed = 3
	var names []string
	for _, person := range t.Missing[:min(len(t.Missing), mostNamed)] {
		names = append(names, person.Name)
	}
	if more := len(t.Missing) - mostNamed; more > 0 {
		names = append(names, "+"+strconv.Itoa(more))
	}
	return t.T("table.wake", "names", strings.Join(names, " · "))
}
