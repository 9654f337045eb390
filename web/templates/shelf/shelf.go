// Package shelf shows the frame of the shelf, which its script fills from the browser's storage.
//
// Like all of web/templates, it is not part of the Go API.
package shelf

import (
	"strings"

	"github.com/archdemon/archdemon/web/templates/layout"
)

func phrases() []string {
	return strings.Fields("all_binders no_binder never_exported last_exported exported imported imported_none deleted restored unreadable offline too_large")
}

// wordsFor holds what the script says.
func wordsFor(p layout.Page) map[string]string {
	said := map[string]string{}
	for _, phrase := range phrases() {
		said[phrase] = p.T("shelf.say." + phrase)
	}
	return said
}

// toolOf is where a kind is made, or "" for results, which come from several tools.
func toolOf(kind string) string {
	return map[string]string{
		"character": "/character", "roll": "/dice", "table": "/lists", "names": "/names", "deck": "/deck", "story": "/story/edit",
	}[kind]
}
