package character

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// CleanLines returns notes or belongings as a code holds them: each line as CleanName would, and no blank ones.
func CleanLines(typed string) (lines []string, err error) {
	for line := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = tidy(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines, validateLines(lines)
}

func validateLines(lines []string) error {
	if len(lines) > MaxLines {
		return &Error{Cause: manyLines, Count: len(lines), Most: MaxLines}
	}
	if slices.Contains(lines, "") {
		return &Error{Cause: badLine, Text: "U+000A"}
	}
	for _, line := range lines {
		if count := utf8.RuneCountInString(line); count > MaxLineLength {
			return &Error{Cause: longLine, Text: line, Count: count, Most: MaxLineLength}
		} else if stray := strayIn(line); stray != "" {
			return &Error{Cause: badLine, Text: stray}
		}
	}
	return nil
}

func writeLines(lines []string) []string {
	parts := []string{digits(len(lines), 1)}
	for _, line := range lines {
		parts = append(parts, strings.Join(writeName(line), ""))
	}
	return parts
}

func (r *reader) lines() (lines []string) {
	for range r.number(1) {
		lines = append(lines, r.name())
	}
	return lines
}
