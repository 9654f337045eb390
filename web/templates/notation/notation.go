// Package notation words the faults of dice expressions, which scenarios and stories hold too.
//
// Like all of web/templates, it is not part of the Go API.
package notation

import (
	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
)

// Cause words what is wrong with an expression, without its position.
func Cause(bad *dice.Error) i18n.Message {
	return i18n.M("dice.cause."+string(bad.Cause), "text", words.Excerpt(bad.Text), "limit", bad.Limit)
}
