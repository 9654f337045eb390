package dice

import "bytes"

// scan splits the typed text into tokens, the last of which is endOfText.
func (s *source) scan() *Error {
	s.plain, s.tokens = make([]byte, 0, len(s.typed)), make([]token, 0, min(len(s.typed), 16))
	for _, r := range s.typed {
		s.plain = append(s.plain, plainByte(r))
	}
	if err := s.blankLabelsAndComment(); err != nil {
		return err
	}
	s.blankCommand()
	end := 0
	for at := s.skip(0, isSpace); at < len(s.plain); at = s.skip(end, isSpace) {
		before := len(s.tokens)
		wordEnd, isNotation := s.scanWord(at)
		if !isNotation && before > 0 && s.tokens[before-1].is(anyEnding) {
			if s.startsWithModifier(s.tokens[before:]) {
				return s.refuse(labelHoldsMaths, at, wordEnd)
			}
			s.tokens = s.tokens[:before]
			if err := s.takeTrailingLabel(at); err != nil {
				return err
			}
			break
		}
		end = wordEnd
	}
	s.add(endOfText, end, end)
	return nil
}

// blankCommand drops the /r or /roll of a chat command.
func (s *source) blankCommand() {
	if start := s.skip(0, isSpace); s.at(start) == '/' {
		end := s.skip(start+1, isLetter)
		if command := string(s.plain[start:end]); command == "/r" || command == "/roll" {
			s.blank(start, end)
		}
	}
}

// scanWord adds the tokens up to the next space or change of script.
func (s *source) scanWord(start int) (end int, isNotation bool) {
	if isUnspaced(s.plain[start]) {
		return s.add(stray, start, s.skip(start, isUnspaced)), false
	}
	isNotation = true
	for end = start; end < len(s.plain) && !isSpace(s.plain[end]) && !isUnspaced(s.plain[end]); {
		end = s.scanToken(end)
		isNotation = isNotation && !s.tokens[len(s.tokens)-1].is(stray)
	}
	return end, isNotation
}

func (s *source) add(k kind, at, end int) int {
	s.tokens = append(s.tokens, token{k, at, end})
	return end
}

func (s *source) scanToken(at int) (end int) {
	if end = s.skip(at, isDigit); s.at(end) == '.' && isDigit(s.at(end+1)) {
		end = s.skip(end+1, isDigit)
	}
	if end > at {
		return s.add(numeral, at, end)
	}
	if isLetter(s.plain[at]) {
		return s.scanLetters(at)
	}
	for end = min(at+2, len(s.plain)); end > at; end-- {
		if k := spelt(s.plain[at:end]); k != 0 {
			return s.add(k, at, end)
		}
	}
	return s.add(stray, at, at+1)
}

// scanLetters splits a run of letters into pieces of notation, or else leaves it
// whole as a stray word. It works from the right, so that each piece is the
// longest after which the rest still splits.
func (s *source) scanLetters(start int) (end int) {
	end = s.skip(start, isLetter)
	pieces := append(make([]token, 0, 4), make([]token, end-start)...)
	for at := end - 1; at >= start; at-- {
		for next := min(at+longestSpelling, end); next > at && pieces[at-start].kind == 0; next-- {
			if next == end || pieces[next-start].kind != 0 {
				pieces[at-start] = token{s.inContext(spelt(s.plain[at:next]), at, next), at, next}
			}
		}
	}
	if pieces[0].kind == 0 {
		return s.add(stray, start, end)
	}
	for at := start; at < end; at = pieces[at-start].end {
		s.tokens = append(s.tokens, pieces[at-start])
	}
	return end
}

// inContext rules out the kinds that lack what they need beside them. Without
// this, labels such as "mark" and "round 2" would pass for notation.
func (s *source) inContext(k kind, at, end int) kind {
	next := s.at(s.skip(end, isSpace))
	if next != '(' {
		k &^= anyFunction
	}
	if !isDigit(next) && next != '-' && next != '+' {
		k &^= clampLow | clampHigh
		if k&(failure|foundryCount) != 0 && spelt([]byte{next})&anyComparison == 0 {
			return 0
		}
	}
	if k == penetrate && !bytes.HasSuffix(bytes.TrimRight(s.plain[:at], " "), []byte("!")) {
		return 0
	}
	return k
}
