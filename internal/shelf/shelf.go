// Package shelf writes what a browser has kept as a zip that is also a data folder, and reads it back.
// docs/formats.md has the layout.
package shelf

import (
	"fmt"
	"regexp"
	"slices"
)

// The limits on an export. store.js holds the browser's shelf within them.
const (
	MaxItems = 5000
	// MaxBytes is the most for the items as JSON, and for the zip.
	MaxBytes = 7 << 20
	// MaxUnpacked leaves room for the copies in a data folder's layout.
	MaxUnpacked = 24 << 20
	maxFiles    = 20_000
)

const (
	version   = 1
	indexFile = "shelf.json"
)

// Item is one thing that was kept.
type Item struct {
	Kind   string `json:"kind"`
	Name   string `json:"name"`
	Binder string `json:"binder,omitempty"`
	Text   string `json:"text"`
	Family string `json:"family,omitempty"` // the second list of names
	Link   string `json:"link,omitempty"`   // the path that gives a result again
	Kept   string `json:"kept,omitempty"`
	// Files are its place in a data folder. A story's one file is read in place of Text.
	Files []string `json:"files,omitempty"`
}

type index struct {
	Version int    `json:"version"`
	Items   []Item `json:"items"`
}

// Cause is why a shelf was refused.
type Cause string

const (
	notAZip     Cause = "not_a_zip"
	noIndex     Cause = "no_index"
	damaged     Cause = "damaged"
	newer       Cause = "newer"
	foreignFile Cause = "foreign_file"
	badPath     Cause = "bad_path"
	tooMuch     Cause = "too_much"
	badItem     Cause = "bad_item"
)

// Error is a refusal, with the file or item that it is about.
type Error struct {
	Cause Cause
	Text  string
}

func (e *Error) Error() string { return fmt.Sprintf("shelf: %s %q", e.Cause, e.Text) }

// Kinds lists what can be kept, in the order of the page.
func Kinds() []string {
	return []string{"character", "roll", "table", "names", "deck", "story", "result"}
}

var resultLink = regexp.MustCompile(`^$|^/(?:names|scenario|lists)\?`)

func check(items []Item) error {
	if len(items) > MaxItems {
		return &Error{Cause: tooMuch}
	}
	for _, item := range items {
		if !slices.Contains(Kinds(), item.Kind) || item.Text+item.Family == "" || !resultLink.MatchString(item.Link) {
			return &Error{Cause: badItem, Text: item.Name}
		}
	}
	return nil
}
