package story

import (
	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
	"github.com/archdemon/archdemon/web/templates/notation"
)

// Fault words a fault, with its file and line.
func Fault(f story.Fault) i18n.Message {
	if f.File != "" {
		return i18n.M("story.in_file", "file", f.File, "fault", layout.AtLine(f.Line, Cause(f)))
	}
	return layout.AtLine(f.Line, Cause(f))
}

// Cause is Fault without the file and line. It ends in a guess at what was meant, or else in advice.
func Cause(f story.Fault) i18n.Message {
	typed := words.Excerpt(f.Text)
	if f.Line == 0 {
		typed = f.Text // another file's name, or the system's own error
	}
	switch {
	case f.Dice != nil && f.Text == "":
		return i18n.M("story.no_expression")
	case f.Dice != nil:
		return i18n.M("story.bad_expression", "text", typed, "cause", notation.Cause(f.Dice))
	case f.Hint != "":
		return i18n.M("story.guess."+string(f.Cause), "text", typed, "hint", words.Excerpt(f.Hint))
	default:
		return i18n.M("story.cause."+string(f.Cause), "text", typed, "limit", f.Limit)
	}
}
