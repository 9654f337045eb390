package list

import (
	"math"
	"slices"
	"strings"
)

// maxColumns is a spreadsheet's own limit.
const maxColumns = 16_384

type cell struct {
	text string
	line int
}

// column keeps only the cells that hold something, so that a wide header over
// many short rows costs no more than its text.
type column struct {
	Column
	cells   []cell
	rolls   rolls
	rolled  int // cells that are rolls
	blanks  int // cells that are only a dash
	isRuled bool
	// The columns that weigh this one, or -1.
	rollsAt, weightsAt int
	// pool is shared by the columns of rolls of a table that is printed in halves.
	pool *pool
}

func (c *column) isMostlyRolls() bool { return 2*c.rolled > len(c.cells)-c.blanks }

func (c *column) hasRanges() bool {
	return len(c.rolls) > c.rolled || slices.ContainsFunc(c.rolls, func(r placedSpan) bool { return r.low != r.high })
}

// countsRows reports whether the cells are 1, 2, 3 and so on, or the same from 0.
func (c *column) countsRows() bool {
	if len(c.cells) < 2 || len(c.rolls) != len(c.cells) || c.rolls[0].low > 1 {
		return false
	}
	for i, r := range c.rolls {
		if r.span != single(c.rolls[0].low+i).span || r.line != c.cells[i].line {
			return false
		}
	}
	return true
}

// isBlank knows the dash that a book prints in an empty cell.
func isBlank(cell string) bool { return strings.TrimFunc(cell, isDash) == "" }

// fillColumns sorts the body's cells into columns.
func (t *reading) fillColumns() error {
	width := len(t.head.cells)
	if width == 0 || t.roles != nil {
		for _, r := range t.body {
			width = max(width, len(r.cells))
		}
	}
	if width > maxColumns {
		return &Error{Cause: tooManyColumns, Line: t.rows[0].line}
	}
	t.columns = make([]column, width)
	for place, count := range t.countFilled(width) {
		t.columns[place] = column{Column: Column{Name: t.head.cell(place)}, cells: make([]cell, 0, count), rollsAt: -1, weightsAt: -1}
	}
	var surplus error
	for _, r := range t.body {
		for place, text := range r.cells {
			switch {
			case text == "":
			case place < width:
				t.columns[place].cells = append(t.columns[place].cells, cell{text, r.line})
			case surplus == nil:
				surplus = &Error{Cause: surplusCells, Line: r.line, Text: text}
			}
		}
	}
	return surplus
}

// countFilled returns how many of each column's cells hold something.
func (t *reading) countFilled(width int) []int {
	counts := make([]int, width)
	for _, r := range t.body {
		for place, text := range r.cells[:min(len(r.cells), width)] {
			if text != "" {
				counts[place]++
			}
		}
	}
	return counts
}

func (c *column) findRolls() {
	var spans []span
	for i, cell := range c.cells {
		rolled, isRoll := parseRoll(cell.text)
		if !isRoll {
			if isBlank(cell.text) {
				c.blanks++
			}
			continue
		}
		if c.rolled++; c.rolls == nil {
			c.rolls = make(rolls, 0, len(c.cells)-i)
		}
		spans = rolled.appendTo(spans[:0])
		for _, s := range spans {
			c.rolls = append(c.rolls, placedSpan{s, cell.line})
		}
	}
	c.rolls.sort()
}

// holdsOnlyWeights lets percentages count only if every cell is one.
func (c *column) holdsOnlyWeights() bool { return len(c.cells) > 0 && c.firstBadWeight() == nil }

func (c *column) firstBadWeight() *cell {
	isPercent := func(c cell) bool { return lastRune(c.text) == '%' }
	for i, cell := range c.cells {
		if !parseShare(cell.text).isGiven {
			return &c.cells[i]
		}
	}
	if at := slices.IndexFunc(c.cells, isPercent); at >= 0 && slices.ContainsFunc(c.cells, func(c cell) bool { return !isPercent(c) }) {
		return &c.cells[at]
	}
	return nil
}

// addsUpToAWhole allows for percentages that were rounded.
func (c *column) addsUpToAWhole() bool {
	sum := 0.0
	for _, cell := range c.cells {
		sum += parseShare(cell.text).value
	}
	return lastRune(c.Sample) == '%' && len(c.cells) > 1 && math.Abs(sum-100) <= 2
}
