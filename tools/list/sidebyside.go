package list

import (
	"slices"
	"strings"
)

// This file cuts lines that hold several rolls, each with its text.

// findNext returns the first roll within a row's text that is wanted, and is written as the row's own is.
func findNext(own lead, isWanted func(roll) bool, hasDie bool) (before string, next lead) {
	previous, gap := rune(0), 0
	for at, r := range own.text {
		if at > 0 && !isSpace(r) && (gap > 0 || strings.ContainsRune("，；、。", previous)) {
			l := cutLead(own.text[at:min(len(own.text), at+longestRoll)], false)
			isAlike := l.sureness == aMark || own.sureness != aMark && (l.sureness > anAmount || hasDie || gap > 1)
			if l.text != "" && isAlike && isWanted(l.roll) {
				return strings.TrimRight(trim(own.text[:at]), ",;，；、|"), cutLead(own.text[at:], false)
			}
		}
		if previous = r; !isSpace(r) {
			gap = 0
		} else if gap++; r == '\t' {
			gap++
		}
	}
	return own.text, lead{}
}

// longestRoll is enough of a text to see a roll, its mark and what follows.
const longestRoll = 48

func (l lead) line(number int) line {
	mark := " "
	if l.sureness == aMark {
		mark = ") "
	}
	text := trim(l.written + mark + l.text)
	return line{number: number, last: number, raw: text, text: text}
}

// cutAcross reads rolls that run along the lines, as in "1 Rat  2 Bat" over "3 Wolf  4 Bear".
func cutAcross(p *passage) cut {
	lines, starts, h := partInlineTitle(p.lines), p.starts, p.heading
	if len(lines) > len(p.lines) {
		starts = findStarts(lines, false)
	}
	if starts == nil {
		return cut{}
	}
	highest := highestNear(lines[max(0, starts[0].at-titleLines):starts[0].at], h)
	var pieces []line
	done, splits := 0, 0
	for i, s := range starts {
		isLast := i+1 == len(starts)
		// The last line has nothing after it to show a gap.
		if isLast && splits == 0 && len(starts) > 1 || !isLast && starts[i+1].low <= s.high+1 {
			continue
		}
		if pieces == nil {
			pieces = make([]line, 0, 2*len(lines))
		}
		pieces, done = append(pieces, lines[done:s.at]...), s.at+1
		for l := s.lead; l.sureness != notARoll; {
			var next lead
			l.text, next = findNext(l, func(r roll) bool { return l.leadsTo(r) && (isLast || r.low < starts[i+1].low) }, highest > 0)
			// Where the rolls make one sentence, its full stop is no part of the last entry.
			if next.sureness == notARoll && l.low != s.low && !endsSentence(pieces[len(pieces)-1].text) {
				l.text = strings.TrimRight(l.text, ".。")
			}
			if pieces, l = append(pieces, l.line(lines[s.at].number)), next; next.sureness != notARoll {
				splits++
			}
		}
	}
	if splits == 0 || splits == 1 && highest == 0 {
		return cut{}
	}
	c := cutAtRolls(newPassage(append(pieces, lines[done:]...), h, false))
	c.notes.note(sideBySide, lines[starts[0].at].number, "")
	c.worth, c.needs = 0, 1
	return c
}

// partInlineTitle makes two lines of "Weather (d6): 1-3 Fog, 4-6 Rain".
func partInlineTitle(lines []line) []line {
	var parted []line
	for i, l := range lines {
		at := strings.IndexAny(l.text, ":：")
		if at > 0 && namesDie(l.text[:at]) && cutLead(l.text, false).sureness == notARoll {
			if _, rest := nextRune(l.text[at:]); cutLead(rest, false).text != "" {
				if parted == nil {
					parted = slices.Clone(lines[:i])
				}
				title := line{number: l.number, last: l.number, raw: l.text[:at], text: l.text[:at] + ":"}
				parted, l.raw, l.text = append(parted, title), trim(rest), trim(rest)
			}
		}
		if parted != nil {
			parted = append(parted, l)
		}
	}
	if parted == nil {
		return lines
	}
	return parted
}

// cutDown reads rolls that run down one printed column and on down the next, as in "1 Rat  3 Wolf" over "2 Bat  4 Bear".
func cutDown(p *passage) cut {
	lines, chains, h := p.lines, p.chains, p.heading
	var pieces []line
	done, firstSplit := 0, 0
	for _, c := range chains {
		columns := c.printedColumns()
		if len(columns) < 2 {
			continue
		}
		pieces = slices.Grow(pieces, len(columns)*len(c.rows))
		pieces, done = append(pieces, lines[done:c.rows[0].at]...), c.last().at+1
		if firstSplit == 0 {
			firstSplit = lines[c.rows[0].at].number
		}
		for place, column := range columns {
			for i, s := range column {
				// Nothing says which column a wrapped line is from, so it stays with the first.
				if pieces = append(pieces, s.line(lines[s.at].number)); place == 0 && i+1 < len(column) {
					pieces = append(pieces, lines[s.at+1:column[i+1].at]...)
				}
			}
		}
	}
	if pieces == nil {
		return cut{}
	}
	c := cutAtRolls(newPassage(append(pieces, lines[done:]...), h, false))
	c.notes.note(sideBySide, firstSplit, "")
	c.worth, c.needs = 0, 1
	return c
}

// maxPrintedColumns is more than fit a page.
const maxPrintedColumns = 10

// printedColumns splits off further columns for as long as the rolls carry on, or start again as another table.
func (c *chain) printedColumns() [][]start {
	columns := [][]start{c.rows}
	for len(columns) < maxPrintedColumns {
		left := columns[len(columns)-1]
		kept, right := splitColumn(left, left[len(left)-1].leadsTo, c.highest > left[len(left)-1].high)
		if right == nil {
			kept, right = splitColumn(left, func(r roll) bool { return r.low == c.rows[0].low }, false)
			if len(right) < 3 || !slices.ContainsFunc(left, func(s start) bool { return strings.Contains(s.text, wideGap) || strings.Contains(s.text, "\t") }) {
				break
			}
		}
		columns = append(columns[:len(columns)-1], kept, right)
	}
	return columns
}

func splitColumn(left []start, isWanted func(roll) bool, hasDie bool) (kept, right []start) {
	for _, s := range left {
		before, next := findNext(s.lead, isWanted, hasDie)
		if next.sureness == notARoll {
			break
		}
		if s.text, isWanted = before, next.leadsTo; kept == nil {
			kept, right = make([]start, 0, len(left)), make([]start, 0, len(left))
		}
		kept, right = append(kept, s), append(right, start{next, s.at})
	}
	if right == nil || !hasDie && (len(right) < 2 || 2*len(right) < len(left)) {
		return nil, nil
	}
	return append(kept, left[len(kept):]...), right
}
