package view

import "github.com/archdemon/archdemon/game/table"

// TableBoard is one moment of a table's game.
type TableBoard struct {
	Page
	*table.Game
}

// SeatName is what a seat is called.
func (b TableBoard) SeatName(seat int) string {
	if name := b.Seats[seat].Name; name != "" {
		return name
	}
	return b.T("cast." + b.Seats[seat].Face)
}

// ReplayURL opens this finished game on any server.
func (b TableBoard) ReplayURL() string { return b.URL("/table/replay/" + b.Replay) }
