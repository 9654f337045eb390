package strategy

import (
	"encoding/json"
	"math"
	"os"
	"reflect"
	"runtime"
	"sync"
	"testing"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// cases are answers computed independently of this package.
type cases struct {
	Classic  map[int]float64   `json:"classic_best_play_win_chance"`
	Sharp    map[int]float64   `json:"sharp_best_play_win_chance"`
	AllSharp map[int][]float64 `json:"all_sharp_first_place_chance_by_seat"`

	LeaveAfterCard        map[int]float64 `json:"classic_3_rivals_leave_after_card"`
	LeaveAtFirstArchdemon float64         `json:"classic_3_rivals_leave_at_first_archdemon"`
}

func loadCases(t *testing.T) (c cases) {
	t.Helper()
	data, err := os.ReadFile("../testdata/cases.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &c); err != nil || len(c.Classic)*len(c.Sharp)*len(c.AllSharp)*len(c.LeaveAfterCard) == 0 {
		t.Fatalf("cases are missing: %v", err)
	}
	return c
}

func near(got, want float64) bool { return math.Abs(got-want) <= 1e-9 }

func TestBestPlayWinsAtTheKnownRates(t *testing.T) {
	known := loadCases(t)
	var solver Solver
	for sharp, chances := range map[bool]map[int]float64{false: known.Classic, true: known.Sharp} {
		for rivals, want := range chances {
			if got := solver.Opening(sharp, rivals); !near(got, want) {
				t.Errorf("%d rivals, sharp %v: got %v, want %v", rivals, sharp, got, want)
			}
		}
	}
}

func TestSharpSeatsFinishFirstAtTheKnownRates(t *testing.T) {
	var table sharpTable
	for seats, chances := range loadCases(t).AllSharp {
		start := state{remaining: rules.FullDeck(), in: seats}
		for seat, want := range chances {
			if got := table.draw(start).first[seat].chance(start); !near(got, want) {
				t.Errorf("seat %d of %d: got %v, want %v", seat, seats, got, want)
			}
		}
	}
}

func TestFixedRulesWinAtTheKnownRates(t *testing.T) {
	known := loadCases(t)
	var solver Solver
	for card, want := range known.LeaveAfterCard {
		if got := follow(&solver, false, 3, func(s state) bool { return rules.DeckSize-s.remaining.Total() == card }); !near(got, want) {
			t.Errorf("leaving after card %d: got %v, want %v", card, got, want)
		}
	}
	if got := follow(&solver, false, 3, func(s state) bool { return s.remaining.ArchdemonsDrawn() == 1 }); !near(got, known.LeaveAtFirstArchdemon) {
		t.Errorf("leaving at the first archdemon: got %v, want %v", got, known.LeaveAtFirstArchdemon)
	}
}

func TestEndingsWorkedByHand(t *testing.T) {
	// Those still in hold 18 coins. One four-star is left among three archdemons.
	lastStar := rules.Remaining{0, 1, 3}
	for _, c := range []struct {
		name        string
		at          Situation
		stay, leave float64
	}{
		{"alone and behind", Situation{Rivals: 1, Remaining: lastStar, Best: 22}, 0.25, 0},
		{"alone and level", Situation{Rivals: 1, Remaining: lastStar, Best: 18}, 0.25, 1},
		{"out of reach", Situation{Rivals: 1, Remaining: lastStar, Best: 23}, 0, 0},
		// After the four-star, she leaves with chance 40 / 81.
		{"a classic rival", Situation{Rivals: 1, RivalsIn: 1, Remaining: lastStar}, 0.25, 1 - 0.25*40/81},
		// If the player stays she banks 22, which the four-star would match.
		{"a sharp rival", Situation{Sharp: true, Rivals: 1, RivalsIn: 1, Remaining: lastStar, Pool: 4}, 0.25, 1},
		{"a sharp rival and a full pool", Situation{Sharp: true, Rivals: 1, RivalsIn: 1, Remaining: lastStar, Pool: 5}, 0, 1},
	} {
		if stay, leave := new(Solver).Chances(c.at); !near(stay, c.stay) || !near(leave, c.leave) {
			t.Errorf("%s: got %v and %v, want %v and %v", c.name, stay, leave, c.stay, c.leave)
		}
	}
}

func TestImpossibleSituationsHaveNoAnswer(t *testing.T) {
	some := rules.Remaining{5, 5, 4}
	for _, at := range []Situation{
		{Rivals: 0, Remaining: some},
		{Rivals: 8, Remaining: some},
		{Rivals: 3, RivalsIn: 4, Remaining: some},
		{Rivals: 3, RivalsIn: -1, Remaining: some},
		{Rivals: 3, Remaining: rules.Remaining{7, 6, 4}},
		{Rivals: 3, Remaining: rules.Remaining{6, 6, 2}},
		{Rivals: 3, Remaining: some, Pool: 4},
		{Rivals: 3, Remaining: some, Best: 9},
	} {
		var solver Solver
		stay, leave := solver.Chances(at)
		if _, leaves := solver.SharpLeaver(at, true); leaves || !math.IsNaN(stay) || !math.IsNaN(leave) || !math.IsNaN(solver.Unbeaten(at)) {
			t.Errorf("%+v has an answer", at)
		}
	}
}

func TestASolverSolvesOnlyWhatItIsAsked(t *testing.T) {
	var solver Solver
	solver.Opening(false, 3)
	for i := range solver.classic {
		if solved := len(solver.classic[i].bestPlays) > 0; solved != (i+1 == 3) {
			t.Errorf("the table for %d rivals: solved is %v", i+1, solved)
		}
	}
	if len(solver.sharp.outcomes) > 0 {
		t.Error("the sharp table was solved too")
	}
}

func openings(solver *Solver) (chances []float64) {
	for rivals := 1; rivals < rules.MaxSeats; rivals++ {
		chances = append(chances, solver.Opening(false, rivals), solver.Opening(true, rivals))
	}
	return chances
}

func TestASharedSolverAnswersAsALoneOneDoes(t *testing.T) {
	want := openings(new(Solver))
	var shared Solver
	var askers sync.WaitGroup
	for range 4 {
		askers.Go(func() {
			shared.SharpLeaver(Situation{Rivals: 2, RivalsIn: 2, Remaining: rules.Remaining{5, 5, 3}, Pool: 3}, false)
			shared.Unbeaten(Situation{Rivals: 1, RivalsIn: 1, Remaining: rules.Remaining{5, 5, 3}, Best: 8})
			if got := openings(&shared); !reflect.DeepEqual(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
	askers.Wait()
}

// BenchmarkFirstUse solves an option set from nothing. Seven rivals cost the most.
func BenchmarkFirstUse(b *testing.B) {
	for _, c := range []struct {
		name   string
		sharp  bool
		rivals int
	}{{"classic-3", false, 3}, {"classic-7", false, 7}, {"sharp-3", true, 3}, {"sharp-7", true, 7}} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				new(Solver).Opening(c.sharp, c.rivals)
			}
		})
	}
}

// askEverything asks about each situation that play can reach, good or bad.
func askEverything(solver *Solver, sharp bool, rivals int) {
	seen := map[Situation][2]bool{}
	var visit func(s state, playerOut int)
	draw := func(s state, playerOut int) { s.draws(func(_ int, next state) { visit(next, playerOut) }) }
	visit = func(s state, playerOut int) {
		at := Situation{Sharp: sharp, Rivals: rivals, RivalsIn: s.in, Remaining: s.remaining, Pool: s.pool, Best: s.best}
		marks := seen[at]
		if marks[playerOut] {
			return
		}
		marks[playerOut] = true
		seen[at] = marks
		solver.Unbeaten(at)
		if playerOut == 0 {
			solver.Chances(at)
			draw(s.banked(), 1)
		}
		if draw(s, playerOut); s.in > 0 {
			draw(s.afterLeaver(), playerOut)
		}
	}
	draw(state{remaining: rules.FullDeck(), in: rivals}, 0)
}

// BenchmarkAllTables reports the heap that a solver holds when new, and when
// there is nothing left to ask it.
func BenchmarkAllTables(b *testing.B) {
	liveMB := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	for b.Loop() {
		before := liveMB()
		solver := new(Solver)
		b.ReportMetric(max(liveMB()-before, 0), "new-MB")
		for rivals := 1; rivals < rules.MaxSeats; rivals++ {
			askEverything(solver, false, rivals)
			askEverything(solver, true, rivals)
		}
		b.ReportMetric(liveMB()-before, "full-MB")
		runtime.KeepAlive(solver)
	}
	b.ReportMetric(0, "ns/op")
}
