package view

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/archdemon/archdemon/tools/names"
)

// MaxNames is the most names in one batch.
const MaxNames = 1000

// Genders is the menu of genders.
func Genders() []string {
	return []string{string(names.Any), string(names.Female), string(names.Male)}
}

// Names is the names page.
type Names struct {
	Page
	Sets               []string
	Set, Gender, Count string // as in the form
	Batch              *NameBatch
	Problem            string
	Own                OwnNames
}

// OwnNames is the form for the visitor's own lists, and its result.
type OwnNames struct {
	Sent          bool
	Given, Family PasteBox
	Count         string
	Batch         *NameBatch
	Problem       string
}

// CharacterLink leads to a new character of that name.
func (p Page) CharacterLink(name string) string {
	return p.URL("/character?" + url.Values{"name": {name}}.Encode())
}

// NameBatch is some names, and all that it takes to get them again.
type NameBatch struct {
	Set, Gender, Seed string // Set is "" for a pasted list
	Count             int    // as asked for
	Invented          bool
	Names             []string
}

// Shortfall says why there are fewer names than were asked for, or is "".
func (b *NameBatch) Shortfall(p Page) string {
	switch got := strconv.Itoa(len(b.Names)); {
	case len(b.Names) == b.Count:
		return ""
	case !b.Invented:
		return p.T("names.all", "asked", b.Count, "got", got)
	case len(b.Names) == 0:
		return p.T("names.invented_none")
	default:
		return p.T("names.invented_few", "asked", b.Count, "got", got)
	}
}

// Address is the path that gives this batch again.
func (b *NameBatch) Address() string {
	query := url.Values{"set": {b.Set}, "gender": {b.Gender}, "count": {strconv.Itoa(b.Count)}, "seed": {b.Seed}}
	if b.Invented {
		query.Set("invent", "true")
	}
	return "/names?" + query.Encode()
}

// Title says where the names are from.
func (b *NameBatch) Title(p Page) string {
	switch {
	case b.Set == "" && b.Invented:
		return p.T("names.own_invented")
	case b.Set == "":
		return p.T("names.own_drawn")
	case b.Invented:
		return p.T("names.invented", "set", p.SetLabel(b.Set))
	default:
		return p.T("names.drawn", "set", p.SetLabel(b.Set))
	}
}

// SetLabel translates a shipped set's name. An operator's own goes by its folder.
func (p Page) SetLabel(set string) string {
	if slices.Contains(ShippedSets(), set) {
		return p.T("names.set." + set)
	}
	return set
}
