package paste

import (
	"cmp"
	"slices"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
)

const (
	maxShownColumns = 12
	maxShownRoll    = 16
)

// reading is what is drawn from a paste, as it was read.
type reading struct {
	Sheets []sheet
	Rest   string // about the rows that are not shown
}

// sheet is a table or a list on show.
type sheet struct {
	Name, Die string
	HasRolls  bool
	Headers   []string
	Rows      []readRow
	group     *list.Table // from rolledWith
}

// readRow is one row and its chance. Bar is that chance as a share of the greatest.
type readRow struct {
	Roll, Chance, Bar string
	Cells             []string
	weight            float64
}

// notes words the reader's notes, which it keeps few.
func (b *Box) notes(p layout.Page) (notes []string) {
	for _, note := range b.File.Notes {
		notes = append(notes, p.Say(Note(note)))
	}
	if len(b.File.Lists) > maxShownLists {
		notes = append(notes, p.T("paste.more_lists", "shown", maxShownLists, "count", len(b.File.Lists)))
	}
	return notes
}

// rows are a table's own where they have rolls to show, and otherwise its entries, with repeats merged.
func (s source) rows() []list.Row {
	hasSeveralCells := func(row list.Row) bool { return len(row.Cells) > 1 }
	if s.isWhole || len(s.table.Lists) == 1 && !slices.ContainsFunc(s.table.Rows, hasSeveralCells) && s.table.Rows[0].Roll != "" {
		return s.table.Rows
	}
	rows, cells := make([]list.Row, len(s.list.Entries)), make([]list.Cell, len(s.list.Entries))
	for i, entry := range s.list.Entries {
		cells[i].Text = entry.Text
		rows[i] = list.Row{Cells: cells[i : i+1], Weight: entry.Weight}
	}
	return rows
}

// rolledWith is the same for the sources that one roll chooses among: those of a table with its own button, or else all.
func (b *Box) rolledWith(s source) *list.Table {
	if b.HasButtons {
		return s.table
	}
	return nil
}

// reading lays out what the visitor's choice draws on.
func (b *Box) reading(p layout.Page) (r reading) {
	room, hidden, hiddenWeight, total := maxShownEntries, 0, 0.0, 0.0
	totals, greatest := map[*list.Table]float64{}, map[*list.Table]float64{}
	for _, s := range b.sources() {
		rows, group := s.rows(), b.rolledWith(s)
		shown := rows[:min(len(rows), room)]
		if room -= len(shown); len(shown) > 0 {
			r.Sheets = append(r.Sheets, b.sheet(p, s, shown, len(rows)))
		}
		total = totals[group]
		for i, row := range rows {
			if total += row.Weight; i < len(shown) {
				greatest[group] = max(greatest[group], row.Weight)
			} else {
				hidden, hiddenWeight = hidden+1, hiddenWeight+row.Weight
			}
		}
		totals[group] = total
	}
	for _, sheet := range r.Sheets {
		for i, row := range sheet.Rows {
			sheet.Rows[i].Chance = words.Percent(row.weight / cmp.Or(totals[sheet.group], 1))
			sheet.Rows[i].Bar = words.Figure(row.weight/cmp.Or(greatest[sheet.group], 1), 2)
		}
	}
	if hidden > 0 && len(totals) > 1 {
		r.Rest = p.T("paste.more_rows", "count", hidden)
	} else if hidden > 0 {
		r.Rest = p.T("paste.more_entries", "count", hidden, "chance", words.Percent(hiddenWeight/cmp.Or(total, 1)))
	}
	return r
}

func (b *Box) sheet(p layout.Page, s source, rows []list.Row, count int) sheet {
	out := sheet{Name: words.Excerpt(cmp.Or(s.list.Name, s.table.Name)), Die: s.table.Die, Headers: []string{p.T("paste.entries", "count", count)}, group: b.rolledWith(s)}
	var places []int
	for _, row := range rows {
		out.HasRolls = out.HasRolls || row.Roll != ""
		for _, cell := range b.shownCells(s, row) {
			if len(places) < maxShownColumns && !slices.Contains(places, cell.Column) {
				places = append(places, cell.Column)
			}
		}
	}
	if slices.Sort(places); s.isWhole {
		out.Name, out.Headers = cmp.Or(out.Name, p.T("paste.row_count", "count", count)), nil
		for _, place := range places {
			out.Headers = append(out.Headers, columnName(p, place, s.table.Columns[place]))
		}
	} else {
		places = places[:1]
	}
	for _, row := range rows {
		shown := readRow{Roll: words.Cut(row.Roll, maxShownRoll), Cells: make([]string, len(places)), weight: row.Weight}
		for _, cell := range b.shownCells(s, row) {
			if at := slices.Index(places, cell.Column); at >= 0 || !s.isWhole {
				shown.Cells[max(at, 0)] = words.Cut(cell.Text, maxShownLetters)
			}
		}
		out.Rows = append(out.Rows, shown)
	}
	return out
}

func (b *Box) shownCells(s source, row list.Row) []list.Cell {
	if s.isWhole {
		return b.cellsOf(*s.table, row)
	}
	return row.Cells
}

func columnName(p layout.Page, place int, column list.Column) string {
	return cmp.Or(words.Excerpt(column.Name), p.T("paste.column", "number", place+1))
}
