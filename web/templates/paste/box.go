// Package paste shows a box for a visitor's own list, and how it was read.
//
// Like all of web/templates, it is not part of the Go API.
package paste

import (
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// What a page shows of a paste at most. All of it is still used.
const (
	maxShownEntries = 200
	maxShownLists   = 200
	maxShownLetters = 300
)

// Box is a box for the visitor's own list, and how its text was read.
type Box struct {
	Field string
	// HasReferences means that a list whose name starts with "_" is only there to be referred to.
	HasReferences bool

	Text    string
	Choice  string // the Value of one list, or anything else for all of them
	File    list.File
	Problem string

	together *list.List
}

// FileField is the name of the box's upload.
func (b *Box) FileField() string { return b.Field + "_file" }

// ListField is the name of the box's choice of list.
func (b *Box) ListField() string { return b.Field + "_list" }

// ListOption is one list of a paste that has several.
type ListOption struct{ Value, Label string }

// listValue holds the name too, so that a choice does not pass to another list when the text changes.
func (b *Box) listValue(i int) string {
	return strconv.Itoa(i+1) + " " + words.Excerpt(b.File.Lists[i].Name)
}

// Options is the menu of lists, which is empty unless there are several.
func (b *Box) Options(p layout.Page) (options []ListOption) {
	if len(b.File.Lists) < 2 {
		return nil
	}
	options = []ListOption{{Label: p.T("paste.all")}}
	for i, l := range b.File.Lists[:min(len(b.File.Lists), maxShownLists)] {
		name := words.Excerpt(l.Name)
		if name == "" {
			name = p.T("paste.unnamed", "number", i+1)
		}
		options = append(options, ListOption{Value: b.listValue(i), Label: p.T("paste.option", "name", name, "count", len(l.Entries))})
	}
	return options
}

// Chosen is the list that was chosen, or else all of them together.
func (b *Box) Chosen() list.List {
	for i, l := range b.File.Lists[:min(len(b.File.Lists), maxShownLists)] {
		if b.Choice == b.listValue(i) {
			return l
		}
	}
	if b.together == nil {
		b.together = new(list.File{Lists: slices.DeleteFunc(slices.Clone(b.File.Lists), func(l list.List) bool {
			return b.HasReferences && strings.HasPrefix(l.Name, "_")
		})}.All())
	}
	return *b.together
}

// Reading is how a paste was read.
type Reading struct {
	Count int
	Notes []string
	Rows  []ReadEntry
	Rest  string // about the entries that have no row
}

// ReadEntry is one entry and its chance. Bar is that chance as a share of the greatest.
type ReadEntry struct{ Text, Chance, Bar string }

// Reading words how the box's text was read.
func (b *Box) Reading(p layout.Page) Reading {
	chosen := b.Chosen()
	r := Reading{Count: len(chosen.Entries)}
	for _, note := range b.File.Notes { // the reader keeps them few
		r.Notes = append(r.Notes, p.Say(Note(note)))
	}
	if len(b.File.Lists) > maxShownLists {
		r.Notes = append(r.Notes, p.T("paste.more_lists", "shown", maxShownLists, "count", len(b.File.Lists)))
	}

	shown := chosen.Entries[:min(r.Count, maxShownEntries)]
	total, greatest := chosen.TotalWeight(), 0.0
	for _, entry := range shown {
		greatest = max(greatest, entry.Weight)
	}
	for _, entry := range shown {
		r.Rows = append(r.Rows, ReadEntry{Text: words.Cut(entry.Text, maxShownLetters), Chance: words.Percent(entry.Weight / total), Bar: words.Figure(entry.Weight/greatest, 2)})
	}
	if rest := (list.List{Entries: chosen.Entries[len(shown):]}); len(rest.Entries) > 0 {
		r.Rest = p.T("paste.more_entries", "count", len(rest.Entries), "chance", words.Percent(rest.TotalWeight()/total))
	}
	return r
}
