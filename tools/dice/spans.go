package dice

import (
	"cmp"
	"slices"
)

// far stands for infinity among whole numbers. It is beyond any limit, and can be
// added to itself.
const far = 1 << 60

// span is the whole numbers from lo to hi.
type span struct{ lo, hi int64 }

func (s span) has(value int64) bool { return s.lo <= value && value <= s.hi }

func (s span) nearest(value int64) int64 { return min(max(value, s.lo), s.hi) }

// spans is a set of whole numbers, in ascending order. It describes a die's faces
// in a few steps, however many it has.
type spans []span

func (set spans) hull() span { return span{set[0].lo, set[len(set)-1].hi} }

func (set spans) within(limit span) (inside spans) {
	for _, s := range set {
		if s = (span{max(s.lo, limit.lo), min(s.hi, limit.hi)}); s.lo <= s.hi {
			inside = append(inside, s)
		}
	}
	return inside
}

func (set spans) without(gap span) spans {
	return append(set.within(span{-far, gap.lo - 1}), set.within(span{gap.hi + 1, far})...)
}

func (set spans) clamped(limit span) spans {
	moved := make(spans, len(set))
	for i, s := range set {
		moved[i] = span{limit.nearest(s.lo), limit.nearest(s.hi)}
	}
	return moved
}

// plus is every sum of one number from each set.
func (set spans) plus(other spans) spans {
	sums := make(spans, 0, len(set)*len(other))
	for _, a := range set {
		for _, b := range other {
			sums = append(sums, span{a.lo + b.lo, a.hi + b.hi})
		}
	}
	return union(sums)
}

func (set spans) shifted(by int64) spans { return set.plus(spans{{by, by}}) }

func union(sets ...spans) (merged spans) {
	all := slices.Concat(sets...)
	slices.SortFunc(all, func(a, b span) int { return cmp.Compare(a.lo, b.lo) })
	for _, s := range all {
		if last := len(merged) - 1; last >= 0 && s.lo <= merged[last].hi+1 {
			merged[last].hi = max(merged[last].hi, s.hi)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}

// landmarks picks members of the set, ascending: its ends, and one from each
// stretch that the thresholds divide it into.
func (set spans) landmarks(thresholds []int64) (picked []int64) {
	for _, s := range set {
		picked = append(picked, s.lo, s.hi)
		for _, t := range thresholds {
			picked = append(picked, s.nearest(t-1), s.nearest(t), s.nearest(t+1))
		}
	}
	slices.Sort(picked)
	return slices.Compact(picked)
}
