package list

import (
	"math"
	"strconv"
)

// maxDigits keeps a roll within an int everywhere. A longer number is text.
const maxDigits = 9

// roll is the results of a die, from low to high, that give an entry.
type roll struct {
	low, high int
}

func (r roll) isRange() bool { return r.low != r.high }

func (r roll) String() string {
	if !r.isRange() {
		return strconv.Itoa(r.low)
	}
	return strconv.Itoa(r.low) + "–" + strconv.Itoa(r.high)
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

// cutResult is cutDigits, except that 00 means 100, as on percentile dice.
func cutResult(text string) (value int, rest string, found bool) {
	value, digits, rest := cutDigits(text)
	if value == 0 && digits > 1 {
		value = int(math.Pow10(digits))
	}
	return value, rest, digits > 0
}

// cutRoll reads the range, or else the number, at the start of a text.
func cutRoll(text string) (r roll, rest string, found bool) {
	low, digits, rest := cutDigits(text)
	if dash, after := nextRune(trimLeft(rest)); digits > 0 && isDash(dash) {
		if high, rest, found := cutResult(trimLeft(after)); found {
			return roll{low: low, high: high}, rest, true
		}
	}
	return cutSingle(text)
}

func cutSingle(text string) (r roll, rest string, found bool) {
	value, rest, found := cutResult(text)
	return roll{low: value, high: value}, rest, found
}

// parseRoll reads a cell that holds a roll and nothing else but its marker.
func parseRoll(cell string) (roll, bool) {
	r, rest, found := cutRoll(cell)
	if after, marked := cutMarker(rest); marked {
		rest = after
	}
	return r, found && rest == ""
}

// cutMarker removes what parts a roll from its entry.
func cutMarker(text string) (entry string, found bool) {
	unspaced := trimLeft(text)
	space := text[:len(text)-len(unspaced)]
	for i := range len(space) {
		if space[i] == '\t' {
			return trim(unspaced), true
		}
	}
	mark, rest := nextRune(unspaced)
	next, afterNext := nextRune(rest)
	switch {
	case mark == '.' && next == ')':
		return trim(afterNext), true
	case mark == ')', mark == '、', (mark == '.' || mark == ':') && !isDigit(next), isDash(mark) && space != "" && endsWord(rest):
		return trim(rest), true
	}
	return "", false
}
