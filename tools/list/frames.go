package list

import "strings"

// This file finds the tables whose cells are framed: by Markdown's pipes, or by HTML.

// block is a framed table, or the lines between two.
type block struct {
	frame *grid
	lines []line
}

func cutBlocks(lines []line) (blocks []block) {
	done := 0
	for i := 0; i < len(lines); {
		frame, end := lines[i].frame, i+1
		if frame == nil {
			frame, end = cutPiped(lines, i)
		}
		if frame != nil {
			if i > done {
				blocks = append(blocks, block{lines: lines[done:i]})
			}
			frame.above = append(lines[max(done, i-titleLines):i:i], frame.above...)
			blocks, done = append(blocks, block{frame: frame}), end
		}
		i = end
	}
	if done < len(lines) {
		blocks = append(blocks, block{lines: lines[done:]})
	}
	return blocks
}

// cutPiped reads the table that starts at a line, if one does. It has a row of dashes, or pipes down its left side.
func cutPiped(lines []line, from int) (g *grid, end int) {
	continues := func(i int) bool {
		return i < len(lines) && adjoins(lines, i) && (strings.ContainsAny(lines[i].text, "|│") || isRule(lines[i].text))
	}
	isFenced := func(i int) bool {
		return strings.HasPrefix(lines[i].text, "|") || strings.HasPrefix(lines[i].text, "│")
	}
	if !continues(from+1) || !strings.ContainsAny(lines[from].text, "|│") && !isRule(lines[from].text) {
		return nil, from + 1
	}
	g = &grid{header: markedHeader, isOneList: true}
	if !isRule(lines[from+1].text) {
		if g.header = mayBeHeader; !isFenced(from+1) || !isFenced(from) && !isRule(lines[from].text) {
			return nil, from + 1
		}
	}
	for end = from + 1; continues(end); {
		end++
	}
	g.rows = make([]row, 0, end-from)
	for i, l := range lines[from:end] {
		// A row of dashes further down is a row of empty cells, unless it has no spaces.
		if !isRule(l.text) || i > 1 && !strings.Contains(l.text, "--") && !strings.ContainsAny(l.text, "─═=") {
			g.rows = append(g.rows, pipedRow(l))
		}
	}
	if len(g.rows) == 0 {
		return nil, end
	}
	// Markdown needs a header, so a table without one has an empty one.
	if _, count := g.rows[0].filled(); count == 0 {
		if g.header = noHeader; len(g.rows) > 1 && g.rows[1].namesDie() {
			g.header = markedHeader
		}
	}
	return g, end
}

// namesDie tells a header such as "d20 | Name" from a row such as "1 | 2d6 wolves".
func (r row) namesDie() bool {
	_, startsWithRoll := parseRoll(r.cells[0])
	return !startsWithRoll && (namesDie(r.text()) || isRollHeader(r.cells[0]))
}

func isRule(text string) bool {
	isLine := func(r rune) bool { return isSpace(r) || strings.ContainsRune("|:-+=", r) || '─' <= r && r <= '╿' }
	return strings.TrimLeftFunc(text, isLine) == "" && strings.ContainsAny(text, "-─═=") && len(text) > 1
}

func pipedRow(l line) row {
	text := strings.TrimPrefix(strings.ReplaceAll(l.text, "│", "|"), "|")
	cells := make([]string, 0, strings.Count(text, "|")+1)
	start := 0
	for i := 0; i <= len(text); i++ {
		if i == len(text) || text[i] == '|' && (i == 0 || text[i-1] != '\\') {
			cells = append(cells, trim(strings.ReplaceAll(text[start:i], `\|`, "|")))
			start = i + 1
		}
	}
	if len(cells) > 1 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1] // what follows the closing pipe
	}
	return row{line: l.number, cells: cells}
}
