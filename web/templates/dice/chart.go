package dice

import (
	"math"
	"slices"
	"sort"

	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/web/internal/words"
)

// Mode is one way to read the odds.
type Mode int

// The modes.
const (
	Exactly Mode = iota
	AtLeast
	AtMost
	modes
)

// Modes lists them all.
func Modes() []Mode { return []Mode{Exactly, AtLeast, AtMost} }

func (m Mode) String() string { return [modes]string{"exactly", "at_least", "at_most"}[m] }

const (
	maxColumns = 120
	// Totals that are too many for a column each are grouped into about this many.
	groupedColumns = 50
	maxSteps       = 1000
	// tail is the chance left out at each end of a chart that cannot show everything.
	tail = 1e-4
)

// Chart is the odds of up to three expressions, over the same columns. The picture
// and the table both come from it.
type Chart struct {
	Series  []*Box
	Columns []Column
	// Steps are the rows of the tables of "at least" and "at most". They are the columns, if Stepped.
	Steps   []Column
	Stepped bool // there are too many totals for a row each
	Grouped bool // a column holds several totals
	Trimmed bool // the rarest totals are left out
	width   float64
}

// Column is one total, or a run of them.
type Column struct {
	Low, High float64
	Chances   [][modes]float64 // by series
	Rolled    bool
	centre    float64
}

// Label names the totals that the column's chance is about.
func (c Column) Label(mode Mode) string {
	switch {
	case mode == AtMost:
		return Total(c.High)
	case mode == AtLeast || c.Low == c.High:
		return Total(c.Low)
	default:
		return words.Figure(c.Low, 4) + " … " + words.Figure(c.High, 4)
	}
}

// Cells is the size of the three tables together.
func (c *Chart) Cells() int { return (len(c.Columns) + 2*len(c.Steps)) * (1 + len(c.Series)) }

func newChart(series []*Box, rolled []float64) *Chart {
	chart := &Chart{Series: series}
	totals := chart.totalsToShow(rolled)
	chart.width = 1
	for i := 1; i < len(totals); i++ {
		if gap := totals[i] - totals[i-1]; i == 1 || gap < chart.width {
			chart.width = gap
		}
	}
	if chart.Grouped = len(totals) > maxColumns; chart.Grouped {
		chart.group(totals)
	} else {
		for _, total := range totals {
			chart.Columns = append(chart.Columns, Column{Low: total, High: total, centre: total})
		}
	}
	chart.fill(chart.Columns, rolled)
	if chart.Steps = stepsOver(totals); chart.Steps == nil {
		chart.Steps, chart.Stepped = chart.Columns, true
	} else {
		chart.fill(chart.Steps, rolled)
	}
	return chart
}

// Rows are the lines of a mode's table.
func (c *Chart) Rows(mode Mode) []Column {
	if mode == Exactly {
		return c.Columns
	}
	return c.Steps
}

// stepsOver has a row for each total. Between whole totals it has one for every whole number,
// since a target of 6 is a fair question even of a die that explodes on 6.
func stepsOver(totals []float64) (steps []Column) {
	first, last := totals[0], totals[len(totals)-1]
	if last-first < maxSteps && !slices.ContainsFunc(totals, func(total float64) bool { return total != math.Trunc(total) }) {
		totals = nil
		for i := range int(last-first) + 1 {
			totals = append(totals, first+float64(i))
		}
	}
	if len(totals) > maxSteps {
		return nil
	}
	for _, total := range totals {
		steps = append(steps, Column{Low: total, High: total})
	}
	return steps
}

func (c *Chart) fill(columns []Column, rolled []float64) {
	for _, box := range c.Series {
		sums := tallyOf(box.Odds)
		for i, column := range columns {
			columns[i].Chances = append(columns[i].Chances, sums.chancesIn(column.Low, column.High))
		}
	}
	for i, column := range columns {
		columns[i].Rolled = slices.ContainsFunc(rolled, func(total float64) bool { return column.Low <= total && total <= column.High })
	}
}

// totalsToShow lists them in order. What was rolled is always among them.
func (c *Chart) totalsToShow(rolled []float64) []float64 {
	totals := slices.Clone(rolled)
	low, high := slices.Min(rolled), slices.Max(rolled)
	for _, box := range c.Series {
		outcomes := box.Odds.Outcomes
		for _, outcome := range outcomes {
			totals = append(totals, outcome.Value)
		}
		if len(outcomes) > maxColumns || math.IsInf(box.Odds.Max-box.Odds.Min, 0) {
			outcomes = withoutTails(outcomes)
		}
		low, high = min(low, outcomes[0].Value), max(high, outcomes[len(outcomes)-1].Value)
	}
	slices.Sort(totals)
	c.Trimmed = totals[0] < low || totals[len(totals)-1] > high
	return slices.DeleteFunc(slices.Compact(totals), func(total float64) bool { return total < low || total > high })
}

func withoutTails(outcomes []dice.Outcome) []dice.Outcome {
	for cut := outcomes[0].P; cut < tail; cut += outcomes[0].P {
		outcomes = outcomes[1:]
	}
	for cut := outcomes[len(outcomes)-1].P; cut < tail; cut += outcomes[len(outcomes)-1].P {
		outcomes = outcomes[:len(outcomes)-1]
	}
	return outcomes
}

// group makes columns that each span the same whole number of the smallest gap, so
// that none stands out only for holding one total more.
func (c *Chart) group(totals []float64) {
	gap, least := c.width, (totals[len(totals)-1]-totals[0])/groupedColumns
	if c.width = least; least/gap < 1e6 {
		c.width = gap * math.Ceil(least/gap)
	}
	for _, total := range totals {
		centre := totals[0] + c.width*(math.Floor((total-totals[0]+gap/2)/c.width)+0.5) - gap/2
		if last := len(c.Columns) - 1; last >= 0 && c.Columns[last].centre == centre {
			c.Columns[last].High = total
		} else {
			c.Columns = append(c.Columns, Column{Low: total, High: total, centre: centre})
		}
	}
}

// tally holds the chance of all the outcomes before each, and of all from it on.
// Each is summed from its own end, so that a small chance keeps its digits.
type tally struct {
	odds         *dice.Odds
	before, from []float64
}

func tallyOf(odds *dice.Odds) tally {
	count := len(odds.Outcomes)
	t := tally{odds, make([]float64, count+1), make([]float64, count+1)}
	for i := range count {
		t.before[i+1] = t.before[i] + odds.Outcomes[i].P
		t.from[count-1-i] = t.from[count-i] + odds.Outcomes[count-1-i].P
	}
	return t
}

func chancesIn(odds *dice.Odds, low, high float64) [modes]float64 {
	return tallyOf(odds).chancesIn(low, high)
}

// chancesIn gives the chances of a total from low to high, of at least low, and of at most high.
func (t tally) chancesIn(low, high float64) [modes]float64 {
	odds := t.odds
	first := sort.Search(len(odds.Outcomes), func(i int) bool { return odds.Outcomes[i].Value >= low })
	end, inside := first, 0.0
	for ; end < len(odds.Outcomes) && odds.Outcomes[end].Value <= high; end++ {
		inside += odds.Outcomes[end].P
	}
	// Only the bounds know what is certain: sums round, and rare totals may be missing.
	capped := func(chance float64, certain bool) float64 {
		if certain {
			return 1
		}
		return min(chance, math.Nextafter(1, 0))
	}
	fromMin, toMax := low <= odds.Min, high >= odds.Max
	return [modes]float64{capped(inside, fromMin && toMax), capped(t.from[first], fromMin), capped(t.before[end], toMax)}
}
