package character

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	// escape comes before a code point in three digits, or before wide and four. It is
	// a digit because every mark means something to some chat program.
	escape      = "0"
	wide        = "Z"
	narrowLimit = (base - 1) * base * base
)

// CleanName returns a name as a code holds it: in NFC, with one space between words.
func CleanName(typed string) (string, error) {
	name := tidy(typed)
	return name, validateName(name)
}

func tidy(typed string) string { return norm.NFC.String(strings.Join(strings.Fields(typed), " ")) }

// validateName does not insist on NFC, which changes as Unicode grows: old codes must still open.
func validateName(name string) error {
	if name == "" {
		return &Error{Cause: noName}
	}
	if count := utf8.RuneCountInString(name); count > MaxNameLength {
		return &Error{Cause: longName, Count: count, Most: MaxNameLength}
	}
	if stray := strayIn(name); stray != "" {
		return &Error{Cause: badName, Text: stray}
	}
	return nil
}

// strayIn names the first character that words with one space between them cannot hold, or is "".
func strayIn(words string) string {
	if !utf8.ValidString(words) {
		return fmt.Sprintf("%U", utf8.RuneError)
	}
	for i, r := range words {
		isSeparator := r == ' ' && i > 0 && i < len(words)-1 && words[i-1] != ' '
		if unicode.IsControl(r) || unicode.IsSpace(r) && !isSeparator {
			return fmt.Sprintf("%U", r)
		}
	}
	return ""
}

func writeName(name string) []string {
	words := strings.Split(name, " ")
	parts := []string{writeLength(len(words))}
	for _, word := range words {
		escaped := escapeWord(word)
		parts = append(parts, writeLength(len(escaped))+escaped)
	}
	return parts
}

func escapeWord(word string) string {
	var out strings.Builder
	for _, r := range word {
		switch {
		case r == ',' && !strings.HasSuffix(out.String(), "~"): // chat programs strike out text after ~~
			out.WriteByte('~')
		case strings.ContainsRune(alphabet[1:base], r):
			out.WriteRune(r)
		case int(r) < narrowLimit:
			out.WriteString(escape + digits(int(r), 3))
		default:
			out.WriteString(escape + wide + digits(int(r), 4))
		}
	}
	return out.String()
}

func (r *reader) name() string {
	var words []string
	for left := r.length(); left > 0 && !r.failed; left-- {
		word := reader{rest: r.take(r.length())}
		words = append(words, word.unescape())
		r.failed = r.failed || word.failed
	}
	return strings.Join(words, " ")
}

func (r *reader) unescape() string {
	var word strings.Builder
	for r.rest != "" && !r.failed {
		switch {
		case r.skip("~"):
			word.WriteByte(',')
		case r.skip(escape + wide):
			word.WriteRune(rune(r.number(4)))
		case r.skip(escape):
			word.WriteRune(rune(r.number(3)))
		default:
			word.WriteString(r.take(1))
		}
	}
	return word.String()
}
