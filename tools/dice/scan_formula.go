package dice

import (
	"bytes"
	"unicode"
)

// scanFormula is scan for a Formula, where a word that is not notation names a variable.
func (s *source) scanFormula() *Error {
	s.plain, s.tokens = make([]byte, len(s.runes)), make([]token, 0, min(len(s.runes)+1, 16))
	for i, r := range s.runes {
		s.plain[i] = plainByte(r)
	}
	if err := s.blankLabelsAndComment(); err != nil {
		return err
	}
	end := 0
	for at := s.skip(0, isSpace); at < len(s.plain); at = s.skip(end, isSpace) {
		if s.continuesNotation(at) {
			end = s.scanToken(at)
		} else if end = s.nameEnd(at); end == at || s.isNotation(at, end) {
			end = s.scanToken(at)
		} else {
			s.add(identifier, at, end)
		}
	}
	s.add(endOfText, end, end)
	// In "2x + 1", x is a variable that lacks an operator, and not "times +1".
	for i, t := range s.tokens {
		if t.is(letterX) && !s.tokens[i+1].is(numeral|identifier|openRound|openCurly|letterD|fudge|anyFunction) {
			s.tokens[i].kind = identifier
		}
	}
	return nil
}

func (s *source) followsValue() bool {
	return len(s.tokens) > 0 && s.tokens[len(s.tokens)-1].is(anyEnding)
}

// continuesNotation is true of a number, and of letters that touch a value, as in "4d6kh3".
func (s *source) continuesNotation(at int) bool {
	return isDigit(s.plain[at]) || isLetter(s.plain[at]) && s.followsValue() && !isSpace(s.at(at-1))
}

func (s *source) nameEnd(at int) int {
	for ; at < len(s.plain) && !isSpace(s.plain[at]); at++ {
		if r := s.runes[at]; s.plain[at] != '_' && !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) {
			break
		}
	}
	return at
}

// isNotation tells notation from a name, for a word that stands by itself.
func (s *source) isNotation(at, end int) bool {
	word, next := s.plain[at:end], s.at(s.skip(end, isSpace))
	switch k := spelt(word); {
	case word[0] == 'd' && len(word) > 1 && isDigit(word[1]), k == fudge, k == letterD && (next == '(' || next == '%'):
		return true
	case !s.followsValue():
		return k&anyFunction != 0 && next == '('
	case k == letterX, k&(keepHighest|keepLowest) != 0 && len(word) > 1:
		return true
	default:
		// A modifier needs its number here, or a slip such as "2d6 r" for "2d6 + r" would pass.
		hasNumber := isDigit(next) || spelt([]byte{next})&anyComparison != 0
		return k != 0 && hasNumber || isLetter(word[0]) && bytes.ContainsAny(word, "0123456789")
	}
}
