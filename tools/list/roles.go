package list

import (
	"cmp"
	"slices"
	"strings"
)

// This file gives each column of a grid its role.

func isWeightHeader(text string) bool { return isAnyOf(text, "weight", "权重") }

func isCountHeader(text string) bool { return isAnyOf(text, "count", "frequency", "weights", "freq") }

func isChanceHeader(text string) bool {
	word := strings.Trim(text, "%％()（） ")
	return text != "" && isAnyOf(word, "", "chance", "probability", "odds", "percent", "percentage", "概率", "几率", "机率")
}

func mayHeadWeights(text string) bool {
	return isWeightHeader(text) || isCountHeader(text) || isChanceHeader(text)
}

// startsWithHeader takes the first row for a header, unless it has a number where the rows below have theirs.
func (g grid) startsWithHeader() bool {
	if g.header == noHeader || len(g.rows) < 2 || g.rows[0].headsRolls(g.rows[1]) {
		return g.header != noHeader
	}
	for place, cell := range g.rows[0].cells {
		first, isRoll := parseRoll(cell)
		second, overRoll := parseRoll(g.rows[1].cell(place))
		isNumber := isRoll || parseShare(cell).isGiven
		if g.header == markedHeader && place == 0 && isRoll && overRoll && first.leadsTo(second) ||
			g.header == mayBeHeader && isNumber && !g.rows[0].headsWeights() {
			return false
		}
	}
	return true
}

// giveRoles goes from the surest signs to the weakest. Each step sees only the columns that have no role yet.
func (t *reading) giveRoles(ruled map[int]Role, bag *diceBag) {
	for place := range t.columns {
		c := &t.columns[place]
		if place < len(t.roles) {
			c.Role = t.roles[place]
		}
		if role := ruled[place]; slices.Contains([]Role{Rolls, Weights, Text, Detail, Unused}, role) {
			c.Role, c.isRuled = role, true
		}
		if len(c.cells) > 0 {
			c.Sample = c.cells[0].text
		} else if c.Name == "" {
			c.Role = Unused
		}
		if c.Role == "" || c.Role == Rolls {
			c.findRolls()
		}
	}
	cover := func(c *column) float64 {
		f, _ := bag.fit(c.rolls, t.hintsFor(c))
		return f.cover
	}
	t.give(Text, func(c *column) bool { return !c.isMostlyRolls() && !mayHeadWeights(c.Name) && !c.holdsOnlyWeights() })
	first := slices.IndexFunc(t.columns, func(c column) bool { return c.Role != Unused })
	t.give(Rolls, func(c *column) bool {
		return c.isMostlyRolls() && (isRollHeader(c.Name) || isChanceHeader(c.Name) && c.hasRanges() ||
			namesDie(c.Name) && (c.Name == t.columns[first].Name || cover(c) > 0.5))
	})
	t.giveWeights()
	if leader := max(first, 0); !t.has(Rolls) && t.columns[leader].Role == "" && t.columns[leader].isMostlyRolls() {
		// The halves of a table have the same header, or none, and then rolls that carry on.
		lead, last := &t.columns[leader], &t.columns[len(t.columns)-1]
		t.give(Rolls, func(c *column) bool {
			return c == lead || c != last && c.Name == lead.Name && c.isMostlyRolls() && (c.Name != "" || lead.rolls.joins(c.rolls))
		})
	}
	if !t.has(Rolls) && !t.has(Weights) {
		t.giveFirst(Rolls, func(c *column) bool {
			return c.isMostlyRolls() && (c.hasRanges() || t.hints.near != nil) && cover(c) == 1
		})
		// A table may have rolls for day and for night. The reader can choose the others.
		if t.has(Rolls) && t.has(Text) {
			t.give(Detail, func(c *column) bool {
				areRolls := c.isMostlyRolls() && c.hasRanges() && cover(c) == 1
				if areRolls {
					t.notes.note(otherRolls, t.rows[0].line, cmp.Or(c.Name, c.Sample))
				}
				return areRolls
			})
		}
	}
	t.giveTheRest()
}

