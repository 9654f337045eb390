package game

import (
	"encoding/binary"

	"github.com/archdemon/archdemon/game/internal/rules"
	"github.com/archdemon/archdemon/game/strategy"
)

// Cast returns the ids of the 13 rivals.
func Cast() []string {
	all := cast()
	return all[:]
}

// cast keeps its order for good, since saved games and replay links draw from it.
func cast() [13]string {
	return [...]string{
		"aster", "bao", "coral", "dot", "eira", "fern", "hana",
		"iris", "juno", "kit", "luna", "nuri", "zia",
	}
}

// seating shuffles the cast far enough to fill every rival seat. The digits of
// one 64-bit number, in bases 13, 12, 11 and so on, pick each rival in turn.
func (s Seed) seating() [13]string {
	sum := s.hash([]byte("cast")...)
	digits := binary.BigEndian.Uint64(sum[:])
	rivals := cast()
	for seat := range MaxRivals {
		unseated := uint64(len(rivals) - seat)
		pick := seat + int(digits%unseated)
		digits /= unseated
		rivals[seat], rivals[pick] = rivals[pick], rivals[seat]
	}
	return rivals
}

// rivalLeaver gives the rivals their turn. In either style, at most one leaves.
func (s *Solo) rivalLeaver() (seat int, leaves bool) {
	if !s.options.Sharp {
		rivals := [MaxRivals]int{1, 2, 3, 4, 5, 6, 7}
		return s.table.ClassicLeaver(s.seed, rivals[:s.options.Rivals])
	}
	return sharpLeaver(s.solver, &s.table)
}

func sharpLeaver(solver *strategy.Solver, p *rules.Position) (seat int, leaves bool) {
	place, leaves := solver.SharpLeaver(situation(p, true), p.IsIn(player))
	for seat := player + 1; leaves && seat < p.Seats; seat++ {
		if !p.IsIn(seat) {
			continue
		}
		if place == 0 {
			return seat, true
		}
		place--
	}
	return 0, false
}
