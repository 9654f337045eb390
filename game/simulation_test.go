package game

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/archdemon/archdemon/game/internal/coach"
	"github.com/archdemon/archdemon/game/internal/rules"
)

// way is a way of playing. It must read only what the table shows.
type way struct {
	name   string
	leaves func(*Solo) bool
}

func (w way) winRate(stream uint64, matches int) float64 {
	random, won := rand.New(rand.NewPCG(16, stream)), uint32(0)
	for range matches {
		s, _ := NewSolo(randomSeed(random), matchOptions(5), Tally{}, start())
		for !s.Over() {
			s, _ = s.Next(s.Hand(), start())
			s, _ = s.Move(s.table.Round(), Choice(w.leaves(&s)), start())
		}
		won += s.tally.Won
	}
	return 100 * float64(won) / float64(matches)
}

// fixedRules look at the player's coins, the pool and the archdemons, and not at the rivals or the scores.
func fixedRules() (ways []way) {
	for _, before := range []int{4, 5, 6, 7, 8, 9, 11, 99} {
		for _, pool := range []int{0, 2, 4} {
			for takings := 4; takings <= 12; takings++ {
				name := fmt.Sprintf("leave for a pool of %d, or after an archdemon with %d and a pool of %d", before, takings, pool)
				ways = append(ways, way{name, func(s *Solo) bool {
					if s.table.Remaining.ArchdemonsDrawn() == 0 {
						return s.table.Pool >= before
					}
					return s.table.Pool >= pool && s.table.Coins[player]+s.table.Pool >= takings
				}})
			}
		}
	}
	return ways
}

// The manual's figures come from MATCHES=20000.
func TestTheCoachBeatsEveryFixedRule(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many matches")
	}
	matches, _ := strconv.Atoi(cmp.Or(os.Getenv("MATCHES"), "2000"))
	trials, fixed := map[string]float64{}, fixedRules()
	for _, rule := range fixed {
		trials[rule.name] = rule.winRate(1, matches/10)
	}
	slices.SortStableFunc(fixed, func(a, b way) int { return cmp.Compare(trials[b.name], trials[a.name]) })
	report := func(w way) float64 {
		rate := w.winRate(2, matches)
		t.Logf("%.1f%%: %s", rate, w.name)
		return rate
	}
	best := 0.0
	for _, rule := range fixed[:5] {
		best = max(best, report(rule))
	}
	report(way{"leave at the first archdemon", func(s *Solo) bool { return s.table.Remaining.ArchdemonsDrawn() == 1 }})
	report(way{"after an archdemon, leave with 8", func(s *Solo) bool {
		return s.table.Remaining.ArchdemonsDrawn() == 1 && s.table.Coins[player]+s.table.Pool >= 8
	}})
	var dealer Dealer
	report(way{"play every hand for coins", func(s *Solo) bool {
		stay, leave := dealer.coach.Advise(&rules.Score{Hands: 5}, s.temperaments, &s.table)
		return leave > stay
	}})
	coached := report(way{"follow the coach", func(s *Solo) bool {
		view := s.View()
		advice := dealer.Advise(&view)
		return advice.Leave > advice.Stay
	}})
	if coached-best < 4 {
		t.Errorf("the coach wins %.1f%%, and a fixed rule %.1f%%", coached, best)
	}
}

func TestTheCoachForetellsTheLastHand(t *testing.T) {
	var dealer Dealer
	random, foretold, won := rand.New(rand.NewPCG(16, 3)), 0.0, 0.0
	const matches = 600
	for range matches {
		s, _ := NewSolo(randomSeed(random), matchOptions(3), Tally{}, start())
		for !s.Over() {
			s, _ = s.Next(s.Hand(), start())
			view := s.View()
			advice := dealer.Advise(&view)
			if !advice.InCoins && view.Round() == 1 {
				foretold += max(advice.Stay, advice.Leave)
			}
			s, _ = s.Move(view.Round(), advice.Leave > advice.Stay, start())
		}
		won += float64(s.tally.Won)
	}
	if math.Abs(won-foretold) > 3*math.Sqrt(matches/6) {
		t.Errorf("the coach foretold %.0f wins, and won %.0f", foretold, won)
	}
}

func lastHand(random *rand.Rand) matchCase {
	names := []string{"careful", "steady", "bold", "greedy"}
	random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	c := matchCase{Rivals: names[:3], Drawn: [3]int{1}, Pool: 1, In: []int{1, 2, 3}}
	for range coach.Seats {
		c.Totals = append(c.Totals, 30+random.IntN(8)) // close totals have the most states
	}
	return c
}

// BenchmarkFirstMatchAdvice solves a last hand that is new to the coach.
func BenchmarkFirstMatchAdvice(b *testing.B) {
	random := rand.New(rand.NewPCG(16, 4))
	for b.Loop() {
		lastHand(random).advise(new(coach.Coach))
	}
}

// BenchmarkMatchCoachMemory gives the heap that a coach holds after ever more last hands.
func BenchmarkMatchCoachMemory(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	for b.Loop() {
		random, advisor, before := rand.New(rand.NewPCG(16, 5)), new(coach.Coach), heap()
		for n := 1; n <= 2000; n++ {
			c := lastHand(random)
			c.advise(advisor)
			c.Totals = nil
			c.advise(advisor)
			if n == 200 || n == 2000 {
				b.ReportMetric(heap()-before, fmt.Sprintf("MB-after-%d", n))
			}
		}
		runtime.KeepAlive(advisor)
	}
}
