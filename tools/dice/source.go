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
	runes    []rune // of typed, once they are needed
	plain    []byte
	tokens   []token
	labels   []label // in brackets
	trailing []label // those that run to the end of a statement, and the comment

	isFormula  bool
	literal    bool // words are never rules, and the text is one statement
	wordy      bool // there may be words, names or statements to look for
	bareD      bool // a d with no sides is a d100, as after .r
	inline     bool // the text has [[ ]] around a roll
	rules      []wordRule
	names      []string // folded, by statement; "" where one has no name
	ifs, thens int      // how many of each this statement has had
}

type label struct {
	text    string
	at, end int
}

// In plain, these stand for characters that have no ASCII form.
const (
	atMostSign = 1 + iota
	atLeastSign
	unequalSign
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
	case r == '≠':
		return unequalSign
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

func isWordy(b byte) bool  { return isLetter(b) || b == unspacedLetter || b == otherLetter }
func isInName(b byte) bool { return isWordy(b) || isDigit(b) || b == '_' }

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

func (s *source) typedRunes() []rune {
	if s.runes == nil {
		s.runes = []rune(s.typed)
	}
	return s.runes
}

// text returns a stretch as it was typed.
func (s *source) text(from, to int) string { return string(s.typedRunes()[from:to]) }

// rest returns what was typed from an index on, comment and all.
func (s *source) rest(from int) string { return string(s.typedRunes()[from:]) }

// folded returns a stretch as plain has it, but with the letters of other scripts.
func (s *source) folded(from, to int) string {
	var text strings.Builder
	for i := from; i < min(to, len(s.plain)); i++ {
		if b := s.plain[i]; b == unspacedLetter || b == otherLetter {
			text.WriteRune(unicode.ToLower(s.typedRunes()[i]))
		} else {
			text.WriteByte(b)
		}
	}
	return text.String()
}

// edit returns the typed text with one stretch replaced.
func (s *source) edit(from, to int, with string) string { return s.edited(change{from, to, with}) }

type change struct {
	from, to int
	with     string
}

// edited returns the typed text with changes, which ascend and do not overlap.
func (s *source) edited(changes ...change) string {
	var text strings.Builder
	done := 0
	for _, c := range changes {
		text.WriteString(s.text(done, c.from) + c.with)
		done = c.to
	}
	return strings.TrimSpace(text.String() + s.rest(done))
}

// refuse points at a stretch of the typed text.
func (s *source) refuse(cause Cause, from, to int, hints ...string) *Error {
	err := refusal(cause, from)
	err.Text, err.Hints = strings.TrimSpace(s.text(from, to)), hints
	return err
}
