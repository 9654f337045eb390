package list

import (
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/internal/fullwidth"
)

// This file finds where dice stand among words. tools/dice says what they roll.

// term is dice of one kind. Fate dice have no sides.
type term struct{ count, sides int }

// dieName is a die as a text names it.
type dieName struct {
	text       string // as tools/dice spells it
	line       int
	terms      []term
	isDigits   bool // as in 1d6;1d6
	isModified bool // a number is added, or only some dice are kept
}

// maxDieNames is how many of the dice in one line are tried.
const maxDieNames = 4

// dieNames returns the dice that a line names. "d6 + 2 days" names both d6+2 and d6.
func dieNames(text string, line int) (names []dieName) {
	inWord := false
	for at := 0; at < len(text) && len(names) < maxDieNames; {
		r, rest := nextRune(text[at:])
		if !inWord && (isDigit(r) || r|0x20 == 'd') {
			if whole, first, after := cutDieName(text[at:]); whole.terms != nil {
				whole.line, first.line = line, line
				if names = append(names, whole); first.text != whole.text {
					names = append(names, first)
				}
				rest = after
			}
		}
		at, inWord = len(text)-len(rest), isWordRune(r)
	}
	return names
}

func namesDie(text string) bool { return dieNames(text, 0) != nil }

// cutDieName reads the longest name at the start of a text, and its first term alone.
func cutDieName(text string) (whole, first dieName, rest string) {
	first, rest = cutTerm(text)
	if first.terms == nil {
		return dieName{}, dieName{}, text
	}
	for whole = first; len(whole.terms) <= maxSummedDice; {
		sign, after := nextRune(trimLeft(rest))
		if sign == '−' {
			sign = '-'
		}
		next, afterNext := cutTerm(trimLeft(after))
		switch {
		case sign == ';' && len(whole.terms) == 1 && whole.isDigit() && next.isDigit():
			return dieName{text: whole.text + ";" + next.text, terms: []term{whole.terms[0], next.terms[0]}, isDigits: true}, first, afterNext
		case sign != '+' && sign != '-':
			return whole, first, rest
		case next.terms == nil:
			number, digits, end := cutDigits(trimLeft(after))
			if following, _ := nextRune(end); digits == 0 || isWordRune(following) {
				return whole, first, rest
			}
			whole.text, whole.isModified = whole.text+string(sign)+strconv.Itoa(number), true
			return whole, first, end
		}
		whole.text, whole.terms, rest = whole.text+string(sign)+next.text, append(whole.terms, next.terms[0]), afterNext
	}
	return whole, first, rest
}

func (n dieName) mayStartAt(result int) bool {
	lowest := 0
	for _, t := range n.terms {
		lowest += t.count
	}
	return result <= lowest || n.isModified || result == 11 || result == 111
}

func (n dieName) isDigit() bool {
	return len(n.terms) == 1 && !n.isModified && n.terms[0].count == 1 && isDigitSpan(span{1, n.terms[0].sides})
}

// cutTerm reads d20, 2d6, d%, 4dF or 2d20kh1.
func cutTerm(text string) (n dieName, rest string) {
	count, digits, rest := cutDigits(text)
	if digits == 0 {
		count = 1
	}
	letter, rest := nextRune(rest)
	if letter|0x20 != 'd' || count == 0 {
		return dieName{}, text
	}
	sides, sideDigits, after := cutDigits(rest)
	kind, afterKind := nextRune(rest)
	switch {
	case kind == '%':
		sides, after, n.text = 100, afterKind, "d100"
	case kind|0x20 == 'f' && digits > 0:
		after, n.text = afterKind, "dF"
	case sides > 0:
		n.text = "d" + strconv.Itoa(sides)
	case sideDigits == 2:
		sides, n.text = 100, "d100"
	default:
		return dieName{}, text
	}
	if count > 1 {
		n.text = strconv.Itoa(count) + n.text
	}
	if kept, keeps := cutAny(after, "kh", "kl", "k"); keeps && count > 1 {
		_, _, end := cutDigits(kept)
		n.text, n.isModified, after = n.text+strings.ToLower(strings.Map(fullwidth.Narrow, after[:len(after)-len(end)])), true, end
	}
	if next, _ := nextRune(after); isWordRune(next) {
		return dieName{}, text
	}
	n.terms = []term{{count, sides}}
	return n, after
}

// isRollHeader reports whether a cell is just a die, a word for rolls, or both.
func isRollHeader(cell string) bool {
	const padding = " :：()（）`"
	rest, hasWord := cutRollWord(strings.Trim(cell, padding))
	name, _, rest := cutDieName(strings.Trim(rest, padding))
	rest, _ = cutRollWord(strings.Trim(rest, padding))
	return (hasWord || name.terms != nil) && (rest == "" || isAnyOf(trim(rest), "result", "total", "score"))
}

func cutRollWord(text string) (rest string, found bool) {
	rest, found = cutAny(text, "dice roll", "die roll", "rolls", "roll", "dice", "die", "掷骰", "骰子", "骰值", "骰点", "点数", "出目", "掷")
	if next, _ := nextRune(rest); found && isWordRune(next) && isWordRune(rune(text[0])) {
		return text, false
	}
	return rest, found
}
