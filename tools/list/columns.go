package list

import (
	"slices"
	"strings"
)

// This file gives each column of a table its part: weights, rolls or entries.

type weightColumn struct {
	column
	values []float64
}

type rollColumn struct {
	column
	span roll
	die  namedDie
}

// source is a column of entries, with the columns that weigh it. Either may be nil.
type source struct {
	column
	weights *weightColumn
	rolls   *rollColumn
}

// appendTable adds a table's lists. around is the die that its heading, or else the line above it, names.
func (r *reader) appendTable(lists []List, t *table, around namedDie) ([]List, error) {
	if t.fault != nil {
		return nil, t.fault
	}
	for _, line := range t.repeats {
		r.note(skippedText, line, strings.Join(t.header.cells[:2], " "))
	}
	t.columns = slices.DeleteFunc(t.columns, func(c column) bool { return c.header == "" && len(c.cells) == 0 })
	weights, err := r.readWeights(t)
	if err != nil {
		return nil, err
	}
	if inHeader := t.header.die(); inHeader.isNamed() {
		around = inHeader
	}
	groups := groupByHeader(r.findSources(t, weights, around))
	if len(groups) > len(weights) && len(weights) > 0 {
		r.note(sharedWeights, t.header.line, "")
	}
	for _, group := range groups {
		entries, err := r.readSources(group)
		if err != nil {
			return nil, err
		}
		lists = appendList(lists, group[0].header, entries)
	}
	return lists, nil
}

// readWeights returns the weight columns by their places.
func (r *reader) readWeights(t *table) (map[int]*weightColumn, error) {
	places := t.weightColumns()
	if len(places) > 0 && t.dropTotal() {
		r.note(skippedTotal, t.last.line, "")
	}
	columns := make(map[int]*weightColumn, len(places))
	for _, place := range places {
		c := t.columns[place]
		if isCountHeader(c.header) {
			r.note(countAsWeight, t.header.line, c.header)
		}
		values := make([]float64, len(c.cells))
		for i, w := range c.weights() {
			if !w.isGiven {
				return nil, &Error{Cause: badWeight, Line: c.cells[i].line, Text: c.cells[i].text}
			}
			r.noteDoubt(w, c.cells[i].line, c.cells[i].text)
			values[i] = w.value
		}
		columns[place] = &weightColumn{c, values}
	}
	return columns, nil
}

func (r *reader) findSources(t *table, weights map[int]*weightColumn, around namedDie) (sources []source) {
	var rolls *rollColumn
	var weightsBefore *weightColumn
	// Side by side, each list's weights stand on the same side of it as the first's.
	weightsLead, weighed := false, 0
	for place, c := range t.columns {
		if w := weights[place]; w != nil {
			weightsBefore, weightsLead = w, weightsLead || len(sources) == 0
			for ; !weightsLead && weighed < len(sources); weighed++ {
				sources[weighed].weights = w
			}
			continue
		}
		span, mostlyRolls := c.rolls()
		inHeader := findDie(line{number: t.header.line, text: c.header})
		isLast := place == len(t.columns)-1 || len(t.columns) == len(weights)+1
		switch {
		case len(c.cells) == 0:
		case !mostlyRolls || isLast:
			// Spreadsheets turn 1-2 into a date.
			if !isLast && isRollHeader(c.header) {
				r.note(rollsAsText, c.cells[0].line, c.header)
			}
			sources = append(sources, source{column: c, weights: weightsBefore, rolls: rolls})
		case inHeader.isNamed():
			rolls = &rollColumn{c, span, inHeader}
		case c.header == t.columns[0].header || isRollHeader(c.header):
			rolls = &rollColumn{c, span, around}
		default:
			r.note(skippedColumn, t.header.line, c.header)
		}
	}
	return sources
}

func groupByHeader(sources []source) (groups [][]source) {
	places := map[string]int{}
	for _, s := range sources {
		if place, seen := places[s.header]; seen {
			groups[place] = append(groups[place], s)
		} else {
			places[s.header] = len(groups)
			groups = append(groups, []source{s})
		}
	}
	return groups
}

// readSources makes one list of columns that share a header.
func (r *reader) readSources(group []source) ([]Entry, error) {
	size := 0
	var rolls *rollColumn
	var span roll
	for _, s := range group {
		if size += len(s.cells); s.rolls == nil {
			continue
		}
		if rolls == nil {
			rolls, span = s.rolls, s.rolls.span
		}
		span = span.widenedTo(s.rolls.span)
	}
	if r.entries+size > MaxEntries {
		return nil, &Error{Cause: TooMany}
	}
	items := make([]item, 0, size)
	for _, s := range group {
		for _, c := range s.cells {
			it, err := r.readCell(s, c)
			if err != nil {
				return nil, err
			}
			items = append(items, it)
		}
	}
	if rolls == nil {
		return r.weigh(items, namedDie{})
	}
	return r.weigh(items, r.orGuess(rolls.die, span, rolls.cells[0].line))
}

func (r *reader) readCell(s source, c cell) (item, error) {
	it := item{text: c.text, line: c.line}
	if s.weights != nil {
		if place, found := s.weights.find(c.line); found {
			it.weight, it.hasWeight = s.weights.values[place], true
		} else {
			r.note(missingWeight, c.line, c.text)
		}
	}
	if s.rolls == nil {
		return it, nil
	}
	place, found := s.rolls.find(c.line)
	if !found {
		r.note(missingRoll, c.line, c.text)
	} else if it.roll, it.hasRoll = parseRoll(s.rolls.cells[place].text); !it.hasRoll {
		return it, &Error{Cause: badRoll, Line: c.line, Text: s.rolls.cells[place].text}
	}
	return it, nil
}
