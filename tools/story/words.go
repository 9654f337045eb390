package story

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/archdemon/archdemon/internal/fullwidth"
)

// fold gives one spelling to names that differ only in case, width or spacing.
func fold(name string) string {
	name = strings.Map(func(r rune) rune {
		if isBlank(r) {
			return ' '
		}
		return unicode.ToLower(unicode.ToUpper(fullwidth.Narrow(r)))
	}, name)
	if strings.Contains(name, " ") {
		return strings.Join(strings.Fields(name), " ")
	}
	return name
}

// squeeze is fold without any spaces.
func squeeze(word string) string { return strings.ReplaceAll(fold(word), " ", "") }

func isSeparator(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) }

// cutAny splits at the first of some characters, and trims both sides.
func cutAny(text, characters string) (before, after string, found bool) {
	at := strings.IndexAny(text, characters)
	if at < 0 {
		return text, "", false
	}
	_, size := utf8.DecodeRuneInString(text[at:])
	return strings.TrimSpace(text[:at]), strings.TrimSpace(text[at+size:]), true
}

// placeholder is a {name} of one of the story's variables.
type placeholder struct{ start, end, slot int }

// braces gives each {name} in a text, with where it starts and ends.
func braces(text string) iter.Seq2[string, placeholder] {
	return func(yield func(string, placeholder) bool) {
		opening, name := -1, 0
		for at, r := range text {
			if fullwidth.Narrow(r) == '{' {
				opening, name = at, at+utf8.RuneLen(r)
			} else if fullwidth.Narrow(r) == '}' && opening >= 0 {
				if !yield(text[name:at], placeholder{start: opening, end: at + utf8.RuneLen(r)}) {
					return
				}
				opening = -1
			}
		}
	}
}

func (s *Story) placeholders(text string) iter.Seq[placeholder] {
	return func(yield func(placeholder) bool) {
		for name, p := range braces(text) {
			if slot, found := s.slots[fold(name)]; found && !yield(placeholder{p.start, p.end, slot}) {
				return
			}
		}
	}
}

// fill puts the values of variables into a message or a choice.
func (s *Story) fill(text string, values []int64) string {
	var filled strings.Builder
	done := 0
	for p := range s.placeholders(text) {
		filled.WriteString(text[done:p.start])
		filled.WriteString(strconv.FormatInt(values[p.slot], 10))
		done = p.end
	}
	if done == 0 {
		return text
	}
	filled.WriteString(text[done:])
	return filled.String()
}

// shownBy is the set of variables that an instruction shows, with a bit for each slot.
func (s *Story) shownBy(in *instruction) (slots uint64) {
	if in.fills {
		for p := range s.placeholders(in.text) {
			slots |= 1 << p.slot
		}
	}
	return slots
}
