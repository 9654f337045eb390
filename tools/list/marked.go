package list

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file reads the forms in which a roll or a bullet starts each entry.

// A marker returns the item that the i-th line of a section starts, if it starts one.
type marker func(i int) (item, bool)

func (r *reader) readNumbered(s section) ([]List, bool, error) {
	marked, anySure, first := 0, false, 0
	for i, l := range s.lines {
		if _, found, sure := cutNumbered(l); found {
			if marked++; marked == 1 {
				first = i
			}
			anySure = anySure || sure
		}
	}
	if !anySure || marked < min(2, len(s.lines)) {
		return nil, false, nil
	}
	lists, err := r.readMarked(s, marked, findDie(s.before(first), s.heading), func(i int) (item, bool) {
		it, found, _ := cutNumbered(s.lines[i])
		return it, found
	})
	return lists, true, err
}

// cutNumbered reads a line such as "1. Fog". It is not sure of "6 – 9 Fog", which
// may be a bare range, nor of a number with only a tab after it.
func cutNumbered(l line) (it item, found, sure bool) {
	text := trimLeft(l.raw)
	longest, rest, found := cutRoll(text)
	if !found {
		return item{}, false, false
	}
	if entry, marked := cutMarker(rest); marked {
		return item{text: entry, roll: longest, hasRoll: true}, true, trim(rest) != ""
	}
	single, afterSingle, _ := cutSingle(text)
	entry, marked := cutMarker(afterSingle)
	return item{text: entry, roll: single, hasRoll: true}, marked, !endsWord(rest)
}

func (r *reader) readBareRolls(s section) ([]List, bool, error) {
	inHeading := findDie(s.heading)
	for first, l := range s.lines {
		if _, _, found := cutRoll(l.text); !found {
			continue
		}
		d := findDie(s.before(first))
		if !d.isNamed() {
			d = inHeading
		}
		if it, found := cutBareRoll(l, d.die); found && it.roll.low == d.lowest() {
			return r.readBareRollsFrom(s, first, d)
		}
	}
	return nil, false, nil
}

func (r *reader) readBareRollsFrom(s section, first int, d namedDie) ([]List, bool, error) {
	marked, isRoll, hasText := 0, make([]bool, len(s.lines)), false
	var last roll
	for i := first; i < len(s.lines); i++ {
		it, found := cutBareRoll(s.lines[i], d.die)
		// Past a range that the die cannot make, its limits no longer say what is next.
		isNext := it.roll.low == d.next(last.high) && (d.canMake(it.roll.low) || !d.canMake(last.high))
		if isRoll[i] = found && (i == first || it.roll.isRange() || isNext); isRoll[i] {
			marked, last = marked+1, it.roll
		}
		hasText = hasText || !found || it.text != ""
	}
	if marked < 2 || !hasText {
		return nil, false, nil
	}
	if !d.isNamed() {
		r.note(guessedRolls, s.lines[first].number, "")
	}
	lists, err := r.readMarked(s, marked, d, func(i int) (item, bool) {
		it, _ := cutBareRoll(s.lines[i], d.die)
		return it, isRoll[i]
	})
	return lists, true, err
}

func cutBareRoll(l line, d die) (item, bool) {
	rolled, rest, found := cutRoll(l.text)
	entry := trim(rest)
	initial, _ := utf8.DecodeRuneInString(entry)
	isAmount := !d.isNamed() && !rolled.isRange() && unicode.IsLower(initial)
	return item{text: entry, roll: rolled, hasRoll: true}, found && endsWord(rest) && !isAmount
}

func (r *reader) readBullets(s section) ([]List, bool, error) {
	marked, anyText := 0, false
	for _, l := range s.lines {
		if it, found := cutBullet(l); found {
			marked, anyText = marked+1, anyText || it.text != ""
		}
	}
	if !anyText {
		return nil, false, nil
	}
	lists, err := r.readMarked(s, marked, namedDie{}, func(i int) (item, bool) { return cutBullet(s.lines[i]) })
	return lists, true, err
}

func cutBullet(l line) (item, bool) {
	// Word and Google Docs paste the later ones.
	if mark, rest := nextRune(l.text); strings.ContainsRune("-*+•·●○◦▪\uF0B7", mark) && endsWord(rest) {
		return item{text: trim(rest)}, true
	}
	return item{}, false
}

// readMarked makes an entry of each marked line, with the lines that continue it.
func (r *reader) readMarked(s section, marked int, d namedDie, mark marker) ([]List, error) {
	if marked > 2*MaxEntries {
		return nil, &Error{Cause: TooMany}
	}
	items := make([]item, 0, marked)
	var joined strings.Builder
	isOpen := false
	for i, l := range s.lines {
		if it, found := mark(i); found {
			it.line, isOpen = l.number, true
			items = append(items, it)
			joined.Reset()
			continue
		}
		if isOpen = isOpen && (s.adjoins(i) || items[len(items)-1].text == ""); !isOpen {
			r.note(skippedText, l.number, l.text)
			continue
		}
		r.note(continuedEntry, l.number, l.text)
		above := &items[len(items)-1]
		if joined.Len() == 0 {
			joined.WriteString(above.text)
		}
		if end, _ := utf8.DecodeLastRuneInString(above.text); above.text != "" && end != '-' && end != '‐' && !isChinese(end) {
			joined.WriteByte(' ')
		}
		joined.WriteString(l.text)
		above.text = joined.String()
	}
	span := items[0].roll
	for _, it := range items {
		span = span.widenedTo(it.roll)
	}
	entries, err := r.weigh(items, r.orGuess(d, span, items[0].line))
	return appendList(nil, "", entries), err
}
