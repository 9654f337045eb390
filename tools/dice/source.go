package dice

import (
	"slices"
	"strings"
	"unicode"

	"github.com/archdemon/archdemon/internal/fullwidth"
)

// source is an expression, split up. plain has one byte for each character typed,
// so an index into it is also a position for the player.
type source struct {
	typed    string
	runes    []rune // of typed, for a Formula only
	plain    []byte
	tokens   []token
	labels   []label  // in brackets
	trailing []string // the label and the comment that run to the end
}

type label struct {
	text string
	at   int
}

// In plain, these stand for characters that have no ASCII form.
const (
	atMostSign = 1 + iota
	atLeastSign
	unspacedLetter // of a script that is written without spaces
	otherLetter
	otherSign
)

func plainByte(r rune) byte {
	switch r = fullwidth.Narrow(r); {
	case r >= 'A' && r <= 'Z':
		return byte(r + 'a' - 'A')
	case r >= ' ' && r < unicode.MaxASCII:
		return byte(r)
	case r == '≤':
		return atMostSign
	case r == '≥':
		return atLeastSign
	case unicode.IsSpace(r) || unicode.Is(unicode.Cf, r): // copying from a page brings invisible characters
		return ' '
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
		return unspacedLetter
	case unicode.IsLetter(r):
		return otherLetter
	}
	if i := slices.Index([]rune("【】《》。−–—‐‑‒×÷"), r); i >= 0 {
		return "[]<>.------*/"[i]
	}
	return otherSign
}

func isDigit(b byte) bool    { return b >= '0' && b <= '9' }
func isLetter(b byte) bool   { return b >= 'a' && b <= 'z' }
func isSpace(b byte) bool    { return b == ' ' }
func isUnspaced(b byte) bool { return b == unspacedLetter }

// at returns a plain character, or 0 outside the text.
func (s *source) at(index int) byte {
	if index < 0 || index >= len(s.plain) {
		return 0
	}
	return s.plain[index]
}

func (s *source) skip(index int, matches func(byte) bool) int {
	for index < len(s.plain) && matches(s.plain[index]) {
		index++
	}
	return index
}

// spaced reports whether a space or a [label] comes before a token.
func (s *source) spaced(t token) bool { return s.at(t.at-1) == ' ' }

func (s *source) blank(from, to int) {
	for i := from; i < to; i++ {
		s.plain[i] = ' '
	}
}

// text returns a stretch as it was typed.
func (s *source) text(from, to int) string {
	if s.isFormula() {
		return string(s.runes[from:to])
	}
	return string([]rune(s.typed)[from:to])
}

func (s *source) isFormula() bool { return s.runes != nil }

// edit returns the typed text with one stretch replaced.
func (s *source) edit(from, to int, with string) string {
	typed := []rune(s.typed)
	return strings.TrimSpace(string(typed[:from]) + with + string(typed[to:]))
}

// refuse points at a stretch of the typed text.
func (s *source) refuse(cause Cause, from, to int, hints ...string) *Error {
	err := refusal(cause, from)
	err.Text, err.Hints = strings.TrimSpace(s.text(from, to)), hints
	return err
}
