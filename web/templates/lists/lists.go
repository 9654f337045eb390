// Package lists shows a visitor's own tables, what was rolled on them, and the log.
//
// Like all of web/templates, it is not part of the Go API.
package lists

import (
	"cmp"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/internal/tables"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
)

const (
	maxButtons  = 200
	maxLogBytes = 64 << 10
)

// Tables is the page.
type Tables struct {
	layout.Page
	Box  pasteui.Box
	All  []tables.Table
	With []string // other texts, which references may name
	Link string   // "" if the text is too long for one

	Count            string // as in the form
	Unique, ByColumn bool

	Rolled  *Rolled
	Problem string
	Log     string // newest first
}

// Rolled is one press of a table's button.
type Rolled struct {
	tables.Options
	Table      tables.Table
	Seed, Link string
	Results    []tables.Result
}

// Shortfall says that the table has fewer rows than were asked for, or is "".
func (r *Rolled) Shortfall(p layout.Page) string {
	if len(r.Results) == r.Count {
		return ""
	}
	return p.T("lists.few", "asked", r.Count, "got", len(r.Results))
}

// Plain writes a result as text, with a joint between its cells.
func Plain(p layout.Page, result tables.Result, joint string) string {
	cells := make([]string, len(result))
	for i, cell := range result {
		if cells[i] = cell.Text(); cell.Label != "" {
			cells[i] = p.T("paste.labelled", "name", cell.Label, "text", cells[i])
		}
	}
	return strings.Join(cells, joint)
}

func (t *Tables) rolledText() string {
	lines := make([]string, len(t.Rolled.Results))
	for i, result := range t.Rolled.Results {
		lines[i] = Plain(t.Page, result, " · ")
	}
	return strings.Join(lines, "\n")
}

// AddToLog puts the roll at the top, and drops the oldest lines once the log is full.
func (t *Tables) AddToLog() {
	t.Log = "[" + t.nameOf(t.Rolled.Table) + "] " + strings.ReplaceAll(t.rolledText(), "\n", "\n  ") + "\n" + t.Log
	if len(t.Log) > maxLogBytes {
		t.Log = t.Log[:strings.LastIndex(t.Log[:maxLogBytes], "\n")+1]
	}
}

func (t *Tables) nameOf(table tables.Table) string {
	if table.Key == tables.Mixture {
		return t.T("paste.all")
	}
	return cmp.Or(words.Excerpt(table.Name), t.T("lists.unnamed", "number", table.Key))
}

func (t *Tables) buttons() []tables.Table {
	shown := slices.DeleteFunc(slices.Clone(t.All), tables.Table.IsHidden)
	return shown[:min(len(shown), maxButtons)]
}

func (t *Tables) hasColumns() bool {
	return slices.ContainsFunc(t.All, func(table tables.Table) bool { return table.Columns != nil })
}

// address is where a reload finds what is on show.
func (t *Tables) address() string {
	if t.Rolled != nil && t.Rolled.Link != "" {
		return t.Rolled.Link
	}
	return cmp.Or(t.Link, "/lists")
}
