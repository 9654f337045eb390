package list

import (
	"math"
	"strconv"
	"strings"
	"unicode"
)

// This file is the one grammar of rolls, for every layout:
//
//	roll = part {("," | "、" | "or") part} | part ";" part
//	part = number [(dash | "to") number | "+" | "-" | "or less" | …] ["%"] | ("≤" | "up to" | …) number

const (
	// maxDigits keeps a roll within an int everywhere. A longer number is text.
	maxDigits = 9
	// open is where "12+" ends, and -open is where "6-" starts.
	open = math.MaxInt32 - 1
	// maxParts is the most numbers or ranges that one roll lists.
	maxParts = 20
)

// span is the results of a die from low to high.
type span struct{ low, high int }

func (s span) isOpen() bool { return s.low == -open || s.high == open }

// closed leaves out the results that are not written down.
func (s span) closed() span {
	switch {
	case s.low == -open:
		s.low = s.high
	case s.high == open:
		s.high = s.low
	}
	return s
}

func (s span) String() string {
	switch {
	case s.low == s.high:
		return strconv.Itoa(s.low)
	case s.low == -open:
		return "≤" + strconv.Itoa(s.high)
	case s.high == open:
		return strconv.Itoa(s.low) + "+"
	}
	return strconv.Itoa(s.low) + "–" + strconv.Itoa(s.high)
}

// roll is the results that give an entry.
type roll struct {
	span         // from the first to the last
	parts []span // only if there are several
}

func single(result int) roll { return roll{span: span{result, result}} }

func (r roll) isRange() bool { return r.low != r.high }

func (r roll) appendTo(spans []span) []span {
	if r.parts == nil {
		return append(spans, r.span)
	}
	return append(spans, r.parts...)
}

// leadsTo reports whether another roll comes right after this one, on any die.
func (r roll) leadsTo(next roll) bool {
	if next.low == r.high+1 {
		return true
	}
	// Where dice are read as digits, 21 follows 16, and 211 follows 166.
	last := r.high % 10
	if r.high < 10 || last != 4 && last != 6 && last != 8 {
		return false
	}
	return next.low == r.high-last+11 || r.high%100 == 11*last && next.low == r.high-11*last+111
}

// parseRoll reads a cell that holds a roll and nothing else but its mark.
func parseRoll(cell string) (roll, bool) {
	r, rest, found := cutRoll(strings.Trim(cell, "`*_†‡()[]（）"))
	if after, marked := cutMark(rest); marked {
		rest = after
	}
	// Programs write whole numbers as 3.0.
	return r, found && (rest == "" || rest == ".0")
}

// cutRoll reads the longest roll at the start of a text.
func cutRoll(text string) (r roll, rest string, found bool) {
	if r.span, rest, found = cutSpan(text); !found {
		return roll{}, text, false
	}
	if mark, after := nextRune(rest); mark == ';' {
		if units, after, found := cutSpan(after); found && isDigitSpan(r.span) && isDigitSpan(units) {
			return tensAndUnits(r.span, units), after, true
		}
	}
	for len(r.parts) < maxParts {
		after, joined := cutAny(trimLeft(rest), ",", "，", "、", "or ", "或", "& ")
		if !joined {
			break
		}
		next, after, found := cutSpan(trimLeft(after))
		// In 1,000 and 2,500 the comma parts thousands.
		if !found || next.low <= r.high || next.low >= 100 && next.low > r.high+100 || strings.HasPrefix(rest, ",00") {
			break
		}
		r.parts, r.high, rest = append(r.appendTo(nil), next), next.high, after
	}
	return r, rest, true
}

func isDigitSpan(s span) bool { return 1 <= s.low && s.low <= s.high && s.high <= 10 }

func tensAndUnits(tens, units span) (r roll) {
	for ten := tens.low; ten <= tens.high; ten++ {
		r.parts = append(r.parts, span{10*ten + units.low, 10*ten + units.high})
	}
	r.span = span{r.parts[0].low, r.parts[len(r.parts)-1].high}
	return r
}

