package list

import (
	"slices"
	"strings"
)

// This file takes the lines that no cut fits, and says where they may be more than entries.

// plain makes an entry of each line.
func (r *reader) plain(s section) *reading {
	t := r.interpret(oneColumn("", s.lines), s.heading, Ruling{})
	if _, isRuled := r.rulings[t.id()]; !isRuled {
		if s.isProse() {
			r.prose = append(r.prose, paragraphs{len(r.tables), slices.Clone(s.lines)})
		}
		r.noteSignsOfAnotherForm(s.lines)
	}
	return t
}

// severalRolls is how many lines must start like rolls to be worth a note, unless they are half of all.
const severalRolls = 3

// noteUnusedRolls is the safety net, for the entries of a table that has no rolls.
func (r *reader) noteUnusedRolls(t *reading) {
	if t.pools != nil {
		return
	}
	for _, c := range t.columns {
		if c.Role == Text && !c.isRuled {
			r.noteRollCells(c.cells)
		}
	}
}

func (r *reader) noteRollLines(lines []line) {
	cells := make([]cell, len(lines))
	for i, l := range lines {
		cells[i] = cell{l.text, l.number}
	}
	r.noteRollCells(cells)
}

func (r *reader) noteRollCells(cells []cell) {
	var first cell
	count := 0
	for _, c := range cells {
		l := cutLead(c.text, false)
		isRolled := l.sureness != notARoll && (l.text != "" || l.isRange())
		if end := lastRune(c.text); !isRolled && (isDigit(end) || end == ')' || end == '%') {
			_, tail := cutTail(c.text)
			rolled, _ := parseRoll(tail)
			isRolled = rolled.isRange() || lastRune(tail) == '%'
		}
		if isRolled {
			if count++; count == 1 {
				first = c
			}
		}
	}
	// Where every line starts with a number, that has its own note.
	isNoted := slices.Contains(r.notes, Note{Cause: leadingDigits, Line: first.line})
	if !isNoted && (count >= severalRolls || count > 1 && 2*count >= len(cells)) {
		r.note(unusedRolls, first.line, first.text)
	}
}

// noteSignsOfAnotherForm warns where a line may not have been meant as one entry.
func (n *notebook) noteSignsOfAnotherForm(lines []line) {
	first := lines[0]
	if lastRune(first.text) == ':' {
		n.note(titleLike, first.number, first.text)
	}
	numbered, separated, isEven, commas := 0, 0, true, strings.Count(first.text, ", ")
	for _, l := range lines {
		if isEven && indentation(l) != indentation(first) {
			n.note(mixedIndentation, l.number, "")
			isEven = false
		}
		if initial, _ := nextRune(l.text); isDigit(initial) {
			numbered++
		}
		if strings.Count(l.text, ", ") != commas || endsSentence(l.text) {
			commas = 0
		}
		if holdsSeparator(l.text) {
			separated++
		}
	}
	if numbered == len(lines) {
		n.note(leadingDigits, first.number, "")
	}
	// As many commas on each line may be columns, and many on one line may be items.
	if 2*separated > len(lines) || commas > 0 && (len(lines) > 2 || commas >= longRun) {
		n.note(separators, first.number, "")
	}
}

func indentation(l line) string { return l.raw[:len(l.raw)-len(trimLeft(l.raw))] }

func holdsSeparator(text string) bool {
	for i := range len(text) {
		if text[i] == '\t' || (text[i] == ',' || text[i] == ';') && !strings.HasPrefix(text[i+1:], " ") {
			return true
		}
	}
	// Chinese prose has commas too, but longer pieces between them.
	const longestName = len("欧阳修文，")
	commas := strings.Count(text, "，")
	return strings.Contains(text, "、") || commas > 1 && len(text) < (commas+1)*longestName
}
