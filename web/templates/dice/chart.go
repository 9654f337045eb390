package dice

import (
	"math"
	"slices"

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
	// tail is the chance left out at each end of a chart that cannot show everything.
	tail = 1e-4
)

// Chart is the odds of up to three expressions, over the same columns. The picture
// and the table both come from it.
type Chart struct {
	Series  []*Box
	Columns []Column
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
	for i := range chart.Columns {
		column := &chart.Columns[i]
		column.Rolled = slices.ContainsFunc(rolled, func(total float64) bool { return column.Low <= total && total <= column.High })
		for _, box := range series {
			column.Chances = append(column.Chances, chancesIn(box.Odds, column.Low, column.High))
		}
	}
	return chart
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

// chancesIn gives the chances of a total from low to high, of at least low, and of at most high.
func chancesIn(odds *dice.Odds, low, high float64) [modes]float64 {
	var below, inside, above float64
	for _, outcome := range odds.Outcomes {
		switch {
		case outcome.Value < low:
			below += outcome.P
		case outcome.Value > high:
			above += outcome.P
		default:
			inside += outcome.P
		}
	}
	// Only the bounds know what is certain: sums round, and rare totals may be missing.
	capped := func(chance float64, certain bool) float64 {
		if certain {
			return 1
		}
		return min(chance, math.Nextafter(1, 0))
	}
	fromMin, toMax := low <= odds.Min, high >= odds.Max
	return [modes]float64{capped(inside, fromMin && toMax), capped(inside+above, fromMin), capped(below+inside, toMax)}
}
