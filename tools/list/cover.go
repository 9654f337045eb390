package list

import (
	"cmp"
	"slices"
)

// This file finds a table's die, by the one test of coverage.

// placedSpan is part of a row's roll.
type placedSpan struct {
	span
	line int
}

// rolls is the rolls of one list, from the lowest up.
type rolls []placedSpan

func (rs rolls) sort() {
	byLow := func(a, b placedSpan) int { return cmp.Compare(a.low, b.low) }
	if !slices.IsSortedFunc(rs, byLow) {
		slices.SortStableFunc(rs, byLow)
	}
}

// written is the span of the numbers that are written down, and whether any roll is open.
func (rs rolls) written() (all span, isOpen bool) {
	all = rs[0].closed()
	for _, r := range rs {
		all, isOpen = span{min(all.low, r.closed().low), max(all.high, r.closed().high)}, isOpen || r.isOpen()
	}
	return all, isOpen
}

// cover is 1 if each of the die's results has one roll, and it can make every roll.
// Gaps, overlaps and rolls that it cannot make each bring that nearer to 0.
// flaw, if given, is told of each gap and overlap.
func (rs rolls) cover(d die, flaw func(cause Cause, line int, s span)) float64 {
	reached, possible, covered, twice := 0, 0, 0.0, 0.0
	for _, r := range rs {
		if d.canMake(r.span) {
			possible++
		}
		from, to := d.places(r.span)
		if from == to {
			continue
		}
		if flaw != nil && from > reached {
			flaw(gap, r.line, span{d.resultAt(reached), d.resultAt(from - 1)})
		} else if flaw != nil && from < reached {
			flaw(overlap, r.line, r.span)
		}
		fresh := max(0, to-max(from, reached))
		covered, twice, reached = covered+float64(fresh), twice+float64(to-from-fresh), max(reached, to)
	}
	size := d.count(d.span)
	if flaw != nil && reached < size {
		flaw(gap, rs[len(rs)-1].line, span{d.resultAt(reached), d.high})
	}
	return covered / (float64(size) + twice) * float64(possible) / float64(len(rs))
}

// fit is the die that some rolls cover best.
type fit struct {
	die
	cover   float64
	isNamed bool
}

// dieHints is the dice that are named around a table, the nearest first.
type dieHints struct {
	near []dieName // in its header, the line above it or its heading
	far  []dieName // in other text, which may be about something else
}

// fit chooses among the dice that are named, or else among the usual ones.
func (b *diceBag) fit(rs rolls, hints dieHints) (best fit, err error) {
	if !b.budget.Spend((len(hints.near) + len(hints.far)) * rollEffort * (len(rs) + 10)) {
		return fit{die: die{span: span{1, 1}}}, b.budget.Err()
	}
	for i, name := range slices.Concat(hints.near, hints.far) {
		isNear := i < len(hints.near)
		meanings, fault := b.meanings(name)
		if fault != nil && isNear {
			err = cmp.Or(err, fault)
		}
		for _, d := range meanings {
			cover := rs.cover(d, nil)
			if cover == 1 {
				return fit{d, cover, true}, nil
			}
			if isNear && (!best.isNamed || cover > best.cover) {
				best = fit{d, cover, true}
			}
		}
	}
	if best.isNamed || err != nil {
		return best, err
	}
	return b.guess(rs), nil
}

func (b *diceBag) guess(rs rolls) fit {
	all, isOpen := rs.written()
	for _, usual := range usualDice(all, rs[0].low == -open, isOpen) {
		name, _ := cutTerm(usual)
		meanings, _ := b.meanings(name)
		for _, d := range meanings {
			// No other die starts and ends as these two do, so a gap does not speak against them.
			if cover := rs.cover(d, nil); cover == 1 || d.span == all && (usual == "2d6" || usual == "d66") {
				return fit{die: d, cover: cover}
			}
		}
	}
	// Rolls start at 0 or 1, so a run of years covers next to nothing.
	return fit{die: die{span: all}, cover: rs.cover(die{span: span{min(1, all.low), max(all.low, all.high)}}, nil)}
}

// usualDice returns the dice that tables with these rolls are usually made for.
func usualDice(written span, isOpenBelow, isOpen bool) []string {
	switch {
	case isOpen && (written.low == 1 || isOpenBelow && written.high <= 6):
		return []string{"d4", "d6", "d8", "d10", "d12", "d20", "d100"}
	case isOpen:
		return []string{"2d6", "d20", "3d6", "2d10", "d100", "4dF"}
	}
	for _, usual := range [...]struct {
		span
		name string
	}{
		{span{2, 8}, "2d4"}, {span{2, 12}, "2d6"}, {span{2, 16}, "2d8"}, {span{2, 20}, "2d10"}, {span{2, 24}, "2d12"},
		{span{2, 40}, "2d20"}, {span{3, 12}, "3d4"}, {span{3, 18}, "3d6"}, {span{3, 24}, "3d8"}, {span{3, 30}, "3d10"},
		{span{4, 24}, "4d6"}, {span{-4, 4}, "4dF"}, {span{11, 44}, "d44"}, {span{11, 66}, "d66"}, {span{11, 88}, "d88"},
		{span{111, 666}, "d666"},
	} {
		if usual.span == written {
			return []string{usual.name}
		}
	}
	return nil
}

// settle notes what is amiss with the rolls, and returns the die that weighs them.
func (f fit) settle(rs rolls, notes *notebook) (die, error) {
	all, isOpen := rs.written()
	for _, r := range rs {
		if r.low > r.high {
			return die{}, &Error{Cause: backwardRange, Line: r.line, Text: r.String()}
		}
	}
	if !f.isNamed && f.name != "" {
		notes.note(guessedDie, rs[0].line, f.name)
	} else if isOpen && f.name == "" {
		notes.note(openWithoutDie, rs[0].line, "")
	}
	d := f.die
	for _, r := range rs {
		if d.canMake(r.span) {
			continue
		}
		// A table with an open end expects modifiers, so its die is not in doubt.
		if !isOpen {
			notes.note(impossibleRoll, r.line, d.name)
			d = die{span: all}
			break
		}
		if d.count(r.span) == 0 {
			notes.note(needsModifier, r.line, d.name)
		}
	}
	rs.cover(d, func(cause Cause, line int, s span) { notes.note(cause, line, s.String()) })
	return d, nil
}
