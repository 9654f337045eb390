// Package tables rolls on the tables of a text: whole rows, with the dice and the references in them.
//
// The same text and source of chance give the same results in every release.
package tables

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/list"
)

// cellMark parts a row's cells while its references are filled in, which lets them share a numbered one.
const cellMark = "\x1f"

var dieInName = regexp.MustCompile(`(?i)\s*[(（\[【]\s*\d*d[\d%f][^()（）]*[)）\]】]\s*$|^\d*d\d+\s+|\s+\d*d\d+$`)

// Table is one table of a text.
type Table struct {
	// Name is its heading without the die, or "" if it has none.
	Name string
	// Key picks it in Find: its name if no other has that, or else its number.
	Key  string
	Die  string
	Rows []Row
	// Columns holds a table for each column of entries, if there are several.
	Columns []Table
	heading string
}

// Row is what one roll gives.
type Row struct {
	Labels, Cells []string
	Weight        float64
	Line          int
}

// Of finds the tables in a file. One whose name starts with "_" is only there to be referred to.
func Of(file list.File) (all []Table) {
	uses := map[string]int{}
	for _, source := range file.Tables {
		if t := tableOf(source); len(t.Rows) > 0 {
			all = append(all, t)
			uses[strings.ToLower(t.Name)]++
		}
	}
	for i := range all {
		t := &all[i]
		const longestKey = 100
		if t.Key = t.Name; uses[strings.ToLower(t.Name)] > 1 || len(t.Name) > longestKey || strings.Trim(t.Name, "0123456789*") == "" {
			t.Key = strconv.Itoa(i + 1)
		}
	}
	return all
}

func tableOf(source list.Table) Table {
	t := Table{heading: source.Name, Die: source.Die}
	if t.heading == "" && len(source.Lists) > 0 {
		t.heading = source.Lists[0].Name
	}
	t.Name = withoutDie(t.heading)
	places := map[string]int{}
	for _, from := range source.Rows {
		row := Row{Weight: from.Weight, Line: from.Line}
		for _, cell := range from.Cells {
			if label := source.Columns[cell.Column].Name; !strings.HasPrefix(label, "_") || len(source.Lists) == 1 {
				row.Labels, row.Cells = append(row.Labels, label), append(row.Cells, strings.ReplaceAll(cell.Text, cellMark, " "))
			}
		}
		whole := strings.Join(row.Cells, cellMark)
		if at, isRepeated := places[whole]; isRepeated {
			t.Rows[at].Weight += row.Weight
		} else if row.Weight > 0 && whole != "" {
			places[whole], t.Rows = len(t.Rows), append(t.Rows, row)
		}
	}
	for _, l := range source.Lists {
		if len(source.Lists) > 1 {
			t.Columns = append(t.Columns, columnOf(l))
		}
	}
	return t
}

func columnOf(l list.List) Table {
	column := Table{Name: withoutDie(l.Name), Key: l.Name, heading: l.Name}
	for _, entry := range l.Entries {
		column.Rows = append(column.Rows, Row{Labels: []string{l.Name}, Cells: []string{strings.ReplaceAll(entry.Text, cellMark, " ")}, Weight: entry.Weight, Line: entry.Line})
	}
	return column
}

func withoutDie(heading string) string {
	const longestRead = 200 // one heading may name thousands of tables
	if len(heading) > longestRead {
		return words(heading[:longestRead])
	}
	return words(dieInName.ReplaceAllString(heading, ""))
}

func words(name string) string {
	return strings.Join(strings.Fields(strings.ToValidUTF8(name, "")), " ")
}

// IsHidden reports whether the table is only there to be referred to.
func (t Table) IsHidden() bool { return strings.HasPrefix(t.Name, "_") }

// Mixture is the Key that asks for the rows of every table together.
const Mixture = "*"

// Find picks a table by its name, its number or the name of a column. "" is the first that is not hidden.
func Find(all []Table, key string) (Table, bool) {
	if key == Mixture {
		mixed := Table{Key: Mixture}
		for _, t := range all {
			if !t.IsHidden() {
				mixed.Rows = append(mixed.Rows, t.Rows...)
			}
		}
		return mixed, len(mixed.Rows) > 0
	}
	// A name may look like a number, or still end in a die.
	if at := slices.IndexFunc(all, func(t Table) bool { return t.Key == key }); at >= 0 {
		return all[at], true
	}
	if number, err := strconv.Atoi(key); err == nil && number >= 1 && number <= len(all) {
		return all[number-1], true
	}
	name := withoutDie(key)
	isMeant := func(t Table) bool { return key == "" && !t.IsHidden() || key != "" && strings.EqualFold(t.Name, name) }
	if at := slices.IndexFunc(all, isMeant); at >= 0 {
		return all[at], true
	}
	for _, t := range all {
		if at := slices.IndexFunc(t.Columns, isMeant); at >= 0 {
			return t.Columns[at], true
		}
	}
	return Table{}, false
}

// List has an entry for each row, whose cells are joined.
func (t Table) List(joint string) list.List {
	l := list.List{Name: t.Name, Entries: make([]list.Entry, len(t.Rows))}
	for i, row := range t.Rows {
		l.Entries[i] = list.Entry{Text: strings.Join(row.Cells, joint), Weight: row.Weight, Line: row.Line}
	}
	return l
}

// References lists what braces can name: each table, with or without its die, and then each column.
func References(all []Table) (lists []list.List) {
	var columns []Table
	for _, t := range all {
		columns = append(columns, t.Columns...)
	}
	for _, t := range slices.Concat(all, columns) {
		l := t.List(" — ")
		if lists = append(lists, l); t.heading != t.Name {
			lists = append(lists, list.List{Name: t.heading, Entries: l.Entries})
		}
	}
	return lists
}
