package web

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/archdemon/archdemon/web/internal/view"
)

// fields are a request's named values as text, whether they came in a query, a
// form or a JSON object. So each input has one reader and one set of messages.
type fields url.Values

// raw returns a field as it was sent, or "" if it is missing.
func (f fields) raw(name string) string {
	return url.Values(f).Get(name)
}

// text is raw without the space around it.
func (f fields) text(name string) string {
	return strings.TrimSpace(f.raw(name))
}

// number reads an optional whole number, whose digits may be full-width.
func (f fields) number(name string, otherwise int) (int, error) {
	text := f.text(name)
	if text == "" {
		return otherwise, nil
	}
	number, err := strconv.Atoi(width.Narrow.String(text))
	if err != nil {
		return 0, refuse(http.StatusBadRequest, "problem.number", "field", name, "typed", view.Excerpt(text))
	}
	return number, nil
}

func (f fields) numberBetween(name string, least, most, otherwise int) (int, error) {
	number, err := f.number(name, otherwise)
	if err != nil || number < least || number > most {
		return 0, refuse(http.StatusBadRequest, "problem.range", "field", name, "least", least, "most", most, "typed", view.Excerpt(f.text(name)))
	}
	return number, nil
}

// oneOf reads an optional choice, in any letter case, and returns it as the menu spells it.
func (f fields) oneOf(name string, menu []string, otherwise string) (string, error) {
	text := f.raw(name)
	if text == "" {
		text = otherwise
	}
	if slices.Contains(menu, text) {
		return text, nil
	}
	if at := slices.IndexFunc(menu, func(item string) bool { return strings.EqualFold(item, strings.TrimSpace(text)) }); at >= 0 {
		return menu[at], nil
	}
	return "", refuse(http.StatusBadRequest, "problem.choice", "field", name, "choices", strings.Join(menu, ", "), "typed", view.Excerpt(text))
}
