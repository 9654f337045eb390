package dice

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// wordRule is a phrase such as "drop lowest", which stands for a modifier, an operator or a repeat.
type wordRule struct {
	kind      kind // letterX is a repeat
	advantage bool // with keepHighest or keepLowest: the die is rolled twice
	count     int64
	tests     []test
	// plainly is set for a phrase that could hardly be the start of a label.
	plainly bool
	goesOn  bool // it has no verb, and follows an "and"
	leads   bool // it comes before its dice
	at, end int
}

const (
	longestPhrase = 72
	anyNumber     = `\d+|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)\b|[一二两三四五六七八九十]+`
	anyOperator   = `(?:(plus\b|加上?)|(minus\b|减去?)|(times\b|multiplied by\b|乘以?)|(divided by\b|除以)) *`
	anyFace       = `(?:\d+(?:'?s)?|(?:one|two|three|four|five|six|seven|eight|nine|ten)(?:e?s)?)\b`
	someFaces     = `(?:(?:under|below|over|above|less than|more than) \d+\b|[<>]=? ?\d+\b|\d+ or (?:less|lower|under|more|higher|over)\b|` +
		anyFace + `(?:(?:, ?|,? and |,? or | ?& ?)` + anyFace + `)*)`
	// A phrase may be set off, as in "4d6, drop lowest" and "d20 (advantage)".
	leadIn = `^[,(]? *(?:and |then |but |并|然后)?`
)

type phraseForm struct {
	pattern *regexp.Regexp
	read    func(parts []string) wordRule
}

func form(pattern string, read func(parts []string) wordRule) phraseForm {
	return phraseForm{regexp.MustCompile(leadIn + `(?:` + pattern + `)`), read}
}

//nolint:gochecknoglobals // never assigned again
var (
	repeatForm  = form(`(?:repeat(?:ed)? |rolled |roll |重复|掷)?(?:(`+anyNumber+`) ?(?:times\b|次)|(twice|thrice)\b)`, readRepeat)
	phraseForms = [...]phraseForm{
		repeatForm,
		form(`(with |at |w/ ?)?(adv|advantage|dis|disadv|disadvantage)\b`, readAdvantage),
		form(`(带|具有)?(优势|劣势|優勢|劣勢)`, readAdvantage),
		form(`(?:(keep|take|drop|discard|remove|ignore)(?:p?ing)? +)?(?:the )?(?:(`+anyNumber+`) )?`+
			`(highest|lowest|best|worst|top|bottom|higher|lower|high|low|largest|smallest)\b(?: ?(`+anyNumber+`))?(?: (?:dice|die|rolls?|results?)\b)?`, readKeep),
		form(`(keep|drop) (`+anyNumber+`)()()`, readKeep),
		form(`(取|保留|留|去掉|去除|去|舍弃|弃)(?:(`+anyNumber+`)[个颗])?(最?[高低大小])的?值?(?: ?(`+anyNumber+`)[个颗]?)?`, readKeep),
		form(`()[和与及](?:(`+anyNumber+`)[个颗])?(最[高低大小])的?值?(?: ?(`+anyNumber+`)[个颗]?)?`, readKeep),
		form(`re-?roll(?:ing)? (?:all |any |anything |on )?(`+someFaces+`)( once\b)?`, readReroll),
		form(`重[掷骰投] ?(\d+(?:[和与或,]\d+)*)点?(一次)?`, readReroll),
		form(`(?:explod(?:e|es|ing)\b(?: dice\b)?(?: (?:on (?:an? )?)?(`+someFaces+`))?|爆骰)`, readExplode),
	}
	// phraseStart is a quick test that any phrase passes.
	phraseStart  = regexp.MustCompile(`^(?:[,(a-z\x04]|\d+ ?[a-ce-z\x04])`)
	operatorWord = regexp.MustCompile(`^` + anyOperator)
	sumGoesOn    = regexp.MustCompile(`^ *` + anyOperator + `(?:d\d|` + anyNumber + `)`)
	numberWord   = regexp.MustCompile(`^(?:` + anyNumber + `)`)
	faceWord     = regexp.MustCompile(`\d+|one|two|three|four|five|six|seven|eight|nine|ten`)
	// closesPhrase matches what shows that a phrase has ended, and is not the start of a label.
	closesPhrase = regexp.MustCompile(`^(?: *(?:$|[,:.)}<>=\x01\x02]|[-+*/] *[\d(d]|x *\d)| +(?:to hit|vs|versus|against)\b)`)
)

