package dice

import (
	"regexp"
	"slices"
	"strings"
)

// blankLabelsAndComment sets [labels] and a # comment aside, and leaves spaces.
func (s *source) blankLabelsAndComment() *Error {
	for at := 0; at < len(s.plain); at++ {
		switch s.plain[at] {
		case '#':
			s.addTrailing(s.text(at+1, len(s.plain)))
			s.plain = s.plain[:at]
		case '[':
			length := slices.Index(s.plain[at:], ']')
			if length < 0 {
				return s.refuse(unclosed, at, at+1, s.typed+"]")
			}
			if text := strings.TrimSpace(s.text(at+1, at+length)); text != "" {
				s.labels = append(s.labels, label{text: text, at: at})
			}
			s.blank(at, at+length+1)
		}
	}
	return nil
}

func (s *source) addTrailing(text string) {
	if trimmed := strings.TrimSpace(text); trimmed != "" {
		s.trailing = slices.Insert(s.trailing, 0, trimmed)
	}
}

// mathsInLabel matches dice, or an operator before a number, in its first group.
var mathsInLabel = regexp.MustCompile( //nolint:gochecknoglobals // never assigned again
	`([-+*/][-+( ]*(?:\.?\d|d[\d%f]))|(?:^|[^a-z\d])(\d*d(?:[\d%]|f\b)|\d+ *d +\d|x *\d)`)

// takeTrailingLabel makes the rest of the text a label, unless that would quietly
// leave part of the sum out.
func (s *source) takeTrailingLabel(start int) *Error {
	if match := mathsInLabel.FindSubmatchIndex(s.plain[start:]); match != nil {
		at := start + max(match[2], match[4])
		return s.refuse(labelHoldsMaths, at, len(s.plain), s.bracketWords(start), s.edit(start, start, "# "))
	}
	s.labels = slices.DeleteFunc(s.labels, func(l label) bool { return l.at > start })
	s.addTrailing(s.text(start, len(s.plain)))
	return nil
}

// bracketWords guesses at a spelling that works, by making a [label] of each run of
// words from start on.
func (s *source) bracketWords(start int) string {
	rest := &source{plain: s.plain}
	for at := rest.skip(start, isSpace); at < len(s.plain); at = rest.skip(at, isSpace) {
		at, _ = rest.scanWord(at)
	}
	isWord := func(t token) bool {
		first := s.plain[t.at]
		return t.is(stray) && (isLetter(first) || isUnspaced(first) || first == otherLetter)
	}
	text := []rune(s.typed)
	for i, t := range slices.Backward(rest.tokens) {
		if !isWord(t) {
			continue
		}
		if i == len(rest.tokens)-1 || !isWord(rest.tokens[i+1]) {
			text = slices.Insert(text, t.end, ']')
		}
		if i == 0 || !isWord(rest.tokens[i-1]) {
			text = slices.Insert(text, t.at, '[')
		}
	}
	return strings.TrimSpace(string(text))
}

// startsWithModifier spots a word such as "kh1:", which only its punctuation keeps
// from being notation. As a label, it would quietly change the roll.
func (s *source) startsWithModifier(word []token) bool {
	return len(word) > 2 && word[0].is(anyModifier&^letterD) && word[1].is(numeral) && !isLetter(s.plain[word[2].at])
}
