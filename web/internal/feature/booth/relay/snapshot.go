package relay

import (
	"slices"
	"sync"

	"github.com/archdemon/archdemon/game/table"
)

// Snapshot is one step of a table, shared by everyone who watches it. It never changes.
type Snapshot struct {
	Table table.Table
	View  table.View

	mutex    sync.Mutex
	rendered map[string][]byte
}

// NewSnapshot copies a table, and works out its view.
func NewSnapshot(state *table.Table) *Snapshot {
	return &Snapshot{Table: *state, View: state.View()}
}

func (s *Snapshot) missesPhone(player table.Player) bool {
	return slices.ContainsFunc(s.View.Queue, func(p table.Person) bool { return p.ID == player && p.Absent })
}

// seats reports whether a phone has a seat in the game on show.
func (s *Snapshot) seats(player table.Player) bool {
	return s.View.Game != nil && slices.ContainsFunc(s.View.Game.Seats, func(seat table.Seat) bool { return seat.ID == player })
}

// Once returns what render gives, and calls it once for each key however many phones ask.
func (s *Snapshot) Once(key string, render func() ([]byte, error)) ([]byte, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if known, found := s.rendered[key]; found {
		return known, nil
	}
	fresh, err := render()
	if err == nil {
		if s.rendered == nil {
			s.rendered = map[string][]byte{}
		}
		s.rendered[key] = fresh
	}
	return fresh, err
}
