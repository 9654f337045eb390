package paste

import (
	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// Cause words a note or an error of the list reader, without its line.
func Cause(note list.Note) i18n.Message {
	return i18n.M("list."+string(note.Cause), "text", words.Excerpt(note.Text))
}

// Note is Cause with the line.
func Note(note list.Note) i18n.Message { return layout.AtLine(note.Line, Cause(note)) }
