package dice

import "bytes"

// scan splits the typed text into tokens, the last of which is endOfText.
func (s *source) scan() *Error {
	s.plain, s.tokens = make([]byte, 0, len(s.typed)), make([]token, 0, min(len(s.typed), 16))
	for _, r := range s.typed {
		s.plain = append(s.plain, plainByte(r))
	}
	s.wordy = !s.literal && mayHoldWords(s.plain)
	if s.wordy || s.literal || bytes.IndexByte(s.plain, '[') >= 0 {
		s.unwrapInlineRolls()
		if err := s.blankLabelsAndComment(); err != nil {
			return err
		}
	}
	all := s.plain
	for start := 0; start <= len(all); start = len(s.plain) + 1 {
		s.plain = all
		if length := bytes.IndexByte(all[start:], ';'); length >= 0 && s.wordy {
			s.plain = all[:start+length]
		}
		if s.skip(start, isSpace) == len(s.plain) {
			continue
		}
		if len(s.tokens) > 0 {
			s.add(separator, start-1, start)
		}
		if err := s.scanStatement(start); err != nil {
			return err
		}
	}
	end := 0
	if len(s.tokens) > 0 {
		end = s.tokens[len(s.tokens)-1].end
	}
	s.add(endOfText, end, end)
	return nil
}

// mayHoldWords is false for bare notation, which can then skip the search for phrases.
func mayHoldWords(plain []byte) bool {
	letters, previous := 0, byte(0)
	for _, b := range plain {
		if letters++; !isLetter(b) {
			letters = 0
		}
		if letters == 3 || previous == 'i' && b == 'f' || b == ';' || b == '#' || b == unspacedLetter || b == otherLetter || b == '=' && previous != '<' && previous != '>' {
			return true
		}
		previous = b
	}
	return false
}

// scanStatement scans from start to the end of plain.
func (s *source) scanStatement(start int) *Error {
	end, name, err := s.scanOpening(start)
	for at := s.skip(end, isSpace); at < len(s.plain) && err == nil; at = s.skip(end, isSpace) {
		if end = s.scanPhrase(at); end > at {
			continue
		}
		before, followsValue := len(s.tokens), s.followsValue()
		var isNotation bool
		if end, isNotation = s.scanWord(at); isNotation || !followsValue {
			continue
		}
		if s.startsWithModifier(s.tokens[before:]) {
			return s.refuse(labelHoldsMaths, at, end)
		}
		s.tokens, end = s.tokens[:before], len(s.plain)
		err = s.takeTrailingLabel(at)
	}
	if s.wordy {
		s.names, s.ifs, s.thens = append(s.names, name), 0, 0
	}
	return err
}

// scanWord adds the tokens up to the next space, phrase or change of script.
func (s *source) scanWord(start int) (end int, isNotation bool) {
	if isUnspaced(s.plain[start]) {
		if end = s.scanName(start); end > start {
			return end, true
		}
		return s.add(stray, start, s.skip(start, isUnspaced)), false
	}
	isNotation = true
	for end = start; end < len(s.plain) && !isSpace(s.plain[end]) && !isUnspaced(s.plain[end]); {
		if s.wordy {
			if end > start && isNotation && s.phraseTouches(end) {
				break
			}
			if after := s.scanName(end); after > end {
				end = after
				continue
			}
		}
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
