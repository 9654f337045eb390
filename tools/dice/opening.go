package dice

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"
)

// What can open a statement: a chat command, a repeat, a name, or the word for a percentile check.

//nolint:gochecknoglobals // never assigned again
var (
	chatCommand   = regexp.MustCompile(`^(?:[/.!](?:roll|gmroll|blindroll|selfroll|gmr|gr|br|sr|r[ach]?)|roll |[掷投]骰?)`)
	beforeRepeat  = regexp.MustCompile(`(?:^|;) *(?:[/.!][a-z]+|roll|check)? *\d+$`)
	leadingRepeat = regexp.MustCompile(`^(?:(\d+)(?:#|x )|(` + anyNumber + `) ?(?:times\b|次)[,:]?) *\S`)
	checkOpening  = regexp.MustCompile(`^(?:check(?:[ \d]|$)|检定)`)
	bonusOrMalus  = regexp.MustCompile(`^[bp]\d*(?:[^a-z]|$)|奖励骰|惩罚骰`)
)

// isRepeatSign tells the # of "6#4d6" from one that starts a comment.
func (s *source) isRepeatSign(at int) bool {
	return s.wordy && isDigit(s.at(at-1)) && beforeRepeat.Match(s.plain[:at])
}

// unwrapInlineRolls drops the [[ ]] around a roll, or makes brackets of them where it is part of a sum.
func (s *source) unwrapInlineRolls() {
	previous := byte(';')
	for at := 0; at < len(s.plain); at++ {
		switch b := s.plain[at]; {
		case b == '#':
			return
		case b == '[' && s.at(at+1) == '[' && strings.IndexByte(";+-*/({,=<>", previous) >= 0:
			s.unwrap(at, previous == ';')
		case b == '[' && s.at(at+1) == '[' && s.inline && startsAsDice.Match(s.plain[at+2:]):
			s.unwrap(at, true) // a second roll is no label
		case (b == '/' || b == '.' || b == '!') && previous == ';':
			at = max(at, s.skip(at+1, isLetter)-1) // a command
		case b != ' ':
			previous = b
		}
	}
}

func (s *source) unwrap(at int, opensStatement bool) {
	end, depth := at+2, 1
	for ; end < len(s.plain) && depth > 0; end++ {
		switch s.plain[end] {
		case '[':
			depth++
		case ']':
			depth--
		}
	}
	if s.at(end) != ']' {
		return
	}
	s.inline = true
	s.blank(at, at+2)
	s.blank(end-1, end+1)
	next := s.skip(end, isSpace)
	goesOn := spelt([]byte{s.at(next)}) != 0 && (!isLetter(s.at(next)) || !isLetter(s.at(next+1)))
	if goesOn || !opensStatement {
		s.plain[at+1], s.plain[end] = '(', ')'
	}
}

// scanOpening returns where the statement goes on, and the name that it gives its roll, if any.
func (s *source) scanOpening(start int) (end int, name string, err *Error) {
	at := s.skip(start, isSpace)
	command := s.commandAt(at)
	at = s.skip(at+utf8.RuneCountInString(command), isSpace)
	s.blank(start, at)
	isCheck := len(command) == 3 && (command[1:] == "ra" || command[1:] == "rc")
	if s.wordy {
		at = s.scanLeadingRepeat(at)
		if end = s.scanNaming(at); end > at && !isCheck {
			t := s.tokens[len(s.tokens)-1]
			return end, s.folded(t.at, t.end), nil
		}
		if word := checkOpening.FindString(s.folded(at, at+6)); word != "" {
			isCheck, at = true, at+utf8.RuneCountInString(strings.TrimRight(word, " 0123456789"))
		}
	}
	if isCheck {
		end, err = s.scanSkillName(start, s.skip(at, isSpace))
		return end, "", err
	}
	if strings.HasPrefix(command, ".") {
		at = s.scanDefaultDie(at)
	}
	return at, "", nil
}

func (s *source) commandAt(at int) string {
	if first := s.at(at); first != '/' && first != '.' && first != '!' && first != 'r' && first != unspacedLetter {
		return ""
	}
	command := chatCommand.FindString(s.folded(at, at+len("/blindroll")))
	end := at + utf8.RuneCountInString(command)
	switch letters := string(s.plain[end:s.skip(end, isLetter)]); {
	case command == "roll " && s.at(s.skip(end, isSpace)) == '=', isUnspaced(s.at(at)) && isUnspaced(s.at(end)) && !s.startsRepeat(end):
		return "" // a name, or the start of a longer word
	case letters == "" || command == "roll " || letters == "d" || letters == "df" || len(command) == 3 && (letters == "b" || letters == "p"):
		return command
	default:
		return ""
	}
}

func (s *source) startsRepeat(at int) bool {
	return leadingRepeat.MatchString(s.folded(at, at+longestPhrase))
}

func (s *source) scanLeadingRepeat(at int) (end int) {
	text := s.folded(at, at+longestPhrase)
	match := leadingRepeat.FindStringSubmatch(text)
	if match == nil {
		return at
	}
	count := match[1] + match[2]
	s.rules = append(s.rules, wordRule{kind: letterX, count: numberIn(count), at: at, end: at + utf8.RuneCountInString(count), leads: true})
	return at + utf8.RuneCountInString(match[0]) - 1
}

// scanDefaultDie follows .r, where no dice at all, or a d with no sides, mean a d100.
func (s *source) scanDefaultDie(at int) (end int) {
	s.bareD = true
	if next := s.skip(at+1, isSpace); s.at(at) == 'd' && next > at+1 && startsAsDice.Match(s.plain[next:]) {
		return next // ".rd 2d6"
	}
	if at < len(s.plain) {
		if _, isNotation := s.peekWord(at); isNotation || !isWordy(s.plain[at]) || holdsDice.Match(s.plain[at:]) {
			return at
		}
	}
	return s.add(letterD, at, at)
}

// scanSkillName takes the words before a check's number as its label.
func (s *source) scanSkillName(start, at int) (end int, err *Error) {
	if bonusOrMalus.MatchString(s.folded(at, len(s.plain))) {
		return 0, s.refuse(bonusDice, at, len(s.plain))
	}
	at = s.scanLeadingRepeat(at)
	s.add(checkWord, start, at)
	end = at
	for end < len(s.plain) && !isDigit(s.plain[end]) && (s.plain[end] != '(' || !isDigit(s.at(end+1))) {
		end++
	}
	// "check d20" is no check, and ".ra 侦查+10" would need a stored skill.
	name := bytes.TrimRight(s.plain[at:end], " ")
	if end == len(s.plain) || holdsDice.Match(s.plain[at:]) || bytes.ContainsAny(name[max(0, len(name)-1):], "+-*/.") {
		return 0, s.refuse(needsSkill, min(end, len(s.plain)), len(s.plain), s.bracketWords(s.skip(start, isSpace)))
	}
	s.addTrailing(at, end)
	if after := s.skip(end, isDigit); s.at(after) == '%' {
		s.plain[after] = ' '
	}
	return end, nil
}
