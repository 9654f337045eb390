package list

import (
	"cmp"
	"slices"
)

// This file turns the reading that was chosen into lists and rows.

// target is where the cells of a column go.
type target struct {
	list   int // or -1
	panel  int // the columns of a panel are one row
	column int // the first column of the same name
}

// targets makes one list of the columns that share a name, and a panel of each half of a table.
func (t *reading) targets() (targets []target, names []string, panels int) {
	if len(t.columns) == 1 && t.columns[0].Role == Text {
		return []target{{}}, []string{t.columns[0].Name}, 1
	}
	type listKey struct {
		name  string
		place int // among the columns without a name
	}
	type panelKey struct{ rollsAt, weightsAt, repeat int }
	type repeatKey struct{ rollsAt, weightsAt, list int }
	firsts, panelAt := make(map[listKey]target, len(t.columns)), map[panelKey]int{}
	unnamed, repeats := map[panelKey]int{}, make(map[repeatKey]int, len(t.columns))
	targets = make([]target, len(t.columns))
	for place, c := range t.columns {
		if c.Role != Text && c.Role != Detail {
			continue
		}
		key, panel := listKey{name: c.Name}, panelKey{c.rollsAt, c.weightsAt, 0}
		if c.Name == "" && (!t.isOneList || c.rollsAt >= 0 || c.Role == Detail) {
			unnamed[panel]++
			key.place = unnamed[panel]
		}
		to, seen := firsts[key]
		if !seen || (to.list < 0) != (c.Role == Detail) {
			if to = (target{list: -1, column: place}); c.Role == Text {
				to.list, names = len(names), append(names, c.Name)
			}
			firsts[key] = to
		}
		repeat := repeatKey{c.rollsAt, c.weightsAt, to.column}
		panel.repeat = repeats[repeat]
		repeats[repeat]++
		if to.panel, seen = panelAt[panel]; !seen {
			to.panel = len(panelAt)
			panelAt[panel] = to.panel
		}
		targets[place] = to
	}
	return targets, names, len(panelAt)
}

func (t *reading) outline(id string) Table {
	table := Table{ID: id, Name: cmp.Or(t.title, t.heading.text), HasHeader: t.hasHeader, Columns: make([]Column, len(t.columns))}
	for place, c := range t.columns {
		table.Columns[place] = c.Column
	}
	if len(t.pools) > 0 {
		table.Die = t.pools[0].name
	}
	return table
}

// check refuses the cells that do not suit their columns, and settles the dice.
func (r *reader) check(t *reading) (err error) {
	if t.fault != nil {
		return t.fault
	}
	entries := 0
	for _, c := range t.columns {
		switch c.Role {
		case Text:
			entries += len(c.cells)
		case Rolls:
			r.noteStrayCells(c)
		case Weights:
			if bad := c.firstBadWeight(); bad != nil {
				return &Error{Cause: badWeight, Line: bad.line, Text: bad.text}
			}
		}
	}
	if r.entries += entries; r.entries > MaxEntries {
		return &Error{Cause: TooMany}
	}
	empty := t.emptyRows()
	for _, p := range t.pools {
		if p.die, err = p.settle(p.without(empty), &r.notebook); err != nil {
			return err
		}
	}
	return nil
}

// noteStrayCells tells of the text in a column of rolls, such as a footnote. A row with an entry is refused for it.
func (r *reader) noteStrayCells(c column) {
	if c.rolled+c.blanks == len(c.cells) {
		return
	}
	for _, cell := range c.cells {
		if _, isRoll := parseRoll(cell.text); !isRoll && !isBlank(cell.text) {
			r.note(skippedText, cell.line, cell.text)
		}
	}
}

// emptyRows returns the lines that have a roll and nothing else.
func (t *reading) emptyRows() (empty map[int]bool) {
	if t.pools == nil {
		return nil
	}
	empty = map[int]bool{}
	for _, r := range t.body {
		if _, count := r.filled(); count == 1 {
			empty[r.line] = true
		}
	}
	return empty
}

// without leaves out the rolls of empty rows, so that they show as gaps.
func (p *pool) without(empty map[int]bool) rolls {
	if len(empty) == 0 {
		return p.rolls
	}
	if kept := slices.DeleteFunc(slices.Clone(p.rolls), func(s placedSpan) bool { return empty[s.line] }); len(kept) > 0 {
		return kept
	}
	return p.rolls
}

