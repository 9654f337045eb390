package dice

import (
	"context"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/archdemon/archdemon/internal/work"
)

// Odds is the distribution of one roll's total. Of a line, it is the last result's.
type Odds struct {
	// Outcomes ascend. They leave out chances too small for a float64, and, where dice
	// explode or the pool is very large, tails that sum to under 1e-12.
	Outcomes []Outcome
	// Min and Max are true bounds, however unlikely, and infinite where there is none.
	Min, Max        float64
	Mean, Deviation float64
	// Samples is 0 for exact odds. Otherwise it is the number of rolls behind an estimate.
	Samples int
}

// Outcome is one total and its chance.
type Outcome struct {
	Value, P float64
}

// Odds works out the odds exactly, or estimates them if that would take over a
// fixed amount of work. The same expression always gives the same answer. An
// estimate rolls the dice, so it can return the same *Error as Roll.
func (e *Expr) Odds() (Odds, error) { return e.OddsContext(context.Background()) }

// OddsContext is Odds, but stops with the context's error soon after that ends.
func (e *Expr) OddsContext(ctx context.Context) (Odds, error) {
	c := &calculator{budget: oddsBudget, shared: work.Of(ctx)}
	totals := c.distributionOf(e.root)
	if c.exhausted() {
		return e.estimate(c.shared)
	}
	// The checker cannot follow every way in which a condition ties values together.
	if !c.lossy && isConditional(e.root) {
		return summarise(totals, interval{finite(totals[0].value), finite(totals[len(totals)-1].value)}), nil
	}
	// With the distributions at hand, the checker may find tighter bounds.
	limits, err := check(e, c, c.shared)
	if stopped := c.shared.Err(); stopped != nil {
		return Odds{}, stopped
	} else if err != nil {
		limits = e.limits
	}
	return summarise(totals, limits), nil
}

// Against gives the chances that a roll with these odds is over, level with and under a separate roll with the other's.
func (o Odds) Against(other Odds) (beats, ties, loses float64) {
	over := func(a, b []Outcome) (chance, level float64) {
		var below float64
		for _, outcome := range a {
			for ; len(b) > 0 && b[0].Value < outcome.Value; b = b[1:] {
				below += b[0].P
			}
			if chance += outcome.P * below; len(b) > 0 && b[0].Value == outcome.Value {
				level += outcome.P * b[0].P
			}
		}
		return chance, level
	}
	beats, ties = over(o.Outcomes, other.Outcomes)
	loses, _ = over(other.Outcomes, o.Outcomes)
	all := beats + ties + loses // 1, but for rounding
	return beats / all, ties / all, loses / all
}

func (e *Expr) estimate(shared *work.Budget) (Odds, error) {
	r := roller{random: rand.New(rand.NewPCG(1, 1))}
	counts, samples := map[float64]int{}, 0
	for ; samples < maxSamples && r.work < estimateBudget; samples++ {
		before := r.work
		r.dice, r.throws = r.dice[:0], 0
		counts[r.roll(e.root).float()]++
		r.work += throwEffort * r.throws
		if !shared.Spend(r.work - before) {
			return Odds{}, shared.Err()
		} else if r.err != nil {
			return Odds{}, r.err
		}
	}
	odds := Odds{Samples: samples}
	for _, value := range slices.Sorted(maps.Keys(counts)) {
		odds.Outcomes = append(odds.Outcomes, Outcome{value, float64(counts[value]) / float64(samples)})
	}
	odds.describe(e.limits)
	return odds, nil
}

func summarise(totals distribution, limits interval) Odds {
	odds := Odds{Outcomes: make([]Outcome, 0, len(totals))}
	for _, c := range totals {
		// Fractions that differ may still round to one float64.
		if value, last := c.value.float(), len(odds.Outcomes)-1; last >= 0 && odds.Outcomes[last].Value == value {
			odds.Outcomes[last].P += c.p
		} else {
			odds.Outcomes = append(odds.Outcomes, Outcome{value, c.p})
		}
	}
	odds.describe(limits)
	return odds
}

func (o *Odds) describe(limits interval) {
	o.Min, o.Max = limits.lo.float(), limits.hi.float()
	// Measuring from the likeliest total keeps a large constant from swamping the rest.
	likeliest := o.Outcomes[0]
	for _, outcome := range o.Outcomes {
		if outcome.P > likeliest.P {
			likeliest = outcome
		}
	}
	var shift, variance float64
	for _, outcome := range o.Outcomes {
		shift += outcome.P * (outcome.Value - likeliest.Value)
	}
	for _, outcome := range o.Outcomes {
		distance := outcome.Value - likeliest.Value - shift
		variance += outcome.P * distance * distance
	}
	o.Mean, o.Deviation = likeliest.Value+shift, math.Sqrt(variance)
}

func (b bound) float() float64 {
	if b.infinite {
		return math.Inf(b.value.sign())
	}
	return b.value.float()
}
