package httpx

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/internal/fullwidth"
	"github.com/archdemon/archdemon/web/internal/words"
)

// Fields are a request's named values as text, whether they came in a query, a
// form or a JSON object. So each input has one reader and one set of messages.
type Fields url.Values

// Has reports whether a field was sent, even an empty one.
func (f Fields) Has(name string) bool { return f[name] != nil }

// Raw returns a field as it was sent, or "" if it is missing.
func (f Fields) Raw(name string) string { return url.Values(f).Get(name) }

// Text is Raw without the space around it.
func (f Fields) Text(name string) string { return strings.TrimSpace(f.Raw(name)) }

// Word is Text for one of our own words, which may come in any case or width.
func (f Fields) Word(name string) string { return strings.ToLower(narrow(f.Text(name))) }

// Either reads one of two words, and reports whether it is the second. It is not ok if it is neither.
func (f Fields) Either(name, off, on string) (isOn, ok bool) {
	word := f.Word(name)
	return word == on, word == on || word == off
}

// Bool is Either for "false" and "true".
func (f Fields) Bool(name string) (value, ok bool) { return f.Either(name, "false", "true") }

// Tick reads an optional true or false.
func (f Fields) Tick(name string) (bool, error) {
	isOn, ok := f.Bool(name)
	if !ok && f.Text(name) != "" {
		return false, NotAChoice(name, f.Raw(name), "true", "false")
	}
	return isOn, nil
}

// Whole reads a whole number, whose digits may be full-width. It is not ok if it is missing.
func (f Fields) Whole(name string) (number int, ok bool) { return ParseWhole(f.Raw(name)) }

// ParseWhole is Whole for one of a field's several values.
func ParseWhole(text string) (number int, ok bool) {
	number, err := strconv.Atoi(narrow(strings.TrimSpace(text)))
	return number, err == nil
}

// Number reads an optional whole number.
func (f Fields) Number(name string, otherwise int) (int, error) {
	if number, ok := f.Whole(name); ok {
		return number, nil
	} else if f.Text(name) == "" {
		return otherwise, nil
	}
	return 0, Invalid("problem.number", "field", name, "typed", f.Excerpt(name))
}

// NumberBetween is Number with bounds.
func (f Fields) NumberBetween(name string, least, most, otherwise int) (int, error) {
	number, err := f.Number(name, otherwise)
	if err != nil || number < least || number > most {
		return 0, Invalid("problem.range", "field", name, "least", least, "most", most, "typed", f.Excerpt(name))
	}
	return number, nil
}

// OneOf reads an optional choice, in any letter case, and returns it as the menu spells it.
func (f Fields) OneOf(name string, menu []string, otherwise string) (string, error) {
	text := cmp.Or(f.Raw(name), otherwise)
	if slices.Contains(menu, text) {
		return text, nil
	}
	if at := slices.IndexFunc(menu, func(item string) bool { return strings.EqualFold(item, strings.TrimSpace(text)) }); at >= 0 {
		return menu[at], nil
	}
	return "", NotAChoice(name, text, menu...)
}

// NotAChoice refuses what was typed in a field, and lists what it can be.
func NotAChoice(field, typed string, menu ...string) error {
	return Invalid("problem.choice", "field", field, "choices", strings.Join(menu, ", "), "typed", words.Excerpt(typed))
}

// Excerpt is enough of a field to know it by, for a message.
func (f Fields) Excerpt(name string) string { return words.Excerpt(f.Text(name)) }

// Refuse refuses a field with a message that says what it must be, and quotes it as {typed}.
func (f Fields) Refuse(name, key string) error {
	if f.Text(name) == "" {
		return Missing(name)
	}
	return Invalid(key, "typed", f.Excerpt(name))
}

func narrow(text string) string { return strings.Map(fullwidth.Narrow, text) }
