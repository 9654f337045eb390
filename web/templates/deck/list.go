package deck

import (
	"github.com/archdemon/archdemon/internal/cardlist"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
)

// List is the visitor's own list of cards. Without Entries, the deck has none.
type List struct {
	cardlist.Cards
	Text, Packed string
	Link         string // "" if it is too long for one
}

// listBox is what the box holds. A list that was not typed there must not become the visitor's draft.
func (d *Spread) listBox() (text string, isBrought bool) {
	if d.TypedList != nil {
		return *d.TypedList, false
	}
	return d.List.Text, d.List.Text != ""
}

// listNotes tells of the guesses that were made in reading the list.
func (d *Spread) listNotes() (notes []string) {
	if d.List.CountedNumbers {
		return []string{d.T("deck.list.counted")}
	} else if d.List.KeptNumbers {
		notes = append(notes, d.T("deck.list.kept"))
	}
	const most = 5
	for _, note := range d.List.Notes[:min(len(d.List.Notes), most)] {
		notes = append(notes, d.Say(pasteui.Note(note)))
	}
	return notes
}
