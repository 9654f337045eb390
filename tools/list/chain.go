package list

import (
	"slices"
	"strings"
)

// This file finds the lines that start rows. A number opens a row only where it helps to
// cover the die, which tells "3 Wolves" from a wrapped line such as "40 left boots".

// start is a line that starts with something like a roll.
type start struct {
	lead
	at int // among the lines
}

func findStarts(lines []line, wantSingle bool) (starts []start) {
	dashes := 0
	for i, l := range lines {
		if found := cutLead(l.raw, wantSingle); found.sureness != notARoll {
			if starts == nil {
				starts = make([]start, 0, len(lines)-i)
			}
			// A ten-sided die shows its ten as 0.
			if found.span == (span{}) && len(starts) > 0 && starts[len(starts)-1].high == 9 && !isHeaderLine(lines[i-1].text) {
				found.roll = single(10)
			}
			if starts = append(starts, start{found, i}); found.low == -open {
				dashes++
			}
		}
	}
	// A table has one lowest roll. In "1- Fog" and "2- Rain" the dash is only a mark.
	for i, s := range starts {
		if s.low == -open && isDash(lastRune(s.written)) && dashes > 1 && i+1 < len(starts) && starts[i+1].low == -open ||
			s.low == -open && isDash(lastRune(s.written)) && i > 0 && starts[i-1].leadsTo(single(s.high)) {
			starts[i].roll, starts[i].written, starts[i].sureness = single(s.high), strings.TrimRightFunc(s.written, isDash), aMark
		}
	}
	return starts
}

// chain is the starts that are the rows of one table.
type chain struct {
	rows []start
	// highest is the most that a die named near it can roll, or 0.
	highest int
}

func (c *chain) last() start { return c.rows[len(c.rows)-1] }

func (c *chain) descends() bool { return len(c.rows) > 1 && c.rows[1].high < c.rows[0].low }

// takes reports whether a start is the chain's next row, given the start that comes after it.
func (c *chain) takes(s, next start) bool {
	last := c.last()
	isLed := next.sureness != notARoll && (s.leadsTo(next.roll) || c.descends() && next.leadsTo(s.roll))
	follows := last.leadsTo(s.roll) || s.leadsTo(last.roll) && (c.descends() || len(c.rows) == 1 && !isLed)
	fitsDie := s.low <= c.highest
	switch {
	case s.sureness == aMark:
		return true
	case s.sureness == aRange && last.sureness != aMark:
		// "2-5 wolves" may be wrapped from the row above, if the next row follows that one.
		return isLed || !startsInLowerCase(s.text) || !last.leadsTo(next.roll) || follows && next.sureness == anAmount
	case next.low == s.low && next.sureness > s.sureness:
		return false
	case !follows:
		// A row may be missing.
		return s.low > last.high && s.sureness >= min(last.sureness, aRange-1) && last.sureness != aMark && (isLed || s.high == c.highest)
	case isLed, fitsDie, s.sureness == aRange:
		return true
	}
	isAlike := s.sureness >= aNumber || startsInLowerCase(last.text) || !startsInLowerCase(s.text)
	return last.sureness != aMark && isAlike && (c.highest == 0 || last.high > c.highest)
}

// restartsAt reports whether a start is the first row of another table.
func (c *chain) restartsAt(s, next start) bool {
	first, last := c.rows[0], c.last()
	if c.descends() || len(c.rows) < 2 || last.low <= first.low {
		return false
	}
	isLed := next.sureness != notARoll && s.leadsTo(next.roll)
	if !isLed || s.low > max(first.low, 3) || s.low >= last.low {
		return false
	}
	return (s.sureness > anAmount || last.sureness == anAmount) && !last.leadsTo(next.roll) || s.low <= 1 && s.sureness >= last.sureness
}

// isTable is false for a few numbers among other lines, and for amounts such as "1 rat", "2 goblins".
func (c *chain) isTable(lines int) bool {
	surest, hasText := notARoll, c.last().at-c.rows[0].at >= len(c.rows) || c.last().at+1 < lines
	for _, s := range c.rows {
		surest, hasText = max(surest, s.sureness), hasText || s.text != ""
	}
	if len(c.rows) < min(2, lines) || !hasText {
		return false
	}
	return surest == aMark || len(c.rows) > 1 && (surest > anAmount || c.highest > 0)
}

func findChains(lines []line, starts []start, h heading) (chains []*chain) {
	var current *chain
	room := make([]start, 0, len(starts)) // for the rows of each chain in turn
	for i, s := range starts {
		var next start
		if i+1 < len(starts) {
			next = starts[i+1]
		}
		isAfterTitle := s.at > 0 && current != nil && s.at > current.last().at+1 && s.low <= current.last().low && isHeaderLine(lines[s.at-1].text)
		switch {
		case current == nil, isAfterTitle, current.restartsAt(s, next):
		case current.takes(s, next):
			current.rows = append(current.rows, s)
			continue
		case len(current.rows) > 1 || current.last().sureness >= aRange || current.last().closed().low <= 2 && s.low > current.last().low:
			continue
		}
		if current != nil {
			room = current.rows[len(current.rows):]
		}
		current = &chain{rows: append(room, s), highest: highestNear(lines[max(0, s.at-titleLines):s.at], h)}
		chains = append(chains, current)
	}
	return slices.DeleteFunc(chains, func(c *chain) bool { return !c.isTable(len(lines)) })
}

func highestNear(above []line, h heading) (highest int) {
	names := h.dice
	for i, l := range above {
		if i == len(above)-1 || isTitleLike(l.text) {
			if found := dieNames(l.text, 0); found != nil && cutLead(l.text, false).sureness == notARoll {
				names = found
			}
		}
	}
	if names == nil {
		return 0
	}
	for _, t := range names[0].terms {
		highest += min(t.count, maxSummedDice) * min(max(t.sides, 1), open/maxSummedDice/(maxSummedDice+1))
	}
	return highest
}
