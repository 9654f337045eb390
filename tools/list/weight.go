package list

import (
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/internal/fullwidth"
)

// maxWeight keeps every sum finite.
const maxWeight = 1e15

type weight struct {
	value   float64
	isGiven bool
	doubt   Cause // a note, if the spelling means something else in some countries
}

// cutCaret parts an entry from the weight after its last ^, if it has one.
func cutCaret(text string) (entry, spelt string, w weight) {
	if at := max(strings.LastIndex(text, "^"), strings.LastIndex(text, "＾")); at > 0 {
		_, spelt = nextRune(text[at:])
		if w = parseWeight(trim(spelt)); w.isGiven {
			return trim(text[:at]), trim(spelt), w
		}
	}
	return text, "", weight{}
}

// parseShare reads a cell of weights: a number, a percentage, "1/6" or "1 in 6".
func parseShare(cell string) weight {
	if initial, _ := nextRune(cell); !isDigit(initial) && initial != '.' && initial != ',' {
		return weight{}
	}
	if part, digits, rest := cutDigits(cell); digits > 0 {
		if after, isFraction := cutAny(rest, "/", " in ", "-in-"); isFraction {
			whole, _, end := cutDigits(after)
			return weight{value: float64(part) / float64(max(whole, 1)), isGiven: end == "" && whole > 0 && part <= whole}
		}
	}
	return parseWeight(trim(strings.TrimSuffix(strings.TrimSuffix(cell, "%"), "％")))
}

// parseWeight reads a number as a spreadsheet anywhere may write it: 0.5, 0,5,
// 2,500, 1.234,5, 2 500 or 1E+06. The weight is not given if it is anything else.
func parseWeight(spelt string) weight {
	const longest = 64
	if len(spelt) > longest {
		return weight{}
	}
	if whole, err := strconv.ParseUint(spelt, 10, 32); err == nil {
		return weight{value: float64(whole), isGiven: true}
	}
	number := strings.Map(func(r rune) rune {
		if isSpace(r) || r == '\'' || r == '’' {
			return ' '
		}
		return fullwidth.Narrow(r)
	}, spelt)
	number, exponent, hasExponent := strings.Cut(strings.ToLower(number), "e")
	whole, fraction, doubt := splitDecimal(number)
	if hasExponent {
		exponent = "e" + exponent
	}
	if whole+fraction == "" || !isDigits(whole+fraction) {
		return weight{}
	}
	value, err := strconv.ParseFloat(whole+"."+fraction+exponent, 64)
	return weight{value: value, isGiven: err == nil && value <= maxWeight, doubt: doubt}
}

// splitDecimal finds the decimal mark, and takes the marks between thousands away.
func splitDecimal(number string) (whole, fraction string, doubt Cause) {
	last := strings.LastIndexAny(number, "., ")
	if last < 0 {
		return number, "", ""
	}
	joined, isGrouped := joinThousands(number)
	switch {
	case isGrouped && number[last] == ',':
		return joined, "", thousandsComma
	case isGrouped && (number[last] == ' ' || strings.Count(number, ".") > 1):
		return joined, "", ""
	case number[last] == ' ':
		return number, "", ""
	case isGrouped:
		doubt = decimalPoint
	}
	whole, fraction = number[:last], number[last+1:]
	if joined, isGrouped := joinThousands(whole); isGrouped && !strings.Contains(whole, number[last:last+1]) {
		whole = joined
	}
	return whole, fraction, doubt
}

// joinThousands turns 1,234,567 into 1234567, whichever one mark parts the groups.
func joinThousands(number string) (joined string, isGrouped bool) {
	const group = 3
	first := strings.IndexAny(number, "., ")
	if first < 1 || first > group || number[0] == '0' {
		return "", false
	}
	groups := strings.Split(number, number[first:first+1])
	for _, digits := range groups[1:] {
		if len(digits) != group || !isDigits(digits) {
			return "", false
		}
	}
	return strings.Join(groups, ""), true
}

func isDigits(text string) bool { return strings.TrimFunc(text, isDigit) == "" }
