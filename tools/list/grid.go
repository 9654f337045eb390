package list

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
)

type row struct {
	line  int
	cells []string
}

func (r row) cell(place int) string {
	if place < 0 || place >= len(r.cells) {
		return ""
	}
	return r.cells[place]
}

// filled returns the place of the first cell that is not empty, and how many there are.
func (r row) filled() (first, count int) {
	for place, cell := range slices.Backward(r.cells) {
		if cell != "" {
			first, count = place, count+1
		}
	}
	return first, count
}

func (r row) text() string { return trim(strings.Join(r.cells, " ")) }

// headsRolls reports whether the row names a die, or rolls, right above a roll in the next row.
func (r row) headsRolls(next row) bool {
	for place, cell := range r.cells {
		if _, isRoll := parseRoll(cell); isRoll {
			return false
		}
		if _, overRoll := parseRoll(next.cell(place)); overRoll && (isRollHeader(cell) || place == 0 && namesDie(cell)) {
			return true
		}
	}
	return false
}

func (r row) headsWeights() bool { return slices.ContainsFunc(r.cells, mayHeadWeights) }

// opensTable is headsRolls for a row further down, where "Elk | d6" over "Bat | 2" is only two rows.
// It has no roll of its own, and the next roll is the first that its die makes.
func (r row) opensTable(next row) bool {
	if !r.headsRolls(next) || slices.ContainsFunc(r.cells, func(cell string) bool { _, isRoll := parseRoll(cell); return isRoll }) {
		return false
	}
	for place, cell := range r.cells {
		rolled, isRoll := parseRoll(next.cell(place))
		names := dieNames(cell, r.line)
		if isRoll && names == nil && isRollHeader(cell) {
			return true
		}
		if isRoll && slices.ContainsFunc(names, func(n dieName) bool { return n.mayStartAt(rolled.low) }) {
			return true
		}
	}
	return false
}

// headerSign is what a layout says of its first row.
type headerSign int

const (
	noHeader     headerSign = iota
	mayBeHeader             // nothing marks it
	markedHeader            // by a row of dashes, or as the keys of JSON objects
)

// grid is rows of cells, before anything is known of what they mean.
type grid struct {
	title  string
	above  []line // the text before it
	rows   []row
	header headerSign
	// roles is set where a line was cut into a roll and its text.
	roles []Role
	// isOneList means that columns without names are one list, as in a page of names.
	isOneList bool
}

func oneColumn(title string, lines []line) grid {
	rows, texts := make([]row, len(lines)), make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
		rows[i] = row{l.number, texts[i : i+1 : i+1]}
	}
	return grid{title: title, rows: rows, roles: []Role{Text}}
}

func (g grid) effort() int {
	widest, cells := 0, 0
	for _, r := range g.rows {
		widest, cells = max(widest, len(r.cells)), cells+len(r.cells)
	}
	return tableEffort + columnEffort*min(widest, maxColumns) + cellEffort*cells
}

func (g grid) id() string {
	return strconv.Itoa(g.rows[0].line) + "-" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(g.rows[0].text()))), 36)
}

// unstack parts a grid at each further header, and takes the titles off the top of each part.
func (g grid) unstack(notes *notebook) (grids []grid) {
	rows := slices.DeleteFunc(g.rows, func(r row) bool { _, count := r.filled(); return count == 0 })
	isTitle := func(r row) bool {
		first, count := r.filled()
		_, isRoll := parseRoll(r.cell(first))
		return count == 1 && !isRoll
	}
	// Only titles, or a table that has rolls itself, can have a further header whose die is not first.
	hasRolls := func() bool { return isTitle(g.rows[0]) || len(g.rows) > 1 && g.rows[0].headsRolls(g.rows[1]) }
	g.rows = rows[:0]
	for i, r := range rows {
		switch {
		case len(g.rows) == 0:
		case g.header != noHeader && len(r.cells) > 1 && len(rows) > 2 && slices.Equal(r.cells, g.rows[0].cells) && !startsAgain(g.rows, rows[i+1:]):
			notes.note(skippedText, r.line, strings.Join(r.cells[:2], " "))
			continue
		case i+1 < len(rows) && r.opensTable(rows[i+1]) && (hasRolls() || namesDie(r.cell(0)) || isRollHeader(r.cell(0))):
			next := grid{header: markedHeader, isOneList: g.isOneList}
			for len(g.rows) > 0 && len(next.above) < titleLines && isTitle(g.rows[len(g.rows)-1]) {
				title := g.rows[len(g.rows)-1]
				notes.note(takenForTitle, title.line, title.text())
				next.title, next.above = title.text(), slices.Insert(next.above, 0, line{number: title.line, text: title.text()})
				g.rows = g.rows[:len(g.rows)-1]
			}
			if len(g.rows) > 0 {
				grids = append(grids, g)
			}
			g = next
			g.rows = rows[i:i]
		}
		g.rows = append(g.rows, r)
	}
	if len(g.rows) > 0 {
		grids = append(grids, g)
	}
	return grids
}

// startsAgain reports whether the rows after a repeated header start with the table's first roll.
func startsAgain(table, after []row) bool {
	if len(table) < 2 || len(after) == 0 {
		return false
	}
	first, isRoll := parseRoll(table[1].cell(0))
	again, isRollAgain := parseRoll(after[0].cell(0))
	return isRoll && isRollAgain && first.low == again.low && table[0].headsRolls(after[0])
}
