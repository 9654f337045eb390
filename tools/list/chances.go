package list

import (
	"cmp"
	"slices"
)

// item is an entry before it is weighed.
type item struct {
	text               string
	line               int
	roll               roll
	weight             float64 // from its weight cell
	hasRoll, hasWeight bool
}

// weigh turns the items of one list into entries. Their rolls, if any, are thrown with d.
func (r *reader) weigh(items []item, d namedDie) ([]Entry, error) {
	ways, err := r.waysOfRolls(items, d)
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, 0, len(items))
	for _, it := range items {
		if it.text == "" {
			continue
		}
		entry := r.entry(it.text, it.line, ways(it))
		if it.hasWeight {
			entry.Weight = it.weight
		}
		entries = append(entries, entry)
	}
	return entries, r.count(len(entries))
}

// waysOfRolls checks a list's rolls against its die, and returns what each weighs.
func (r *reader) waysOfRolls(items []item, d namedDie) (func(item) float64, error) {
	fitsDie := true
	for _, it := range items {
		switch {
		case !it.hasRoll:
		case it.roll.low > it.roll.high:
			return nil, &Error{Cause: backwardRange, Line: it.line, Text: it.roll.String()}
		case d.count > maxSummedDice || d.count > 1 && d.sides > maxSummedSides:
			return nil, &Error{Cause: tooManyDice, Line: d.line, Text: d.String()}
		case fitsDie && (!d.canMake(it.roll.low) || !d.canMake(it.roll.high)):
			r.note(impossibleRoll, it.line, d.String())
			fitsDie = false
		}
	}
	if !fitsDie {
		d = namedDie{}
	}
	r.noteGapsAndOverlaps(items, d.die)
	return func(it item) float64 {
		if !it.hasRoll {
			return 1
		}
		return r.waysToRoll(it.roll, d.die)
	}, nil
}

func (r *reader) waysToRoll(rolled roll, d die) float64 {
	if d.count <= 1 && !d.isD66() {
		return float64(rolled.high - rolled.low + 1)
	}
	if r.ways[d] == nil {
		r.ways[d] = d.waysByTotal()
	}
	// A difference of running totals would lose the one way to throw 1,000 on 10d100.
	sum := 0.0
	for _, ways := range r.ways[d][rolled.low : rolled.high+1] {
		sum += ways
	}
	return sum
}

// orGuess returns the named die, or else the one that rolls over this span suggest.
func (r *reader) orGuess(d namedDie, span roll, line int) namedDie {
	for _, usual := range []die{{2, 6}, {1, 66}} {
		if !d.isNamed() && span.low == usual.lowest() && span.high == usual.highest() {
			r.note(guessedDie, line, usual.String())
			return namedDie{usual, line}
		}
	}
	return d
}

func (r roll) widenedTo(other roll) roll {
	return roll{low: min(r.low, other.low), high: max(r.high, other.high)}
}

func (r *reader) noteGapsAndOverlaps(items []item, d die) {
	isUnused := func(it item) bool { return !it.hasRoll || it.text == "" }
	byLow := func(a, b item) int { return cmp.Compare(a.roll.low, b.roll.low) }
	if !slices.ContainsFunc(items, func(it item) bool { return it.hasRoll }) {
		return
	}
	if slices.ContainsFunc(items, isUnused) || !slices.IsSortedFunc(items, byLow) {
		items = slices.DeleteFunc(slices.Clone(items), isUnused)
		slices.SortStableFunc(items, byLow)
	}
	if len(items) == 0 {
		return
	}
	expected := d.lowest()
	if !d.isNamed() {
		expected = items[0].roll.low
	}
	for _, it := range items {
		if it.roll.low > expected {
			r.note(gap, it.line, roll{low: expected, high: d.previous(it.roll.low)}.String())
		} else if it.roll.low < expected {
			r.note(overlap, it.line, it.roll.String())
		}
		expected = max(expected, d.next(it.roll.high))
	}
	if d.isNamed() && expected <= d.highest() {
		r.note(gap, items[len(items)-1].line, roll{low: expected, high: d.highest()}.String())
	}
}
