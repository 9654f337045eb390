package dice

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
)

// knownCase is an answer computed independently of this package.
type knownCase struct {
	Expr, Refuse string
	Min, Max     *float64
	Mean         float64
	P            map[string]float64
	Repeat       int
}

func knownCases(t testing.TB) (cases []knownCase) {
	t.Helper()
	data, err := os.ReadFile("testdata/cases.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatalf("cases are missing: %v", err)
	}
	return cases
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, seed)) }

func mustParse(t testing.TB, text string) *Expr {
	t.Helper()
	e, err := Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return e
}

func mustOdds(t testing.TB, text string) Odds {
	t.Helper()
	odds, err := mustParse(t, text).Odds()
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return odds
}

func (o Odds) chanceOf(value float64) float64 {
	if i := slices.IndexFunc(o.Outcomes, func(x Outcome) bool { return x.Value == value }); i >= 0 {
		return o.Outcomes[i].P
	}
	return 0
}

func (o Odds) mass() (total float64) {
	for _, outcome := range o.Outcomes {
		total += outcome.P
	}
	return total
}

func near(got, want float64) bool { return math.Abs(got-want) <= 1e-9*max(1, math.Abs(want)) }

func TestKnownOdds(t *testing.T) {
	for _, c := range knownCases(t) {
		if c.Refuse != "" {
			continue
		}
		odds := mustOdds(t, c.Expr)
		lo, hi := *cmp.Or(c.Min, new(math.Inf(-1))), *cmp.Or(c.Max, new(math.Inf(1)))
		if odds.Samples != 0 || odds.Min != lo || odds.Max != hi || !near(odds.Mean, c.Mean) || math.Abs(odds.mass()-1) > 1e-12 {
			t.Errorf("%s: %v to %v, mean %v, sum %v, %d samples; want %v to %v, mean %v",
				c.Expr, odds.Min, odds.Max, odds.Mean, odds.mass(), odds.Samples, lo, hi, c.Mean)
		}
		for text, want := range c.P {
			value, _ := strconv.ParseFloat(text, 64)
			if got := odds.chanceOf(value); math.Abs(got-want) > 1e-12 {
				t.Errorf("%s: %s has chance %v, want %v", c.Expr, text, got, want)
			}
		}
		if rolls, err := mustParse(t, c.Expr).Roll(seeded(1)); err != nil || len(rolls) != max(1, c.Repeat) {
			t.Errorf("%s: %d rolls, %v", c.Expr, len(rolls), err)
		}
	}
}

func TestKnownRefusals(t *testing.T) {
	causes := map[string][]Cause{
		"nothing to roll": {Empty}, "malformed": {needsValue, unexpected}, "missing operator": {missingOperator},
		"endless explosion": {endlessExplosion}, "endless reroll": {endlessReroll}, "division by zero": {ZeroDivisor},
		"bad dice count": {badCount}, "bad number of sides": {badSides}, "conflicting modifiers": {failureAlone},
		"misplaced modifier": {misplaced}, "dice or arithmetic in a label": {labelHoldsMaths}, "Foundry spelling": {foundry},
		"too many dice": {tooManyDice}, "too many sides": {tooManySides}, "repeats out of range": {badRepeats},
		"nested too deeply": {tooDeep},
	}
	for _, c := range knownCases(t) {
		if c.Refuse == "" {
			continue
		}
		_, err := Parse(c.Expr)
		if refusal, ok := errors.AsType[*Error](err); !ok || !slices.Contains(causes[c.Refuse], refusal.Cause) {
			t.Errorf("%q: got %v, want %s", c.Expr, err, c.Refuse)
		}
	}
}