// numberIn reads digits, or a number's name in English or Chinese.
func numberIn(text string) int64 {
	if isDigit(text[0]) {
		value, _ := strconv.ParseInt(text, 10, 64) // the largest int64, if there are too many digits
		return min(value, maxValue)
	}
	if i := slices.Index(strings.Fields("one two three four five six seven eight nine ten eleven twelve"), text); i >= 0 {
		return int64(i + 1)
	}
	if named, found := map[string]int64{"twenty": 20, "twice": 2, "thrice": 3}[text]; found {
		return named
	}
	var tens, units int64
	for _, r := range strings.ReplaceAll(text, "两", "二") {
		if r == '十' {
			tens, units = max(units, 1), 0
		} else {
			units = min(10*units+int64(slices.Index([]rune("一二三四五六七八九"), r)+1), maxSides)
		}
	}
	return 10*tens + units
}

func readRepeat(parts []string) wordRule {
	return wordRule{kind: letterX, count: numberIn(parts[1] + parts[2])}
}

func readAdvantage(parts []string) wordRule {
	r := wordRule{kind: keepHighest, advantage: true, count: 1, plainly: parts[1] != "" || strings.HasSuffix(parts[2], "adv")}
	if strings.HasPrefix(parts[2], "dis") || strings.HasPrefix(parts[2], "劣") {
		r.kind = keepLowest
	}
	return r
}

// readKeep takes a verb, a number before, which end, and a number after.
func readKeep(parts []string) wordRule {
	verb, which := parts[1], parts[3]
	drops := !slices.Contains([]string{"", "keep", "take", "取", "保留", "留"}, verb)
	low := strings.HasPrefix(which, "low") || strings.ContainsAny(which, "低小") ||
		slices.Contains([]string{"worst", "bottom", "smallest"}, which) || which == "" && drops
	r := wordRule{kind: keepHighest, count: 1, plainly: verb != "" && strings.HasSuffix(which, "st")}
	r.goesOn = verb == "" && (strings.Contains(parts[0], "and ") || strings.ContainsAny(parts[0], "和与及"))
	switch {
	case verb == "" && parts[2]+parts[4] == "" && !strings.HasSuffix(which, "est") && !strings.HasPrefix(which, "最"), parts[2] != "" && parts[4] != "":
		return wordRule{} // "2d6 low" says too little
	case drops && low:
		r.kind = dropLowest
	case drops:
		r.kind = dropHighest
	case low:
		r.kind = keepLowest
	}
	if count := parts[2] + parts[4]; count != "" {
		r.count = numberIn(count)
	}
	return r
}

func readReroll(parts []string) wordRule {
	r := wordRule{kind: reroll, tests: readFaces(parts[1]), plainly: strings.HasSuffix(parts[1], "s") || parts[2] != ""}
	if parts[2] != "" {
		r.kind = rerollOnce
	}
	return r
}

func readExplode(parts []string) wordRule {
	if parts[1] == "" {
		return wordRule{kind: explode, tests: []test{{comparison: highestFace}}}
	}
	// An explosion has one test, so several faces must be a run that goes to the top.
	return wordRule{kind: explode, tests: readFaces(parts[1]), plainly: true}
}

func readFaces(text string) (tests []test) {
	comparison := equal
	for _, sign := range []keyword{
		{"under ", under}, {"below ", under}, {"less than", under}, {"<", under}, {"over ", over}, {"above ", over}, {"more than", over}, {">", over},
		{"<=", atMost}, {"or less", atMost}, {"or lower", atMost}, {"or under", atMost}, {">=", atLeast}, {"or more", atLeast}, {"or higher", atLeast}, {"or over", atLeast},
	} {
		if strings.Contains(text, sign.spelling) {
			comparison = sign.kind
		}
	}
	for _, face := range faceWord.FindAllString(text, -1) {
		tests = append(tests, test{comparison: comparison, value: numberIn(face)})
	}
	return tests
}

// ruleAt finds a phrase for a modifier or a repeat, whatever follows it.
func (s *source) ruleAt(at int) (r wordRule, found bool) {
	if !phraseStart.Match(s.plain[at:min(at+longestPhrase, len(s.plain))]) {
		return r, false
	}
	text := s.folded(at, at+longestPhrase)
	for _, f := range phraseForms {
		parts := f.pattern.FindStringSubmatch(text)
		if parts == nil {
			continue
		}
		if f.pattern != repeatForm.pattern {
			parts = withoutRepeat(f, text, parts)
		}
		if parts == nil {
			continue
		}
		r = f.read(parts)
		r.at, r.end = at, at+utf8.RuneCountInString(parts[0])
		if r.kind == 0 || isDigit(s.at(r.end-1)) && (isLetter(s.at(r.end)) || isDigit(s.at(r.end))) {
			continue
		}
		if closing := s.skip(r.end, isSpace); text[0] == '(' {
			if s.at(closing) != ')' {
				continue
			}
			r.end, r.plainly = closing+1, true
		}
		return r, true
	}
	return wordRule{}, false
}

