package words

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
	case value == math.Trunc(value) && size < 1e15:
		return strconv.FormatInt(int64(value), 10)
	case size < math.Pow10(-decimals) || size > 1e16:
		return strconv.FormatFloat(value, 'g', 4, 64)
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'f', decimals, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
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

// WholePercent rounds a chance to whole percent.
func WholePercent(chance float64) int { return int(math.Round(100 * chance)) }

// Signed writes a bonus with its sign.
func Signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}
