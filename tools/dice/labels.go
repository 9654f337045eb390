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
			if !s.isRepeatSign(at) {
				s.addTrailing(at+1, len(s.plain))
				s.plain = s.plain[:at]
			}
		case '[':
			length := slices.Index(s.plain[at:], ']')
			if length < 0 {
				return s.refuse(unclosed, at, at+1, s.typed+"]")
			}
			if text := strings.TrimSpace(s.text(at+1, at+length)); text != "" {
				s.labels = append(s.labels, label{text, at, at + length + 1})
			}
			s.blank(at, at+length+1)
		}
	}
	return nil
}

func (s *source) addTrailing(from, to int) {
	text := s.text(from, to)
	if s.inline {
		text = strings.Replace(text, "]]", "", 1)
	}
	if text = strings.TrimSpace(text); text != "" {
		place, _ := slices.BinarySearchFunc(s.trailing, from, func(l label, at int) int { return l.at - at })
		s.trailing = slices.Insert(s.trailing, place, label{text, from, to})
	}
}

// mathsInLabel matches dice, or an operator before a number, in its first group.
var mathsInLabel = regexp.MustCompile( //nolint:gochecknoglobals // never assigned again
	`([-+*/][-+( ]*(?:\.?\d|d[\d%f]))|(?:^|[^a-z\d])(\d*d(?:[\d%]|f\b)|\d+ *d +\d|x *\d)`)

// takeTrailingLabel makes the rest of the statement a label, unless that would quietly
// leave part of the sum out.
func (s *source) takeTrailingLabel(start int) *Error {
	end := len(s.plain)
	if match := mathsInLabel.FindSubmatchIndex(s.plain[start:]); match != nil {
		return s.refuse(labelHoldsMaths, start+max(match[2], match[4]), end, s.bracketWords(start), s.asComment(start))
	}
	if at := s.logicIn(start); at >= 0 {
		return s.refuse(labelHoldsMaths, at, end, s.bracketWords(start))
	}
	s.labels = slices.DeleteFunc(s.labels, func(l label) bool { return l.at > start && l.at < end })
	s.addTrailing(start, end)
	return nil
}

// startsWithModifier spots a word such as "kh1:", which only its punctuation keeps
// from being notation. As a label, it would quietly change the roll.
func (s *source) startsWithModifier(word []token) bool {
	return len(word) > 2 && word[0].is(anyModifier&^letterD) && word[1].is(numeral) && !isLetter(s.plain[word[2].at])
}

//nolint:gochecknoglobals // never assigned again
var (
	startsAsDice = regexp.MustCompile(`^[ (]*\d*d(?:[\d%({]|f\b)`)
	holdsDice    = regexp.MustCompile(`(?:^|[^a-z])d(?:[\d%({]|f\b)`)
	// A word that touches dice may well be a modifier that we lack, unless it is a unit.
	maybeModifier = regexp.MustCompile(`^(?:[a-z]{1,2}|[dfhklopruxs]{3,4}|unique|sort(?:ed)?|keep|drop|reroll)$`)
	unit          = regexp.MustCompile(`^(?:[cegsphx]p|ft|lb|km|m)$`)
)

// asComment guesses that the rest is only a remark, as in "1d8 sword +1", unless it holds dice or a rule.
func (s *source) asComment(start int) string {
	if holdsDice.Match(s.plain[start:]) || s.firstPhrase(start, len(s.plain)) >= 0 || strings.ContainsAny(s.rest(start), ";；") {
		return ""
	}
	return s.edit(start, start, "# ")
}

// phraseEnd is the end of the rule or the operator in words at an index, or else that index.
func (s *source) phraseEnd(at int) int {
	if r, found := s.ruleAt(at); found {
		return r.end
	}
	if operator, value := s.operatorAt(at); operator != 0 {
		return s.numberWordEnd(value)
	}
	return at
}

// firstPhrase is where the first rule in a stretch starts, or -1.
func (s *source) firstPhrase(from, to int) int {
	for at := from; at < to; at++ {
		startsWord := isUnspaced(s.plain[at]) || !isLetter(s.at(at-1)) && !isDigit(s.at(at-1))
		if isInName(s.plain[at]) && (startsWord || at == from) && s.phraseEnd(at) > at {
			return at
		}
	}
	return -1
}

// bracketWords guesses at a spelling that works, by making a [label] of each run of words from
// start on. It leaves rules as they are, and gives up on a word that looks like a modifier.
func (s *source) bracketWords(start int) string {
	if s.isFormula || !holdsDice.Match(s.plain) && !s.bareD {
		return ""
	}
	rest := &source{typed: s.typed, runes: s.typedRunes(), plain: s.plain, names: s.names, ifs: s.ifs, thens: s.thens, wordy: s.wordy}
	for at := rest.skip(start, isSpace); at < len(s.plain); at = rest.skip(at, isSpace) {
		if end := rest.phraseEnd(at); end > at {
			at = rest.add(numeral, at, end)
			continue
		}
		from := at
		if at, _ = rest.scanWord(from); isUnspaced(s.plain[from]) {
			if phrase := rest.firstPhrase(from+1, at); phrase >= 0 {
				at, rest.tokens[len(rest.tokens)-1].end = phrase, phrase
			}
		}
	}
	var brackets []change
	inWords := false
	for _, t := range rest.tokens {
		word := s.plain[t.at:t.end]
		switch isWord := t.is(stray) && (isWordy(word[0]) || inWords && (word[0] == ':' || word[0] == '\'')); {
		case !isWord:
			inWords = false
		case inWords:
			brackets[len(brackets)-1] = change{t.end, t.end, "]"}
		case t.at > 0 && !s.spaced(t) && maybeModifier.Match(word) && !unit.Match(word):
			return ""
		default:
			brackets, inWords = append(brackets, change{t.at, t.at, "["}, change{t.end, t.end, "]"}), true
		}
	}
	return s.edited(brackets...)
}
