package list

import (
	"slices"
	"strings"
)

// headerLines is how far down a header may stand, below a title.
const headerLines = 5

// wideGap parts the columns of a table that is lined up with spaces.
const wideGap = "  "

// delimitedBy cuts a spreadsheet's rows into cells.
func delimitedBy(delimiter string) cutter {
	quotes := new(records)
	return func(p *passage) (c cut) {
		lines := p.lines
		split := func(l line) row { return row{l.number, quotes.split(l, delimiter)} }
		at, isDeclared := findHeader(lines, delimiter, split)
		if at < 0 {
			return cut{}
		}
		if isDeclared && len(split(lines[at]).cells) > maxColumns {
			return cut{fault: &Error{Cause: tooManyColumns, Line: lines[at].number}, worth: 1}
		}
		g := grid{above: withoutEmptyCells(lines[:at], delimiter), header: mayBeHeader, rows: make([]row, 0, len(lines)-at)}
		short, isEven := 0, true
		for _, l := range lines[at:] {
			r := split(l)
			if g.rows = append(g.rows, r); len(r.cells) == 1 {
				short++
			}
			isEven = isEven && len(r.cells) == len(g.rows[0].cells)
		}
		switch isTabbed := delimiter == "\t"; {
		case 2*short > len(g.rows)-1, delimiter == wideGap && (!isEven || !isDeclared):
			return cut{}
		// Alone, "2d6, or so" is more likely an entry than a header.
		case len(g.rows) == 1 && !slices.ContainsFunc(g.rows[0].cells, isWeightHeader):
			return cut{}
		case !isDeclared && !isEven && (!isTabbed || startsWithRoll(g.rows[0])):
			return cut{}
		case isTabbed && isEven && len(g.rows) > 1 && startsWithRoll(g.rows[1]):
			c.worth = worthNumbered
		case isTabbed && (at == 0 || isEven && len(g.rows) > 2), (delimiter == "," || delimiter == ";") && isEven && areBare(lines[at:], delimiter) && len(g.rows) > at:
			c.worth = worthColumns
		case !isDeclared && delimiter != "|":
			return cut{}
		}
		g.title = noteTitles(g.above, &c.notes)
		g.rows = mendShortRows(g.rows, lines[at:], &c.notes)
		c.grids = g.unstack(&c.notes)
		return c
	}
}

// withoutEmptyCells tidies the titles that a spreadsheet pads to the width of its rows.
func withoutEmptyCells(lines []line, delimiter string) (titles []line) {
	for _, l := range lines {
		if l.text = strings.Trim(l.text, delimiter+` "`); l.text != "" {
			titles = append(titles, l)
		}
	}
	return titles
}

// findHeader returns the place of the first line that names rolls or weights, or else of the first with cells.
func findHeader(lines []line, delimiter string, split func(line) row) (at int, isDeclared bool) {
	at = -1
	for i, l := range lines[:min(headerLines, len(lines))] {
		if !strings.Contains(l.raw, delimiter) {
			continue
		}
		r := split(l)
		first, count := r.filled()
		if _, isBullet := cutBullet(l.text); isBullet || len(r.cells) < 2 {
			continue
		}
		headsRolls := isRollHeader(r.cell(first)) || at < 0 && i+1 < len(lines) && slices.ContainsFunc(r.cells, isRollHeader) && r.headsRolls(split(lines[i+1]))
		if count > 1 && (headsRolls || r.headsWeights() && !startsWithRoll(r)) {
			return i, true
		}
		// A title's row has empty cells after it, and a line that is only indented has one before.
		if at < 0 && (count > 1 || first == 0 && i+1 < len(lines) && len(lines) == 2 && strings.Contains(lines[i+1].text, delimiter)) {
			at = i
		}
	}
	return at, false
}

func startsWithRoll(r row) bool {
	_, isRoll := parseRoll(r.cells[0])
	return isRoll
}

// areBare reports whether the delimiters part cells, unlike those in "Rope, frayed", "1,000 gold" and "Rope,frayed ^2".
func areBare(lines []line, delimiter string) bool {
	spaced := 0
	for _, l := range lines {
		before, after, _ := strings.Cut(l.text, delimiter)
		_, digits, rest := cutDigits(after)
		isThousands := digits == 3 && isDigit(lastRune(before)) && rest != "" && !strings.HasPrefix(rest, delimiter)
		_, _, caret := cutCaret(l.text)
		if caret.isGiven || !strings.HasPrefix(before, `"`) && (strings.HasPrefix(after, " ") || isThousands || strings.Count(before, "{") > strings.Count(before, "}")) {
			spaced++
		}
	}
	return 4*spaced < len(lines)
}

// mendShortRows deals with the lines that did not split. Under rolls, they are wrapped text, or have a space for a tab.
func mendShortRows(rows []row, lines []line, notes *notebook) []row {
	hasRolls := len(rows) > 1 && rows[0].headsRolls(rows[1]) && startsWithRoll(rows[1])
	kept, wraps := rows[:0], 0
	for i, r := range rows {
		if len(r.cells) > 1 {
			kept, wraps = append(kept, r), 0
			continue
		}
		above := kept[max(0, len(kept)-1):]
		isTitle := i+2 < len(rows) && rows[i+1].headsRolls(rows[i+2])
		if !hasRolls {
			notes.note(shortRow, r.line, lines[i].text)
		} else if last, isRoll := parseRoll(above[0].cells[0]); isRoll && !isTitle {
			if l := cutLead(lines[i].text, false); l.sureness != notARoll && last.leadsTo(l.roll) {
				r = l.row(r.line)
			} else if wraps++; adjoins(lines, i) && !isFootnote(lines[i].text) && wraps <= maxWraps {
				notes.note(continuedEntry, r.line, lines[i].text)
				cell := &above[0].cells[len(above[0].cells)-1]
				*cell += gapAfter(*cell) + lines[i].text
				continue
			}
		}
		kept = append(kept, r)
	}
	return kept
}

// maxWraps is the most lines that continue one cell.
const maxWraps = 20
