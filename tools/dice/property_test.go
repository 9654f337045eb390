package dice

import (
	"fmt"
	"math"
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"github.com/archdemon/archdemon/internal/proptest"
)

func TestMain(m *testing.M) { proptest.Main(m) }

func checkAgainst(t *rapid.T, m model) {
	// A count that does not follow rank, after a keep, is the one case with bounds that may not be reached.
	loose := regexp.MustCompile(`[^<>]=|f[<>]`).MatchString(m.text) && regexp.MustCompile(`[kd][hl]`).MatchString(m.text)
	e, err := Parse(m.text)
	if err != nil && (m.endless || loose && err.(*Error).Cause == ZeroDivisor) { //nolint:errorlint // Parse does not wrap
		return
	}
	if err != nil || m.endless {
		t.Fatalf("%s: got %v, but endless is %v", m.text, err, m.endless)
	}
	odds, err := e.Odds()
	if err != nil || odds.Samples != 0 || math.Abs(odds.mass()-1) > 1e-12 {
		t.Fatalf("%s: %v, %d samples, sum %v", m.text, err, odds.Samples, odds.mass())
	}
	lo, hi := math.Inf(1), math.Inf(-1)
	for text, want := range m.odds {
		value, _ := rat(text).Float64()
		lo, hi = min(lo, value), max(hi, value)
		if got := odds.chanceOf(value); math.Abs(got-want) > 1e-9 {
			t.Fatalf("%s: %s has chance %v, want %v", m.text, text, got, want)
		}
	}
	// Where the model stops following explosions, an infinite bound shows as a distant one.
	reaches := func(bound, listed float64) bool {
		return bound == listed || m.cut && math.IsInf(bound, 0) && math.Abs(listed) > 5
	}
	if odds.Min > lo || odds.Max < hi || !loose && (!reaches(odds.Min, lo) || !reaches(odds.Max, hi)) {
		t.Fatalf("%s: bounds %v to %v, but totals run from %v to %v", m.text, odds.Min, odds.Max, lo, hi)
	}
	random := seeded(7)
	for range 20 {
		rolls, err := e.Roll(random)
		if err != nil || rolls[0].Total < odds.Min || rolls[0].Total > odds.Max || odds.chanceOf(rolls[0].Total) == 0 {
			t.Fatalf("%s: rolled %+v, %v; bounds %v to %v", m.text, rolls, err, odds.Min, odds.Max)
		}
	}
}

func TestPoolsMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkAgainst(t, anyPool(t, true)) })
}

func TestFormulasMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkAgainst(t, anyFormula(t, 2)) })
}

func TestRollsFollowTheOdds(t *testing.T) {
	texts := []string{"3d4!pkh2", "(1d3)d(1d4+1)ro!!dl1", "{1d6/2, 1d4, 1d4}kl2", "5dF.1ro0!>0",
		"3d{0,0,1,1,2,4}", "4d{-2,1,1,5}ro<0!kh2", "1d20<=(2d6+1)", "4d6>=(1d6)f1", "d20+4 adv", "check 45",
		"a = d20; if a = 20 then 4d6+4 else if a+7 >= 15 then 2d6+4 else 0", "a = d6!; b = a + d4; if b > 5 and not a = 7 then a*b else (d2)d4",
	}
	for _, c := range knownCases(t) {
		if c.Refuse == "" && c.Mean < 1000 {
			texts = append(texts, c.Expr)
		}
	}
	for i, text := range texts {
		if fault := strayFromOdds(mustParse(t, text), uint64(i), 10_000); fault != "" {
			t.Errorf("%s: %s", text, fault)
		}
	}
}

// strayFromOdds rolls an expression many times, and says how its last result departs from its odds, if it does.
func strayFromOdds(e *Expr, seed uint64, rolls float64) (fault string) {
	random, counts := seeded(seed), map[float64]float64{}
	for range int(rolls) {
		rolled, err := e.Roll(random)
		if err != nil {
			return err.Error()
		}
		counts[rolled[len(rolled)-1].Total]++
	}
	odds, err := e.Odds()
	if err != nil || odds.Samples > 0 {
		return fmt.Sprint("no exact odds: ", err)
	}
	// Neighbouring totals share a cell until it expects 20 rolls.
	var chiSquared, cells, expected, seen, accounted float64
	for _, outcome := range odds.Outcomes {
		expected, seen = expected+rolls*outcome.P, seen+counts[outcome.Value]
		if accounted += counts[outcome.Value]; expected >= 20 {
			chiSquared += (seen - expected) * (seen - expected) / expected
			cells, expected, seen = cells+1, 0, 0
		}
	}
	// Wilson and Hilferty's approximation, four deviations out.
	limit := cells * math.Pow(1-2/(9*cells)+4*math.Sqrt(2/(9*cells)), 3)
	if chiSquared > limit || accounted != rolls {
		return fmt.Sprintf("chi-squared %.1f over %v cells, limit %.1f; %v rolls had odds", chiSquared, cells, limit, accounted)
	}
	return ""
}
