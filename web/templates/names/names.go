// Package names shows batches of names.
//
// Like all of web/templates, it is not part of the Go API.
package names

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/web/templates/keep"
	"github.com/archdemon/archdemon/web/templates/layout"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
)

// MaxNames is the most names in one batch.
const MaxNames = 1000

// Genders is the menu of genders.
func Genders() []string {
	return []string{string(names.Any), string(names.Female), string(names.Male)}
}

// Names is the names page.
type Names struct {
	layout.Page
	Sets               []string
	Set, Gender, Count string // as in the form
	Batch              *Batch
	Problem            string
	Own                Own
}

// Own is the form for the visitor's own lists, and its result.
type Own struct {
	Sent          bool
	Given, Family pasteui.Box
	Count         string
	Batch         *Batch
	Link          string // "" if the lists are too long for one
	Problem       string
}

// characterLink leads to a new character of that name, and of the people whose set it is from.
func characterLink(p layout.Page, name, set string) string {
	query := url.Values{"name": {name}}
	if set != "" {
		query.Set("set", set)
	}
	return p.URL("/character?" + query.Encode())
}

// Batch is some names, and all that it takes to get them again.
type Batch struct {
	Set, Gender, Seed string // Set is "" for a pasted list
	Count             int    // as asked for
	Invented          bool
	Names             []string
}

// Shortfall says why there are fewer names than were asked for, or is "".
func (b *Batch) Shortfall(p layout.Page) string {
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
func (b *Batch) Address() string {
	query := url.Values{"set": {b.Set}, "gender": {b.Gender}, "count": {strconv.Itoa(b.Count)}, "seed": {b.Seed}}
	if b.Invented {
		query.Set("invent", "true")
	}
	return "/names?" + query.Encode()
}

// Title says where the names are from.
func (b *Batch) Title(p layout.Page) string {
	switch {
	case b.Set == "" && b.Invented:
		return p.T("names.own_invented")
	case b.Set == "":
		return p.T("names.own_drawn")
	case b.Invented:
		return p.T("names.invented", "set", setLabel(p, b.Set))
	default:
		return p.T("names.drawn", "set", setLabel(p, b.Set))
	}
}

// setLabel translates a shipped set's name. An operator's own goes by its folder.
func setLabel(p layout.Page, set string) string {
	if slices.Contains(ShippedSets(), set) {
		return p.T("names.set." + set)
	}
	return set
}

// ShippedSets are the name sets that have a label and an emblem, in the menu's order.
func ShippedSets() []string {
	return []string{"english", "spanish", "arabic", "japanese", "chinese", "norse", "elven", "dwarven", "goblin"}
}

func (b *Batch) offer(p layout.Page, link string) keep.Offer {
	return keep.Offer{Kind: "result", Name: b.Title(p), Text: strings.Join(b.Names, "\n"), Link: link}
}
