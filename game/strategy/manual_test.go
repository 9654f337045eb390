package strategy

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// thumbRule is the manual's rule of thumb: the least pool to leave with, by archdemons drawn.
type thumbRule [2]int

func (r thumbRule) leaves(s state) bool {
	return s.takings() >= s.best && (s.in == 0 || s.pool >= r[s.remaining.ArchdemonsDrawn()])
}

// follow is the chance to win by a fixed rule, whose states count the rivals alone.
func follow(solver *Solver, sharp bool, rivals int, leaves func(state) bool) float64 {
	var known memo[float64]
	var choose func(state) float64
	draw := func(s state) float64 { return overNextCard(s, 0, choose) }
	choose = func(s state) float64 {
		return known.of(s, func() float64 {
			at := Situation{Sharp: sharp, Rivals: rivals, RivalsIn: s.in, Remaining: s.remaining, Pool: s.pool, Best: s.best}
			if leaves(s) {
				_, leave := solver.Chances(at)
				return leave
			}
			if !sharp {
				return overRivalsTurn(rivals, s, draw)
			}
			if _, taken := solver.SharpLeaver(at, true); taken {
				return draw(s.afterLeaver())
			}
			return draw(s)
		})
	}
	return draw(state{remaining: rules.FullDeck(), in: rivals})
}

func TestTheManualsTableIsTrue(t *testing.T) {
	manual, err := os.ReadFile("../../docs/playing/strategy.md")
	if err != nil {
		t.Fatal(err)
	}
	var solver Solver
	for style, sharp := range map[string]bool{"classic": false, "sharp": true} {
		for rivals := 1; rivals < rules.MaxSeats; rivals++ {
			name := fmt.Sprintf("| %d %s |", rivals, style)
			_, row, _ := strings.Cut(string(manual), name)
			var rule thumbRule
			if _, err := fmt.Sscanf(row, " %d | %d |", &rule[0], &rule[1]); err != nil {
				t.Fatalf("%s has no rule: %v", name, err)
			}
			wins := follow(&solver, sharp, rivals, rule.leaves)
			want := fmt.Sprintf(" %d | %d | %.2f%% | %.2f%% |", rule[0], rule[1], 100*wins, 100*solver.Opening(sharp, rivals))
			if !strings.HasPrefix(row, want) {
				t.Errorf("the row should be %s%s", name, want)
			}
			before, after := rule[0], rule[1]
			for _, other := range []thumbRule{{before - 1, after}, {before + 1, after}, {before, after - 1}, {before, after + 1}} {
				if follow(&solver, sharp, rivals, other.leaves) > wins+1e-12 {
					t.Errorf("%s %v beats %v", name, other, rule)
				}
			}
		}
	}
}
