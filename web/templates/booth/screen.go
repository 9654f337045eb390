package booth

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/web/internal/qr"
)

// Invite is how to join a table.
type Invite struct {
	Code    string
	Origin  string   // where phones reach this server, or "" until the host says
	Fixed   bool     // the base URL gave it
	Choices []string // this machine's addresses
	Join    qr.Code

	Network, Password string
	WiFi              qr.Code
}

// Address is the origin as short as someone can type it.
func (i Invite) Address() string { return strings.TrimPrefix(i.Origin, "http://") }

// Names lists, once each, everyone whom the host can rename.
func (t *Table) Names() (names []string) {
	add := func(name string) {
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if t.Game != nil {
		for _, seat := range t.Game.Seats {
			add(seat.Name)
		}
	}
	for _, person := range t.Queue {
		add(person.Name)
	}
	for _, score := range t.Top {
		add(score.Name)
	}
	return names
}

// Result is a finished game as the host's browser stores it, in version 1 of that format.
func (t *Table) Result() (string, error) {
	type player struct {
		Name   string `json:"name"`
		Coins  int    `json:"coins"`
		Caught bool   `json:"caught"`
		Rival  bool   `json:"rival"`
	}
	board := t.Board()
	players := make([]player, len(board.Seats))
	for i, seat := range board.Seats {
		players[i] = player{Name: board.SeatName(i), Coins: seat.Coins, Caught: seat.LeftAfter == 0, Rival: seat.Name == ""}
	}
	text, err := json.Marshal(map[string]any{
		"version": 1, "table": t.Code, "game": t.Played, "commitment": board.Commitment,
		"players": players, "winners": append([]int{}, board.Winners...), "replay": board.ReplayURL(),
	})
	return string(text), err
}
