package dice

import (
	"math"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/web/internal/words"
)

// Plot is a chart in one mode, as SVG. Its paths fill a box of 1000 by 100, which
// the page stretches. Its labels are placed in percent, so that they keep their size.
type Plot struct {
	Bars, RolledBars string   // for one expression
	Lines, Dots      []string // for several
	Marks            string   // a line at each rolled total
	Mean             string   // a line at the first expression's mean
	Across, Up       []Tick
}

// Tick is a label on an axis.
type Tick struct{ At, Label string }

// coordinate has one decimal at most. A chart has hundreds, and whole numbers are the quicker to write.
func coordinate(value float64) string {
	tenths := int(math.Round(value * 10))
	if tenths < 0 {
		return "-" + coordinate(-value)
	}
	text := strconv.AppendInt(make([]byte, 0, 24), int64(tenths/10), 10)
	if tenths%10 != 0 {
		text = append(text, '.', "0123456789"[tenths%10])
	}
	return string(text)
}

// Plot draws the chart.
func (c *Chart) Plot(mode Mode) (plot Plot) {
	first, last := c.Columns[0].centre, c.Columns[len(c.Columns)-1].centre
	width := max(c.width, (last-first)/(2*maxColumns))
	left, length := first-width/2, last-first+width
	x := func(total float64) float64 { return 1000 * (total - left) / length }
	top, up := c.chanceAxis(mode)
	y := func(chance float64) float64 { return 100 - 100*chance/top }
	plot.Up, plot.Across = up, totalTicks(left, length, c.width >= 1)

	upright := func(total float64) string { return "M" + coordinate(x(total)) + " 0v100" }
	for _, column := range c.Columns {
		if column.Rolled {
			plot.Marks += upright(column.centre)
		}
	}
	if len(c.Series) == 1 {
		plot.Bars, plot.RolledBars = c.bars(mode, min(860*width/length, 160), x, y)
		plot.Mean = upright(c.Series[0].Odds.Mean)
		return plot
	}
	for series := range c.Series {
		line, dots := c.line(series, mode, x, y)
		plot.Lines, plot.Dots = append(plot.Lines, line), append(plot.Dots, dots)
	}
	return plot
}

func (c *Chart) bars(mode Mode, width float64, x, y func(float64) float64) (plain, rolled string) {
	var plainPath, rolledPath strings.Builder
	for _, column := range c.Columns {
		path := &plainPath
		if column.Rolled {
			path = &rolledPath
		}
		left, top := x(column.centre)-width/2, y(column.Chances[0][mode])
		path.WriteString("M" + coordinate(left) + " 100V" + coordinate(top) + "h" + coordinate(width) + "V100z")
	}
	return plainPath.String(), rolledPath.String()
}

// line joins one expression's chances, and dots them where there is room.
func (c *Chart) line(series int, mode Mode, x, y func(float64) float64) (line, dots string) {
	var linePath, dotPath strings.Builder
	for _, column := range c.Columns {
		chances := column.Chances[series]
		point := coordinate(x(column.centre)) + " " + coordinate(y(chances[mode]))
		linePath.WriteString(" " + point)
		if chances[Exactly] > 0 && len(c.Columns) <= groupedColumns/2 {
			dotPath.WriteString("M" + point + "h0")
		}
	}
	return "M" + linePath.String(), dotPath.String()
}

func (c *Chart) chanceAxis(mode Mode) (top float64, ticks []Tick) {
	highest := tail
	for _, column := range c.Columns {
		for _, chances := range column.Chances {
			highest = max(highest, chances[mode])
		}
	}
	step := niceStep(highest / 5)
	steps := int(math.Ceil(highest/step - 1e-9))
	for i := range steps + 1 {
		ticks = append(ticks, Tick{coordinate(100-100*float64(i)/float64(steps)) + "%", words.Figure(100*step*float64(i), 3) + "%"})
	}
	return step * float64(steps), ticks
}

// totalTicks spaces its labels to fit a phone.
func totalTicks(left, length float64, wholeOnly bool) (ticks []Tick) {
	const room = 36 // characters
	label := func(total float64) string {
		if short := strconv.FormatFloat(total, 'g', -1, 64); math.Abs(total) >= 1e6 && len(short) < len(words.Figure(total, 4)) {
			return short
		}
		return words.Figure(total, 4)
	}
	rough, longest := niceStep(length/5), 0
	for _, end := range []float64{left, left + length} {
		longest = max(longest, len(label(math.Round(end/rough)*rough)))
	}
	step := niceStep(length / float64(max(1, room/(longest+2))))
	if wholeOnly {
		step = max(step, 1)
	}
	for i := range room {
		if total := (math.Ceil(left/step) + float64(i)) * step; total <= left+length {
			ticks = append(ticks, Tick{coordinate(100*(total-left)/length) + "%", label(total)})
		}
	}
	return ticks
}

// niceStep is the least of 1, 2 or 5 times a power of ten that is at least this large.
func niceStep(least float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least {
			return factor * power
		}
	}
	return 10 * power
}
