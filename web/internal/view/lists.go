package view

import (
	"strings"

	"github.com/archdemon/archdemon/tools/dice"
)

// DiceCause words what is wrong with an expression, without its position.
func (p Page) DiceCause(bad *dice.Error) string {
	return p.T("dice.cause."+string(bad.Cause), "text", Excerpt(bad.Text), "limit", bad.Limit)
}

// AtLine puts a line's number before a message, unless it is 0.
func (p Page) AtLine(line int, message string) string {
	if line == 0 {
		return message
	}
	return p.T("problem.at_line", "line", line, "cause", message)
}

// Excerpt is enough of a visitor's text to know it by.
func Excerpt(value string) string {
	const longest = 40
	letters := 0
	for i := range value {
		if letters++; letters > longest {
			value = value[:i] + "…"
			break
		}
	}
	return strings.ToValidUTF8(value, "\uFFFD")
}
