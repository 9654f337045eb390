// Package keep shows the shelf's parts on a tool's own page: the Keep button, and the rack of what was kept.
//
// Like all of web/templates, it is not part of the Go API.
package keep

import (
	"strings"

	"github.com/archdemon/archdemon/web/templates/layout"
)

// Offer is something that can be kept.
type Offer struct {
	Kind string // one of shelf.Kinds
	Name string // to start with. Without one, the text's first line is taken.
	// Text is what is kept, unless From names the fields that hold it: one, or two for names.
	Text, From string
	Link       string // the path that gives a result again
	// IsEdit marks a Text that has been made from the one before it, so that a kept one follows.
	IsEdit bool
}

func phrases() []string {
	return strings.Fields("keep_it kept_as full blocked empty forked updated")
}

// wordsFor holds what the scripts say.
func wordsFor(p layout.Page) map[string]string {
	said := map[string]string{"base": p.Base}
	for _, phrase := range phrases() {
		said[phrase] = p.T("keep.say." + phrase)
	}
	return said
}

func (o Offer) label(p layout.Page) string {
	if o.Kind == "result" {
		return p.T("keep.result")
	}
	return p.T("keep.say.keep_it")
}
