package list

import (
	"iter"
	"slices"
	"strings"
)

type row struct {
	line  int
	cells []string
}

func (r row) isEmpty() bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool { return cell != "" })
}

func (r row) die() namedDie {
	return findDie(line{number: r.line, text: strings.Join(r.cells, " ")})
}

// cell is never empty. Its line also names its row.
type cell struct {
	text string
	line int
}

type column struct {
	header string
	cells  []cell
}

// maxColumns is a spreadsheet's own limit.
const maxColumns = 16_384

// table keeps only the cells that hold something, so that a wide header over
// many short rows costs no more than its text.
type table struct {
	header  row
	columns []column
	last    row
	repeats []int  // lines that repeat the header
	fault   *Error // reported only once the form is known to fit
}

// newTable makes room for a number of rows in the first columns, which are seldom sparse.
func newTable(header row, rows int) *table {
	const roomy = 3
	t := &table{header: header, columns: make([]column, min(len(header.cells), maxColumns))}
	if len(header.cells) > maxColumns {
		t.fault = &Error{Cause: tooManyColumns, Line: header.line}
	}
	for i := range t.columns {
		if t.columns[i].header = header.cells[i]; i < roomy {
			t.columns[i].cells = make([]cell, 0, min(rows, MaxEntries))
		}
	}
	return t
}

func (t *table) add(r row) {
	if r.isEmpty() {
		return
	}
	if len(r.cells) > 1 && slices.Equal(r.cells, t.header.cells) {
		t.repeats = append(t.repeats, r.line)
		return
	}
	t.last = row{r.line, append(t.last.cells[:0], r.cells...)}
	for i, text := range r.cells {
		switch {
		case text == "":
		case i < len(t.columns):
			t.columns[i].cells = append(t.columns[i].cells, cell{text, r.line})
		case t.fault == nil:
			t.fault = &Error{Cause: surplusCells, Line: r.line, Text: text}
		}
	}
}

func isAnyOf(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(text, word) })
}

func isWeightHeader(text string) bool { return isAnyOf(text, "weight", "权重") }

func isCountHeader(text string) bool { return isAnyOf(text, "count", "frequency") }

func mayHeadWeights(text string) bool { return isWeightHeader(text) || isCountHeader(text) }

// weightColumns prefers the columns that say "weight" to those that may be one.
func (t *table) weightColumns() []int {
	var weights, counts []int
	for i, c := range t.columns {
		if isWeightHeader(c.header) {
			weights = append(weights, i)
		} else if isCountHeader(c.header) && c.holdsOnlyNumbers() {
			counts = append(counts, i)
		}
	}
	if len(weights) > 0 {
		return weights
	}
	return counts
}

// weights reads each cell as a number. Percentages count only if every cell is one.
func (c column) weights() iter.Seq2[int, weight] {
	allPercent := !slices.ContainsFunc(c.cells, func(cell cell) bool { return !strings.HasSuffix(cell.text, "%") })
	return func(yield func(int, weight) bool) {
		for i, cell := range c.cells {
			if allPercent {
				cell.text = trim(strings.TrimSuffix(cell.text, "%"))
			}
			if !yield(i, parseWeight(cell.text)) {
				return
			}
		}
	}
}

func (c column) holdsOnlyNumbers() bool {
	for _, w := range c.weights() {
		if !w.isGiven {
			return false
		}
	}
	return len(c.cells) > 0
}

// rolls returns the span of a column's rolls, and whether most of its cells are rolls.
func (c column) rolls() (span roll, mostly bool) {
	count := 0
	for _, cell := range c.cells {
		if rolled, isRoll := parseRoll(cell.text); isRoll {
			if count++; count == 1 {
				span = rolled
			}
			span = span.widenedTo(rolled)
		}
	}
	return span, 2*count > len(c.cells)
}

// find returns the place of a column's cell in the row at a line.
func (c column) find(line int) (place int, found bool) {
	// In a table without holes, the place follows from the line.
	if len(c.cells) > 0 {
		if place = line - c.cells[0].line; place >= 0 && place < len(c.cells) && c.cells[place].line == line {
			return place, true
		}
	}
	return slices.BinarySearchFunc(c.cells, line, func(c cell, line int) int { return c.line - line })
}

// dropTotal removes a last row that only sums the others, and reports whether there was one.
func (t *table) dropTotal() bool {
	isLabel := func(text string) bool {
		return isAnyOf(strings.TrimRight(text, ":："), "total", "grand total", "合计", "总计")
	}
	if !slices.ContainsFunc(t.last.cells, isLabel) {
		return false
	}
	for i, c := range t.columns {
		if place, found := c.find(t.last.line); found {
			t.columns[i].cells = c.cells[:place]
		}
	}
	return true
}