func cutSpan(text string) (s span, rest string, found bool) {
	low, digits, rest := cutSigned(text)
	if digits == 0 {
		return cutBound(text)
	}
	rest, _ = cutAny(rest, "%", "％", "点")
	after := trimLeft(rest)
	mark, afterMark := nextRune(after)
	to, isRange := afterMark, isDash(mark)
	if !isRange {
		to, isRange = cutAny(after, "to ", "through ", "至", "到", "..", "…")
	}
	if isRange {
		// A typewriter's dash is two hyphens, but -3--1 ends at minus one.
		if low >= 0 {
			to = strings.TrimPrefix(to, "-")
		}
		if high, digits, end := cutSigned(trimLeft(to)); digits > 0 {
			if high == 0 && (digits > 1 || 0 < low && low < 10) {
				high = int(math.Pow10(digits))
			}
			end, _ = cutAny(end, "%", "％", "点")
			if plus, afterPlus := nextRune(end); plus == '+' && endsRoll(afterPlus) {
				high, end = open, afterPlus
			}
			return span{low, high}, end, true
		}
	}
	if low == 0 && digits > 1 {
		low = int(math.Pow10(digits)) // 00 is 100, as on percentile dice
	}
	switch {
	case mark == '+' && endsRoll(afterMark) && (after == rest || afterMark == ""):
		return span{low, open}, afterMark, true
	case isDash(mark) && after == rest && endsRoll(afterMark) && (mark == '-' || afterMark == "" || endsWord(afterMark)):
		return span{-open, low}, afterMark, true
	}
	if end, side := cutOpenEnd(after); side < 0 {
		return span{-open, low}, end, true
	} else if side > 0 {
		return span{low, open}, end, true
	}
	return span{low, low}, rest, true
}

func endsRoll(rest string) bool {
	next, _ := nextRune(rest)
	return endsWord(rest) || strings.ContainsRune(":.)", next) || isChinese(next)
}

// cutOpenEnd reads "or less" as -1, and "or more" as 1.
func cutOpenEnd(text string) (rest string, side int) {
	rest, joined := cutAny(text, "or ", "and ", "& ", "或者", "或", "及")
	if initial, _ := nextRune(rest); !joined && initial != '以' {
		return text, 0
	}
	if end, found := cutAny(rest, "less", "lower", "fewer", "below", "under", "worse", "以下", "以内", "更少", "更低", "更小"); found && endsRoll(end) {
		return end, -1
	}
	if end, found := cutAny(rest, "more", "higher", "greater", "above", "over", "better", "up", "以上", "更多", "更高", "更大"); found && endsRoll(end) {
		return end, 1
	}
	return text, 0
}

// cutBound reads a roll whose open end is written first.
func cutBound(text string) (s span, rest string, found bool) {
	if initial, _ := nextRune(text); !strings.ContainsRune("<>≤≥≦≧ulbomaULBOMA小大低高", initial) {
		return span{}, text, false
	}
	for _, bound := range [...]struct {
		words       [5]string
		side, shift int
	}{
		{[5]string{"<=", "≤", "≦", "up to", "小于等于"}, -1, 0},
		{[5]string{">=", "≥", "≧", "at least", "大于等于"}, 1, 0},
		{[5]string{"<", "less than", "under", "below", "小于"}, -1, -1},
		{[5]string{">", "more than", "over", "above", "大于"}, 1, 1},
	} {
		after, found := cutAny(text, bound.words[:]...)
		if !found {
			continue
		}
		limit, digits, rest := cutSigned(trimLeft(after))
		if bound.side < 0 {
			return span{-open, limit + bound.shift}, rest, digits > 0
		}
		return span{limit + bound.shift, open}, rest, digits > 0
	}
	return span{}, text, false
}

func cutSigned(text string) (value, digits int, rest string) {
	switch sign, unsigned := nextRune(text); sign {
	case '-', '−', '–':
		value, digits, rest = cutDigits(unsigned)
		return -value, digits, rest
	case '+':
		return cutDigits(unsigned)
	}
	return cutDigits(text)
}

// cutDigits reads the number at the start of a text. It counts no digits if there is none.
func cutDigits(text string) (value, digits int, rest string) {
	for rest = text; ; digits++ {
		r, after := nextRune(rest)
		if !isDigit(r) {
			return value, digits, rest
		}
		if digits == maxDigits {
			return 0, 0, text
		}
		value, rest = 10*value+int(r-'0'), after
	}
}

// cutMark removes the punctuation that parts a roll from its entry.
func cutMark(text string) (entry string, found bool) {
	mark, rest := nextRune(trimLeft(text))
	next, afterNext := nextRune(rest)
	switch {
	case mark == '.' && next == ')':
		return trim(afterNext), true
	case mark == '.' && next == '.', mark == '…':
		return trim(strings.TrimLeft(rest, ".… ")), true
	case mark == ')', mark == '、', (mark == '.' || mark == ':') && !isDigit(next),
		(isDash(mark) || strings.ContainsRune("=→]", mark)) && endsWord(rest),
		mark == '—' && unicode.IsLetter(next):
		return trim(rest), true
	}
	return "", false
}
