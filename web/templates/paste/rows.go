package paste

import (
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// allEntries is the choice that takes the rows apart, and uses all their cells together.
const allEntries = "entries"

// hasWholeRows reports whether a table's rows are more than the entries of one list.
func (b *Box) hasWholeRows(table list.Table) bool {
	return slices.ContainsFunc(table.Lists, func(l list.List) bool { return !b.isReference(l.Name) }) && !b.isReference(table.Name) &&
		slices.ContainsFunc(table.Rows, func(row list.Row) bool { return len(b.cellsOf(table, row)) > 1 })
}

// cellsOf leaves out the columns that are only there to be referred to.
func (b *Box) cellsOf(table list.Table, row list.Row) []list.Cell {
	isReference := func(cell list.Cell) bool { return b.isReference(table.Columns[cell.Column].Name) }
	if !slices.ContainsFunc(row.Cells, isReference) {
		return row.Cells
	}
	return slices.DeleteFunc(slices.Clone(row.Cells), isReference)
}

func tableValue(i int, table list.Table) string {
	return "rows " + strconv.Itoa(i+1) + " " + words.Excerpt(table.Name)
}

func tableName(p layout.Page, i int, table list.Table) string {
	name := table.Name
	if name == "" && len(table.Lists) > 0 {
		name = table.Lists[0].Name
	}
	if name == "" {
		return p.T("paste.unnamed", "number", i+1)
	}
	return words.Excerpt(name)
}

// rowOptions offers the rows of every table, and then of each one that has several columns.
func (b *Box) rowOptions(p layout.Page) []listOption {
	options := []listOption{{Label: p.T("paste.rows")}}
	for i, table := range b.File.Tables[:min(len(b.File.Tables), maxShownLists)] {
		if len(b.File.Tables) > 1 && b.hasWholeRows(table) {
			label := p.T("paste.labelled", "name", p.T("paste.rows"), "text", tableName(p, i, table))
			options = append(options, listOption{Value: tableValue(i, table), Label: label})
		}
	}
	return options
}

// source is a table whose rows are rolled, or else one of its lists.
type source struct {
	table   *list.Table
	isWhole bool
	list    list.List
}

// sources is what the visitor's choice draws on.
func (b *Box) sources() (sources []source) {
	chosen, place := b.chosenList(), 0
	for i := range b.File.Tables {
		table := &b.File.Tables[i]
		isWhole := b.RollsRows && chosen < 0 && b.Choice != allEntries && b.hasWholeRows(*table)
		if isWhole && b.Choice == tableValue(i, *table) {
			return []source{{table: table, isWhole: true}}
		} else if isWhole {
			sources = append(sources, source{table: table, isWhole: true})
			continue
		}
		for _, l := range table.Lists {
			if place++; place-1 == chosen || chosen < 0 && !b.isReference(l.Name) {
				sources = append(sources, source{table: table, list: l})
			}
		}
	}
	return sources
}

// Rolled is Chosen, with each whole row as one entry.
func (b *Box) Rolled(p layout.Page) list.List {
	sources := b.sources()
	if !slices.ContainsFunc(sources, func(s source) bool { return s.isWhole }) {
		return b.Chosen()
	}
	var all list.List
	// A header is only text, and a brace in an entry would open a reference.
	asText := strings.NewReplacer("{", "{{", "}", "}}")
	for _, s := range sources {
		if !s.isWhole {
			all.Entries = append(all.Entries, s.list.Entries...)
			continue
		}
		labels := make([]string, len(s.table.Columns))
		for place, column := range s.table.Columns {
			if column.Name != "" {
				labels[place] = p.T("paste.labelled", "name", asText.Replace(words.Excerpt(column.Name)), "text", "")
			}
		}
		for _, row := range s.table.Rows {
			var text strings.Builder
			for _, cell := range b.cellsOf(*s.table, row) {
				text.WriteString(labels[cell.Column] + cell.Text + "\n")
			}
			all.Entries = append(all.Entries, list.Entry{Text: strings.TrimSuffix(text.String(), "\n"), Weight: row.Weight, Line: row.Line})
		}
	}
	// All merges the rows that are the same, and drops those that never come up.
	return list.File{Lists: []list.List{all, {}}}.All()
}
