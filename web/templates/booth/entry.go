package booth

import "github.com/archdemon/archdemon/game/table"

// Entry is the page that joins a table or opens one.
type Entry struct {
	Options  table.Options
	Typed    string // a code
	LastCode string // of the table that this browser opened last, or ""
	Problem  string
	Mistyped bool // the problem is with Typed
}
