package paste

import (
	"errors"

	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/scenario"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
	"github.com/archdemon/archdemon/web/templates/notation"
)

// Cause words a note or an error of the list reader, without its line.
func Cause(note list.Note) i18n.Message {
	return i18n.M("list."+string(note.Cause), "text", words.Excerpt(note.Text))
}

// Note is Cause with the line.
func Note(note list.Note) i18n.Message { return layout.AtLine(note.Line, Cause(note)) }

// ReferenceCause words a fault in a pack, without its file or line.
func ReferenceCause(fault *scenario.Error) i18n.Message {
	var detail any = fault.Limit
	if bad, ok := errors.AsType[*dice.Error](fault.Err); ok {
		detail = notation.Cause(bad)
	}
	return i18n.M("scenario.cause."+string(fault.Cause), "text", words.Excerpt(fault.Text), "detail", detail, "brace", "{{", "dice", "{2d6}")
}