// withoutRepeat matches again if a phrase has taken the number of a repeat, as in "drop lowest 6 times".
func withoutRepeat(f phraseForm, text string, parts []string) []string {
	after := strings.TrimLeft(text[len(parts[0]):], " ")
	if !strings.HasPrefix(after, "次") && (!strings.HasPrefix(after, "times") || strings.ContainsAny(after[5:min(7, len(after))], "0123456789")) {
		return parts
	}
	shorter := strings.TrimRight(parts[0], "0123456789一二两三四五六七八九十")
	if shorter == parts[0] {
		shorter = parts[0][:max(0, strings.LastIndexByte(parts[0], ' '))]
	}
	return f.pattern.FindStringSubmatch(shorter)
}

// wholeRuleAt is ruleAt for a phrase that is not just the start of a label.
func (s *source) wholeRuleAt(at int) (r wordRule, found bool) {
	if r, found = s.ruleAt(at); !found || s.isNameAt(at) {
		return r, false
	}
	next := s.skip(r.end, isSpace)
	if !s.followsValue() {
		r.leads = true
		return r, (r.advantage || r.kind == explode) && s.at(at) != '(' && s.at(at) != ',' && startsAsDice.Match(s.plain[next:])
	}
	// Chinese has no spaces inside a phrase, so one ends it.
	return r, r.plainly || s.endsPhrase(r.end) || isUnspaced(s.at(r.end-1)) && next > r.end
}

func (s *source) endsPhrase(at int) bool {
	if closesPhrase.Match(s.plain[at:]) {
		return true
	}
	next := s.skip(at, isSpace)
	if _, found := s.ruleAt(next); found {
		return true
	}
	if k, _ := s.nameAt(next); k&^identifier != 0 {
		return true
	}
	operator, _ := s.operatorAt(next)
	return operator != 0 || strings.IndexByte("+-*/", s.at(next)) >= 0 && s.isNameAt(s.skip(next+1, isSpace))
}

// operatorAt finds a word such as "plus" that has a value after it, and returns where that value starts.
func (s *source) operatorAt(at int) (operator kind, value int) {
	if !isWordy(s.at(at)) {
		return 0, 0
	}
	parts := operatorWord.FindStringSubmatch(s.folded(at, at+longestPhrase))
	if parts == nil {
		return 0, 0
	}
	value = at + utf8.RuneCountInString(parts[0])
	operator = [...]kind{plus, minus, times, divided}[slices.IndexFunc(parts[1:], func(part string) bool { return part != "" })]
	if next := s.at(value); isDigit(next) || startsAsDice.Match(s.plain[value:]) || next == '(' && isDigit(s.at(value+1)) || s.isNameAt(value) || s.numberWordEnd(value) > value {
		return operator, value
	}
	return 0, 0
}

// numberWordEnd is the end of the "three" in "2d6 plus three", or else at.
func (s *source) numberWordEnd(at int) int {
	end := at + utf8.RuneCountInString(numberWord.FindString(s.folded(at, at+longestPhrase)))
	if isWordy(s.at(at)) && end > at && (closesPhrase.Match(s.plain[end:]) || sumGoesOn.MatchString(s.folded(end, end+longestPhrase))) {
		return end
	}
	return at
}

// phraseTouches reports whether a phrase starts inside a word, as in "4d6,drop lowest" and "d20adv".
func (s *source) phraseTouches(at int) bool {
	if b := s.plain[at]; !s.followsValue() || b != ',' && b != '(' && (!isLetter(b) || s.skip(at, isLetter) < at+3) {
		return false
	}
	_, found := s.wholeRuleAt(at)
	operator, _ := s.operatorAt(at)
	return found || operator != 0
}

// scanPhrase reads the phrase at an index. It returns at if there is none.
func (s *source) scanPhrase(at int) (end int) {
	if !s.wordy {
		return at
	}
	if r, found := s.wholeRuleAt(at); found {
		s.rules = append(s.rules, r)
		// The punctuation between a phrase and a label belongs to neither.
		if mark := s.skip(r.end, isSpace); strings.IndexByte(",:.", s.at(mark)) >= 0 {
			if next := s.skip(mark+1, isSpace); next == len(s.plain) || isWordy(s.at(next)) && !startsAsDice.Match(s.plain[next:]) && !s.isNameAt(next) {
				return next
			}
		}
		return r.end
	}
	operator, value := s.operatorAt(at)
	if operator == 0 || !s.followsValue() || s.isNameAt(at) {
		return at
	}
	s.add(operator, at, value)
	if end = s.numberWordEnd(value); end > value {
		s.add(numeral, value, end)
	}
	return end
}

// peekWord is scanWord without the tokens.
func (s *source) peekWord(at int) (end int, isNotation bool) {
	before, ifs, thens := len(s.tokens), s.ifs, s.thens
	end, isNotation = s.scanWord(at)
	s.tokens, s.ifs, s.thens = s.tokens[:before], ifs, thens
	return end, isNotation
}