// joins reports whether other rolls carry on from these, take turns with them, or are the same again.
func (rs rolls) joins(other rolls) bool {
	first := roll{span: other[0].span}
	return roll{span: rs[len(rs)-1].span}.leadsTo(first) || roll{span: rs[0].span}.leadsTo(first) ||
		len(other) > 1 && (rs[0].low == first.low || first.low > rs[len(rs)-1].high) && first.leadsTo(roll{span: other[1].span})
}

func (t *reading) giveWeights() {
	hasRolls := t.has(Rolls)
	// Beside rolls, a weight of "2 lb" is a thing's own.
	t.give(Weights, func(c *column) bool {
		return isWeightHeader(c.Name) && (!hasRolls || slices.ContainsFunc(c.cells, func(c cell) bool { return parseShare(c.text).isGiven }))
	})
	if t.has(Weights) {
		return
	}
	t.give(Weights, func(c *column) bool {
		isCount := isCountHeader(c.Name) && c.holdsOnlyWeights()
		if isCount {
			t.notes.note(countAsWeight, t.head.line, c.Name)
		}
		return isCount || !hasRolls && isChanceHeader(c.Name) && c.holdsOnlyWeights()
	})
	if hasRolls || t.has(Weights) || !t.has(Text) {
		return
	}
	t.giveFirst(Weights, func(c *column) bool {
		isGuess := c.holdsOnlyWeights() && !c.countsRows() &&
			(c.addsUpToAWhole() || !t.hasHeader && len(t.columns) == 2 && c == &t.columns[1] && t.hints.near == nil)
		if isGuess {
			t.notes.note(numbersAsWeights, c.cells[0].line, c.Sample)
		}
		return isGuess
	})
}

// giveTheRest settles the columns of numbers that are neither rolls nor weights.
func (t *reading) giveTheRest() {
	if t.has(Text) && !t.has(Rolls) {
		// In a short table, 1, 2 and 3 may be anything.
		const longEnough = 5
		t.give(Unused, func(c *column) bool {
			return c.countsRows() && (len(c.cells) >= longEnough || isAnyOf(c.Name, "", "#", "id", "no", "no.", "index", "row", "rank", "序号", "编号"))
		})
	}
	last, hasRolls := &t.columns[len(t.columns)-1], t.has(Rolls)
	t.give(Text, func(c *column) bool {
		if isChanceHeader(c.Name) && !hasRolls && len(c.cells) > 0 {
			t.notes.note(chancesAsText, t.head.line, c.Name)
		}
		return !c.isMostlyRolls() && !c.holdsOnlyWeights() || !isChanceHeader(c.Name) && (c == last || !c.isMostlyRolls())
	})
	// Numbers are the entries where there is nothing else.
	for place, hasText := len(t.columns)-1, t.has(Text); place >= 0 && !hasText; place-- {
		if c := &t.columns[place]; !c.isRuled && (c.Role == "" || c.Role == Rolls && t.roles == nil) {
			c.Role, hasText = Text, true
		}
	}
	t.give(Detail, func(c *column) bool {
		t.notes.note(skippedColumn, t.rows[0].line, cmp.Or(c.Name, c.Sample))
		return true
	})
	for place, c := range t.columns[:len(t.columns)-1] {
		// Spreadsheets turn 1-2 into a date.
		if c.Role == Text && !c.isRuled && len(c.cells) > 0 && isRollHeader(t.head.cell(place)) {
			t.notes.note(rollsAsText, c.cells[0].line, c.Name)
		}
	}
}

func (t *reading) has(role Role) bool {
	return slices.ContainsFunc(t.columns, func(c column) bool { return c.Role == role })
}

func (t *reading) give(role Role, fits func(*column) bool) {
	for place := range t.columns {
		if c := &t.columns[place]; c.Role == "" && fits(c) {
			c.Role = role
		}
	}
}

func (t *reading) giveFirst(role Role, fits func(*column) bool) {
	given := false
	t.give(role, func(c *column) bool {
		if given {
			return false
		}
		given = fits(c)
		return given
	})
}
