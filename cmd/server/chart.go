package main

import (
	"fmt"
	"math"
	"strings"
)

const mostBars = 24

type outcome struct{ Value, P float64 }

type bar struct {
	label  string
	chance float64
}

// barsOf fits ascending outcomes to a screen. A long thin tail goes in the bar at its end.
func barsOf(outcomes []outcome) (bars []bar) {
	first, last := withoutTails(outcomes)
	width, step := barWidth(outcomes[first : last+1])
	place := func(i int) int {
		i = min(max(i, first), last)
		if last-first < mostBars {
			return i
		}
		return min(int((outcomes[i].Value-outcomes[first].Value+step/2)/width), mostBars-1)
	}
	from, chance := 0, 0.0
	for i, o := range outcomes {
		chance += o.P
		if i == len(outcomes)-1 || place(i+1) != place(i) {
			bars = append(bars, bar{span(outcomes[from].Value, o.Value), chance})
			from, chance = i+1, 0
		}
	}
	return bars
}

func withoutTails(outcomes []outcome) (first, last int) {
	const tail = 0.0005
	last = len(outcomes) - 1
	if len(outcomes) <= mostBars {
		return first, last
	}
	for sum := outcomes[first].P; sum < tail; sum += outcomes[first].P {
		first++
	}
	for sum := outcomes[last].P; sum < tail; sum += outcomes[last].P {
		last--
	}
	return first, last
}

// barWidth is a whole number of the least step between totals. Bars span equal ranges, not equal
// numbers of outcomes, since an estimate lists only the totals that it met and would look flat.
func barWidth(outcomes []outcome) (width, step float64) {
	whole := outcomes[len(outcomes)-1].Value - outcomes[0].Value
	step = whole
	for i := 1; i < len(outcomes); i++ {
		if gap := outcomes[i].Value - outcomes[i-1].Value; gap > 0 {
			step = min(step, gap)
		}
	}
	return step * math.Ceil((math.Round(whole/step)+1)/mostBars), step
}

func span(low, high float64) string {
	if low == high {
		return number(low)
	}
	return number(low) + ".." + number(high)
}

func chart(bars []bar) (lines []string) {
	const longest = 40
	width, most := 0, 0.0
	for _, b := range bars {
		width, most = max(width, len(b.label)), max(most, b.chance)
	}
	for _, b := range bars {
		line := fmt.Sprintf("%*s %7s %s", width, b.label, percent(b.chance), strings.Repeat("█", int(math.Round(longest*b.chance/most))))
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

// percent never rounds a chance to impossible.
func percent(chance float64) string {
	if chance < 0.0001 {
		return "<0.01%"
	}
	return fmt.Sprintf("%.2f%%", 100*chance)
}
