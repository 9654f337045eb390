package booth

import "encoding/json"

// Result is a finished game as the host's browser stores it, in version 2 of that format.
func (t *Table) Result() (string, error) {
	type player struct {
		ID     string `json:"id,omitempty"`
		Name   string `json:"name"`
		Coins  int    `json:"coins"`
		Caught bool   `json:"caught"`
		Rival  bool   `json:"rival"`
		Keys   bool   `json:"keys,omitempty"`
		Ticket int    `json:"ticket,omitempty"`
	}
	board := t.Board()
	players := make([]player, len(board.Seats))
	for i, seat := range board.Seats {
		players[i] = player{ID: idOf(seat.ID), Name: board.SeatName(i), Coins: seat.Coins, Caught: seat.LeftAfter == 0, Rival: seat.Name == "", Keys: seat.AtKeys}
		if board.Match != nil {
			players[i].Coins, players[i].Caught = board.Banked(i), board.Banked(i) == 0
		}
		for _, ticket := range t.Prizes.Unclaimed {
			if ticket.Game == t.Played && ticket.ID == seat.ID {
				players[i].Ticket = ticket.Serial
			}
		}
	}
	text, err := json.Marshal(map[string]any{
		"version": 2, "table": t.Code, "game": t.Played, "commitment": board.Commitment,
		"players": players, "winners": append([]int{}, board.Champions()...), "hands": board.Game.Hand(), "replay": board.ReplayURL(),
	})
	return string(text), err
}