func (r *reader) build(t *reading, table *Table) error {
	if err := r.check(t); err != nil {
		return err
	}
	r.add(t.notes)
	targets, names, panels := t.targets()
	rows := make([][]Row, panels)
	cells := make([]Cell, 0, t.countCells())
	if panels > 0 {
		rows[0] = make([]Row, 0, len(t.body))
	}
	byColumn := make([][]Entry, len(t.columns))
	for _, source := range t.body {
		lastPanel := -1
		for place, text := range source.cells[:min(len(source.cells), len(t.columns))] {
			c, to := &t.columns[place], targets[place]
			if text == "" || c.Role != Text && c.Role != Detail {
				continue
			}
			entry, err := r.weigh(t, c, source, text)
			if err != nil {
				return err
			}
			if c.Role == Text {
				if byColumn[place] == nil {
					byColumn[place] = make([]Entry, 0, len(c.cells))
				}
				byColumn[place] = append(byColumn[place], entry)
			}
			if entry.Text == "" {
				continue
			}
			cells = append(cells, Cell{to.column, entry.Text})
			if to.panel != lastPanel {
				rows[to.panel] = append(rows[to.panel], Row{Line: source.line, Roll: source.cell(c.rollsAt), Weight: entry.Weight})
			}
			whole := &rows[to.panel][len(rows[to.panel])-1]
			whole.Cells, lastPanel = slices.Clip(cells[len(cells)-len(whole.Cells)-1:]), to.panel
		}
	}
	table.Lists = listsOf(byColumn, targets, names)
	if table.Rows = slices.Concat(rows[min(1, panels):]...); panels > 0 {
		table.Rows = append(rows[0], table.Rows...)
	}
	if weights := t.count(Weights); weights > 0 && len(table.Lists) > weights {
		r.note(sharedWeights, t.rows[0].line, "")
	}
	return nil
}

// listsOf gives each list its entries, column by column.
func listsOf(byColumn [][]Entry, targets []target, names []string) (lists []List) {
	entries := make([][]Entry, len(names))
	for place, column := range byColumn {
		if list := targets[place].list; column != nil && entries[list] == nil {
			entries[list] = column
		} else if column != nil {
			entries[list] = append(entries[list], column...)
		}
	}
	for i, name := range names {
		if merged := merge(entries[i]); len(merged) > 0 {
			lists = append(lists, List{Name: name, Entries: merged})
		}
	}
	return lists
}

func (t *reading) count(role Role) (columns int) {
	for _, c := range t.columns {
		if c.Role == role {
			columns++
		}
	}
	return columns
}

func (t *reading) countCells() (cells int) {
	for _, c := range t.columns {
		if c.Role == Text || c.Role == Detail {
			cells += len(c.cells)
		}
	}
	return cells
}

// weigh gives a cell the first weight that it has: from its column of weights, its caret or its roll.
func (r *reader) weigh(t *reading, c *column, source row, text string) (Entry, error) {
	entry := Entry{Weight: 1, Line: source.line}
	if c.rollsAt >= 0 {
		cell := source.cell(c.rollsAt)
		switch rolled, isRoll := parseRoll(cell); {
		case isRoll && t.columns[c.rollsAt].pool != nil:
			entry.Weight = t.columns[c.rollsAt].pool.waysTo(rolled)
		case isRoll:
		case cell == "":
			r.note(missingRoll, source.line, text)
		case isBlank(cell):
			entry.Weight = 0
		default:
			return Entry{}, &Error{Cause: badRoll, Line: source.line, Text: cell}
		}
	}
	var spelt string
	var w weight
	entry.Text, spelt, w = cutCaret(text)
	if cell := source.cell(c.weightsAt); cell != "" {
		spelt, w = cell, parseShare(cell)
	} else if c.weightsAt >= 0 {
		r.note(missingWeight, source.line, text)
	}
	if w.isGiven {
		entry.Weight = w.value
	}
	if w.doubt != "" {
		r.note(w.doubt, source.line, spelt)
	}
	return entry, nil
}
