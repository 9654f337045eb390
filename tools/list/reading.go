package list

import (
	"cmp"
	"slices"
	"strings"
)

// titleLines is how far above a table its title, or its die, may stand.
const titleLines = 4

// reading is a grid whose columns have their roles, and whose rolls have their dice.
type reading struct {
	grid
	heading   heading
	hasHeader bool
	head      row
	body      []row
	columns   []column
	hints     dieHints
	ruledDie  []dieName
	pools     []*pool
	notes     notebook
	fault     error // reported only if this reading is chosen
}

// pool is the rolls that share a die.
type pool struct {
	rolls rolls
	first *column
	fit
}

func (r *reader) interpret(g grid, h heading, ruling Ruling) *reading {
	t := &reading{grid: g, heading: h, body: g.rows, hasHeader: g.startsWithHeader()}
	if !r.budget.Spend(g.effort() + cellEffort*len(h.dice)) {
		t.fault = r.budget.Err()
		return t
	}
	if ruling.HasHeader != nil {
		t.hasHeader = *ruling.HasHeader
	}
	if t.hasHeader {
		t.head, t.body = g.rows[0], g.rows[1:]
	}
	t.dropTotal()
	if t.fault = t.fillColumns(); len(t.columns) == 0 {
		return t
	}
	t.findHints()
	if ruling.Die != "" {
		name, _, rest := cutDieName(trim(ruling.Die))
		if name.terms == nil || rest != "" {
			t.fault = &Error{Cause: badDie, Text: ruling.Die}
		} else {
			t.ruledDie = []dieName{name}
		}
	}
	t.giveRoles(ruling.Roles, &r.dice)
	t.link(Rolls, func(c *column) *int { return &c.rollsAt })
	t.link(Weights, func(c *column) *int { return &c.weightsAt })
	t.poolRolls(&r.dice)
	if t.hasHeader && g.header == mayBeHeader && ruling.HasHeader == nil && !t.isDeclared() {
		t.notes.note(guessedHeader, t.head.line, "")
	}
	if t.ruledDie != nil && t.pools == nil {
		t.notes.note(dieWithoutRolls, g.rows[0].line, t.ruledDie[0].text)
	}
	return t
}

// dropTotal removes a last row that only sums the weights above it.
func (t *reading) dropTotal() {
	isLabel := func(text string) bool {
		return isAnyOf(strings.TrimRight(text, ":："), "total", "grand total", "合计", "总计")
	}
	if last := len(t.body) - 1; last >= 0 && t.head.headsWeights() && slices.ContainsFunc(t.body[last].cells, isLabel) {
		t.notes.note(skippedTotal, t.body[last].line, "")
		t.body = t.body[:last]
	}
}

func (t *reading) findHints() {
	var above []dieName
	for i, l := range slices.Backward(t.above[max(0, len(t.above)-titleLines):]) {
		if names := dieNames(l.text, l.number); i == min(len(t.above), titleLines)-1 || isTitleLike(l.text) {
			above = append(above, names...)
		} else {
			t.hints.far = append(t.hints.far, names...)
		}
	}
	// Right above rolls stands their header. Above a header stands text that may be about anything.
	if t.hasHeader {
		t.hints.near = slices.Concat(dieNames(t.head.text(), t.head.line), t.heading.dice, above)
	} else {
		t.hints.near = slices.Concat(above, t.heading.dice)
	}
}

func (t *reading) hintsFor(c *column) dieHints {
	if t.ruledDie != nil {
		return dieHints{near: t.ruledDie}
	}
	if own := dieNames(c.Name, t.head.line); own != nil {
		return dieHints{near: own, far: t.hints.near}
	}
	return t.hints
}

// link tells each column which column of a role weighs it. Side by side, each
// list's rolls or weights stand on the same side of it as the first list's.
func (t *reading) link(role Role, at func(*column) *int) {
	first := slices.IndexFunc(t.columns, func(c column) bool { return c.Role == role })
	if first < 0 {
		return
	}
	columns, current := slices.All(t.columns), first
	if slices.IndexFunc(t.columns, func(c column) bool { return c.Role == Text }) < first {
		columns = slices.Backward(t.columns)
		for place, c := range t.columns {
			if c.Role == role {
				current = place
			}
		}
	}
	for place, c := range columns {
		if c.Role == role {
			current = place
		}
		*at(&t.columns[place]) = current
	}
}

// poolRolls finds a die for each column of rolls. Those that serve lists of one name share theirs.
func (t *reading) poolRolls(bag *diceBag) {
	if !t.has(Rolls) {
		return
	}
	byName := map[string]*pool{}
	for _, c := range t.columns {
		if c.Role != Text || t.columns[c.rollsAt].pool != nil {
			continue
		}
		source := &t.columns[c.rollsAt]
		if source.pool = byName[c.Name]; source.pool == nil {
			source.pool = &pool{first: source, rolls: slices.Clip(source.rolls)}
			byName[c.Name], t.pools = source.pool, append(t.pools, source.pool)
		} else {
			source.pool.rolls = append(source.pool.rolls, source.rolls...)
		}
	}
	t.pools = slices.DeleteFunc(t.pools, func(p *pool) bool { return len(p.rolls) == 0 })
	for _, p := range t.pools {
		var err error
		p.rolls.sort()
		p.fit, err = bag.fit(p.rolls, t.hintsFor(p.first))
		t.fault = cmp.Or(t.fault, err)
	}
}

// cover is how well the rolls cover their dice, from 0 to 1.
func (t *reading) cover() (mean float64) {
	for _, p := range t.pools {
		mean += p.cover
	}
	return mean / float64(max(1, len(t.pools)))
}

func (t *reading) namesItsDie() bool { return len(t.pools) > 0 && t.pools[0].isNamed }

// isDeclared reports whether the header says which column is rolls or weights.
func (t *reading) isDeclared() bool {
	first, _ := t.head.filled()
	lead := t.head.cell(first)
	return isRollHeader(lead) && (namesDie(lead) || isAnyOf(lead, "roll")) || slices.ContainsFunc(t.columns, func(c column) bool {
		return c.Role == Weights && mayHeadWeights(c.Name) || c.Role == Rolls && (isRollHeader(c.Name) || namesDie(c.Name))
	})
}

// onlyNumbersRows reports whether the rolls are no more than the numbers of a numbered list.
func (t *reading) onlyNumbersRows() bool {
	return len(t.pools) == 1 && !t.pools[0].first.hasRanges() && (t.pools[0].name == "" || t.cover() < 1)
}
