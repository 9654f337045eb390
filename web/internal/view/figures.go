package view

import (
	"math"
	"strconv"
	"strings"
)

// Figure writes a number with at most so many decimals, or with four digits if it
// would otherwise vanish.
func Figure(value float64, decimals int) string {
	size := math.Abs(value)
	switch {
	case math.IsInf(value, 0):
		return strings.Replace(strconv.FormatFloat(value, 'f', 0, 64), "Inf", "∞", 1)
	case value == 0:
		return "0"
	case size < math.Pow10(-decimals) || size > 1e16:
		return strconv.FormatFloat(value, 'g', 4, 64)
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'f', decimals, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// Total writes a roll's total, and marks one that had to be rounded.
func Total(value float64) string {
	text := Figure(value, 4)
	if shown, _ := strconv.ParseFloat(text, 64); shown != value {
		return "≈" + text
	}
	return text
}

// Percent never rounds a chance to impossible or certain.
func Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.0001:
		return "<0.01%"
	case chance < 1 && chance > 0.9999:
		return ">99.99%"
	default:
		return Figure(100*chance, 2) + "%"
	}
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
