package list

import (
	"strings"
	"unicode/utf8"

	"github.com/archdemon/archdemon/internal/fullwidth"
)

func (r *reader) readPlain(s section) ([]List, error) {
	if err := r.count(len(s.lines)); err != nil {
		return nil, err
	}
	r.noteSignsOfAnotherForm(s.lines)
	entries := make([]Entry, len(s.lines))
	for i, l := range s.lines {
		entries[i] = r.entry(l.text, l.number, 1)
	}
	return appendList(nil, "", entries), nil
}

// noteSignsOfAnotherForm warns where a line may not have been meant as one entry.
func (r *reader) noteSignsOfAnotherForm(lines []line) {
	first := lines[0]
	if end, _ := utf8.DecodeLastRuneInString(first.text); fullwidth.Narrow(end) == ':' {
		r.note(titleLike, first.number, first.text)
	}
	numbered, separated, isEven := 0, 0, true
	for _, l := range lines {
		if isEven && indentation(l) != indentation(first) {
			r.note(mixedIndentation, l.number, "")
			isEven = false
		}
		if initial, _ := nextRune(l.text); isDigit(initial) {
			numbered++
		}
		if holdsSeparator(l.text) {
			separated++
		}
	}
	if numbered == len(lines) {
		r.note(leadingDigits, first.number, "")
	}
	if 2*separated > len(lines) {
		r.note(separators, first.number, "")
	}
}

func indentation(l line) string { return l.raw[:len(l.raw)-len(trimLeft(l.raw))] }

func holdsSeparator(text string) bool {
	for i := range len(text) {
		if text[i] == '\t' || (text[i] == ',' || text[i] == ';') && !strings.HasPrefix(text[i+1:], " ") {
			return true
		}
	}
	// Chinese prose has commas too, but longer pieces between them.
	const longestName = len("欧阳修文，")
	commas := strings.Count(text, "，")
	return strings.Contains(text, "、") || commas > 1 && len(text) < (commas+1)*longestName
}
