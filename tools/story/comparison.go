package story

import (
	"strings"
	"unicode/utf8"

	"github.com/archdemon/archdemon/internal/fullwidth"
)

// orders is a set of the ways in which two totals can compare.
type orders uint8

const (
	less orders = 1 << iota
	equal
	greater
)

// cutComparison splits at the first comparison outside brackets, before the dice
// can take it for a test. Without one, holdsIf is 0.
func cutComparison(condition string) (left string, holdsIf orders, right string) {
	depth := 0
	for at, r := range condition {
		switch depth = max(depth+nesting(r), 0); fullwidth.Narrow(r) {
		case '!', '=', '<', '>', '《', '》', '≠', '≤', '≥':
			if depth > 0 {
				continue
			}
			if holdsIf, right = readComparison(condition[at:]); holdsIf != 0 {
				return condition[:at], holdsIf, right
			}
		}
	}
	// An unclosed bracket is the dice parser's to explain.
	if at := strings.IndexAny(condition, "=<>"); depth > 0 && at >= 0 {
		holdsIf, right = readComparison(condition[at:])
		return condition[:at], holdsIf, right
	}
	return condition, 0, ""
}

// nesting is 1 for an opening bracket, and -1 for a closing one.
func nesting(r rune) int {
	switch fullwidth.Narrow(r) {
	case '(', '{', '[', '【':
		return 1
	case ')', '}', ']', '】':
		return -1
	default:
		return 0
	}
}

// readComparison reads one or two signs from the start of the text.
func readComparison(text string) (holdsIf orders, rest string) {
	first, rest := nextSign(text)
	second, afterSecond := nextSign(rest)
	switch string([]rune{first, second}) {
	case "!=", "<>":
		return less | greater, afterSecond
	case "<=", "=<":
		return less | equal, afterSecond
	case ">=", "=>":
		return greater | equal, afterSecond
	case "==":
		return equal, afterSecond
	}
	switch first {
	case '=':
		return equal, rest
	case '<':
		return less, rest
	case '>':
		return greater, rest
	case '≠':
		return less | greater, rest
	case '≤':
		return less | equal, rest
	case '≥':
		return greater | equal, rest
	default:
		return 0, text
	}
}

func nextSign(text string) (sign rune, rest string) {
	sign, size := utf8.DecodeRuneInString(text)
	switch sign {
	case '《':
		sign = '<'
	case '》':
		sign = '>'
	}
	return fullwidth.Narrow(sign), text[size:]
}
