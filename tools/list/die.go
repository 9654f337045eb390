package list

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/internal/work"
	"github.com/archdemon/archdemon/tools/dice"
)

// The most that summed dice may be, and how many different sums one file may name.
const (
	maxSummedDice  = 10
	maxSummedSides = 100
	maxSums        = 200
)

// die is what a table is rolled with.
type die struct {
	name string // "" for one that is only the numbers from a list's first roll to its last
	span
	// A die whose results are all as likely, with none left out, has neither of these.
	results []int
	ways    []float64 // to throw each result
}

// places returns where a span starts and ends among the die's results, counted from 0.
func (d die) places(s span) (from, to int) {
	if d.results == nil {
		from, to = max(s.low, d.low)-d.low, min(s.high, d.high)+1-d.low
	} else {
		from, _ = slices.BinarySearch(d.results, s.low)
		to, _ = slices.BinarySearch(d.results, s.high+1)
	}
	return from, max(from, to)
}

func (d die) resultAt(place int) int {
	if d.results == nil {
		return d.low + place
	}
	return d.results[place]
}

func (d die) count(s span) int {
	from, to := d.places(s)
	return to - from
}

// canMake reports whether both ends of a span, or the one that an open span has, are results.
func (d die) canMake(s span) bool {
	if s.isOpen() {
		return d.count(s) > 0
	}
	return d.count(span{s.low, s.low}) == 1 && d.count(span{s.high, s.high}) == 1
}

func (d die) waysTo(r roll) (sum float64) {
	var room [1]span
	for _, s := range r.appendTo(room[:0]) {
		from, to := d.places(s)
		if d.ways == nil {
			sum += float64(to - from)
			continue
		}
		// A difference of running totals would lose the one way to throw 1,000 on 10d100.
		for _, ways := range d.ways[from:to] {
			sum += ways
		}
	}
	return sum
}

// diceBag makes each of a file's dice once.
type diceBag struct {
	made   map[string][]die
	sums   int
	budget *work.Budget
}

// meanings returns the dice that a name may stand for, the likeliest first.
func (b *diceBag) meanings(n dieName) ([]die, error) {
	if made, found := b.made[n.text]; made != nil {
		return made, nil
	} else if found {
		return nil, &Error{Cause: tooManyDice, Line: n.line, Text: n.text}
	}
	var made []die
	switch first := n.terms[0]; {
	case n.isDigits:
		made = []die{digitDie(n.text, n.terms...)}
	case len(n.terms) == 1 && first.count == 1 && first.sides > 0 && !n.isModified:
		made = singleDie(n.text, first.sides)
	default:
		if b.sums++; b.sums > maxSums {
			return nil, &Error{Cause: tooManySums, Line: n.line, Text: n.text}
		}
		b.budget.Spend(sumEffort)
		if sum, isExact := summedDie(n); isExact {
			made = []die{sum}
		}
	}
	b.made[n.text] = made
	return b.meanings(n)
}

func singleDie(name string, sides int) []die {
	flat := die{name: name, span: span{1, sides}}
	switch sides {
	case 10, 100, 1000:
		return []die{flat, {name: name, span: span{0, sides - 1}}}
	case 66, 666, 44, 46, 48, 68, 88, 444, 888:
		var digits []term
		for _, digit := range strconv.Itoa(sides) {
			digits = append(digits, term{1, int(digit - '0')})
		}
		if sides == 66 {
			return []die{digitDie(name, digits...)}
		}
		return []die{flat, digitDie(name, digits...)}
	}
	return []die{flat}
}

// digitDie reads dice as the digits of one number, as d66 is.
func digitDie(name string, digits ...term) die {
	results := []int{0}
	for _, digit := range digits {
		var longer []int
		for _, result := range results {
			for face := 1; face <= digit.sides; face++ {
				longer = append(longer, 10*result+face)
			}
		}
		results = longer
	}
	return die{name: name, span: span{results[0], results[len(results)-1]}, results: results}
}

func summedDie(n dieName) (d die, isExact bool) {
	count, throws := 0, 1.0
	for _, t := range n.terms {
		if count += t.count; count > maxSummedDice || t.sides > maxSummedSides {
			return die{}, false
		}
		sides := t.sides
		if sides == 0 {
			sides = len("-0+")
		}
		throws *= math.Pow(float64(sides), float64(t.count))
	}
	// Keeping some of many dice takes far more work than summing them.
	const mostThrowsToKeepFrom = 1e6
	expr, err := dice.Parse(n.text)
	if err != nil || throws > mostThrowsToKeepFrom && strings.Contains(n.text, "k") {
		return die{}, false
	}
	odds, err := expr.Odds()
	if err != nil || odds.Samples > 0 || math.Abs(odds.Min) > 1e9 {
		return die{}, false
	}
	d = die{name: n.text, span: span{int(odds.Min), int(odds.Max)}}
	for _, outcome := range odds.Outcomes {
		d.results, d.ways = append(d.results, int(outcome.Value)), append(d.ways, max(1, math.Round(outcome.P*throws)))
	}
	return d, true
}
