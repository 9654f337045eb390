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
	// RollsRows means that a table of several columns gives a whole row, unless something else is chosen.
	RollsRows bool
	// HasButtons means that the page has its own way to choose a list, in place of the menu.
	HasButtons bool
	// IsBrought means that the text came in a link, so it is not the visitor's draft.
	IsBrought bool

	Text    string
	Choice  string // the Value of an option, or anything else for the first
	Rulings map[string]list.Ruling
	File    list.File
	Problem string

	together *list.List
}

// FileField is the name of the box's upload.
func (b *Box) FileField() string { return b.Field + "_file" }

// ListField is the name of the box's choice of list.
func (b *Box) ListField() string { return b.Field + "_list" }

// listOption is one list of a paste that has several.
type listOption struct{ Value, Label string }

// listValue holds the name too, so that a choice does not pass to another list when the text changes.
func (b *Box) listValue(i int) string {
	return strconv.Itoa(i+1) + " " + words.Excerpt(b.File.Lists[i].Name)
}

// options is the menu of lists, which is empty unless there are several.
func (b *Box) options(p layout.Page) (options []listOption) {
	if len(b.File.Lists) < 2 || b.HasButtons {
		return nil
	}
	options = []listOption{{Label: p.T("paste.all")}}
	if b.RollsRows && slices.ContainsFunc(b.File.Tables, b.hasWholeRows) {
		options = append(b.rowOptions(p), listOption{Value: allEntries, Label: p.T("paste.all")})
	}
	for i, l := range b.File.Lists[:min(len(b.File.Lists), maxShownLists)] {
		name := words.Excerpt(l.Name)
		if name == "" {
			name = p.T("paste.unnamed", "number", i+1)
		}
		options = append(options, listOption{Value: b.listValue(i), Label: p.T("paste.option", "name", name, "count", len(l.Entries))})
	}
	return options
}

// chosenList returns the place of the list that was chosen, or -1.
func (b *Box) chosenList() int {
	for i := range b.File.Lists[:min(len(b.File.Lists), maxShownLists)] {
		if b.Choice == b.listValue(i) {
			return i
		}
	}
	return -1
}

func (b *Box) isReference(name string) bool { return b.HasReferences && strings.HasPrefix(name, "_") }

// Chosen is the list that was chosen, or else all of them together.
func (b *Box) Chosen() list.List {
	if i := b.chosenList(); i >= 0 {
		return b.File.Lists[i]
	}
	if b.together == nil {
		b.together = new(list.File{Lists: slices.DeleteFunc(slices.Clone(b.File.Lists), func(l list.List) bool {
			return b.isReference(l.Name)
		})}.All())
	}
	return *b.together
}
