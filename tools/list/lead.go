package list

import (
	"strings"
	"unicode"
)

// sureness is how much a line's start looks like a roll, and not like "3 wolves".
type sureness int

const (
	notARoll sureness = iota
	anAmount          // a number before a small letter, or with no space after it
	aNumber           // any other number
	aRange            // or a number before a tab
	aMark             // "1." and the like
)

// lead is the roll that a text starts with, and what follows it.
type lead struct {
	roll
	written, text string
	sureness
	// isEither means that "2 - 3 goblins" may be the roll 2 or the range 2–3.
	isEither bool
}

// cutLead reads the start of a text. Where that can be a single roll or a range, it takes the one asked for.
func cutLead(text string, wantSingle bool) lead {
	text = trimLeft(text)
	if opening, inner := nextRune(text); strings.ContainsRune("([【", opening) {
		if r, rest, found := cutRoll(inner); found {
			if closing, entry := nextRune(rest); strings.ContainsRune(")]】", closing) && !strings.HasPrefix(entry, "(") {
				return lead{roll: r, written: inner[:len(inner)-len(rest)], text: trim(entry), sureness: aRange}
			}
		}
	}
	r, rest, found := cutRoll(text)
	if !found {
		return lead{}
	}
	longest := leadOf(r, text, rest)
	number, digits, afterNumber := cutDigits(text)
	if longest.sureness == aMark || digits == 0 || len(afterNumber) == len(rest) {
		return longest
	}
	shortest := leadOf(single(number), text, afterNumber)
	if shortest.sureness != aMark {
		return longest
	}
	if longest.sureness == notARoll {
		return shortest
	}
	if longest.isEither, shortest.isEither = true, true; wantSingle && !strings.Contains(rest[:len(rest)-len(trimLeft(rest))], "\t") {
		return shortest
	}
	return longest
}

func leadOf(r roll, text, rest string) lead {
	l := lead{roll: r, written: text[:len(text)-len(rest)], text: trim(rest)}
	next, afterNext := nextRune(rest)
	second, _ := nextRune(afterNext)
	hasTab := strings.Contains(rest[:len(rest)-len(trimLeft(rest))], "\t")
	entry, isMarked := cutMark(rest)
	switch {
	case hasTab:
		l.sureness = aRange
	case isMarked:
		l.text, l.sureness = entry, aMark
	case next == ',' && r.isRange():
		l.text, l.sureness = trim(afterNext), aRange
	case next == '-' && unicode.IsUpper(second), next == ',' && !isDigit(second):
		l.text, l.sureness = trim(afterNext), aNumber
	case !endsWord(rest) && !unicode.Is(unicode.Han, next) && (!unicode.IsUpper(next) || !unicode.IsLower(second)):
		return lead{}
	case r.isRange():
		l.sureness = aRange
	case !endsWord(rest) || startsInLowerCase(l.text):
		l.sureness = anAmount
	default:
		l.sureness = aNumber
	}
	// "Over 100 rats" and "+1 sword" are entries, unless the rolls around them say otherwise.
	if initial, _ := nextRune(text); (unicode.IsLetter(initial) || initial == '+') && !hasTab && !isMarked {
		l.sureness = anAmount
	}
	return l
}

func (l lead) row(line int) row { return row{line, []string{l.written, l.text}} }

// unfold cuts each cell into a roll and its text, if every cell has both.
// It is not sure of them if they might all be amounts.
func unfold(g grid, hasHeader bool) (unfolded grid, isSure bool) {
	rows := g.rows
	unfolded = grid{title: g.title, above: g.above}
	if hasHeader {
		unfolded.header = markedHeader
		head := row{line: rows[0].line}
		for _, name := range rows[0].cells {
			head.cells = append(head.cells, "", name)
		}
		unfolded.rows, rows = []row{head}, rows[1:]
	}
	for _, r := range rows {
		split := row{line: r.line}
		for _, cell := range r.cells {
			l := cutLead(cell, false)
			if cell != "" && l.text == "" {
				return grid{}, false
			}
			split.cells, isSure = append(split.cells, l.written, l.text), isSure || l.sureness >= aRange
		}
		for len(unfolded.roles) < len(split.cells) {
			unfolded.roles = append(unfolded.roles, Rolls, Text)
		}
		unfolded.rows = append(unfolded.rows, split)
	}
	return unfolded, isSure
}

// unfoldRolls takes the numbers that start the lines of a list for rolls, because a ruling gave it a die.
func unfoldRolls(g grid) grid {
	if len(g.roles) != 1 {
		return g
	}
	unfolded, found := grid{title: g.title, roles: []Role{Rolls, Text}}, false
	for _, r := range g.rows {
		l := cutLead(r.cell(0), false)
		if l.text == "" {
			l = lead{text: r.cell(0)}
		}
		unfolded.rows, found = append(unfolded.rows, l.row(r.line)), found || l.written != ""
	}
	if !found {
		return g
	}
	return unfolded
}
