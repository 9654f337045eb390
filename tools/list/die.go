package list

import (
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/internal/fullwidth"
)

// The most that summed dice may be.
const (
	maxSummedDice  = 10
	maxSummedSides = 100
)

// die is what a table is rolled with. The zero value means that none is named.
type die struct {
	count, sides int
}

func (d die) String() string {
	if d.count == 1 {
		return "d" + strconv.Itoa(d.sides)
	}
	return strconv.Itoa(d.count) + "d" + strconv.Itoa(d.sides)
}

func (d die) isNamed() bool { return d.count > 0 }

// isD66 means two six-sided dice, read as tens and ones.
func (d die) isD66() bool { return d == die{1, 66} }

func (d die) lowest() int {
	if d.isD66() {
		return 11
	}
	return max(1, d.count)
}

func (d die) highest() int { return d.count * d.sides }

func (d die) canMake(result int) bool {
	if !d.isNamed() {
		return true
	}
	return d.lowest() <= result && result <= d.highest() && (!d.isD66() || 1 <= result%10 && result%10 <= 6)
}

// next is the result that follows another, whether or not the die goes so high.
func (d die) next(result int) int {
	if d.isD66() && result%10 >= 6 {
		return result - result%10 + 11
	}
	return result + 1
}

// previous is the result before one that the die can make.
func (d die) previous(result int) int {
	if d.isD66() && result%10 == 1 {
		return result - 5
	}
	return result - 1
}

// waysByTotal counts the throws that make each total.
func (d die) waysByTotal() []float64 {
	if d.isD66() {
		ways := make([]float64, d.highest()+1)
		for result := d.lowest(); result <= d.highest(); result = d.next(result) {
			ways[result] = 1
		}
		return ways
	}
	ways := []float64{1}
	for range d.count {
		more := make([]float64, len(ways)+d.sides)
		for total, count := range ways {
			for face := 1; face <= d.sides; face++ {
				more[total+face] += count
			}
		}
		ways = more
	}
	return ways
}

// cutDie reads d20, 2d6 or d% at the start of a text.
func cutDie(text string) (d die, rest string) {
	count, digits, rest := cutDigits(text)
	if digits == 0 {
		count = 1
	}
	letter, rest := nextRune(rest)
	if letter != 'd' && letter != 'D' {
		return die{}, text
	}
	sides, after, _ := cutResult(rest)
	if percent, afterPercent := nextRune(rest); percent == '%' {
		sides, after = 100, afterPercent
	}
	if next, _ := nextRune(after); count == 0 || sides == 0 || isWordRune(next) {
		return die{}, text
	}
	return die{count, sides}, after
}

// namedDie is a die, and the line that names it.
type namedDie struct {
	die
	line int
}

// findDie returns the first die that is named anywhere in the given lines.
func findDie(places ...line) namedDie {
	for _, place := range places {
		inWord := false
		for i, r := range place.text {
			if !inWord {
				if d, _ := cutDie(place.text[i:]); d.isNamed() {
					return namedDie{d, place.number}
				}
			}
			inWord = isWordRune(fullwidth.Narrow(r))
		}
	}
	return namedDie{}
}

// isRollHeader reports whether a cell is just "roll" or a die.
func isRollHeader(cell string) bool {
	d, rest := cutDie(cell)
	return d.isNamed() && rest == "" || strings.EqualFold(cell, "roll")
}
