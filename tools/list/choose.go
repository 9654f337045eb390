package list

import "slices"

// This file tries each way to cut a section, and chooses by coverage.

// cut is one way to see some lines as grids.
type cut struct {
	grids []grid
	notes notebook
	// worth is what its marks alone speak for it, on the scale of coverage.
	worth float64
	// needs is the least coverage at which its rolls count.
	needs float64
	fault error
}

// What a cut is worth if its rolls cover their die less well than this, or it has none.
const (
	worthDeclared = 0.7  // a header names its rolls or weights
	worthNumbered = 0.65 // "1." and the like
	likelyRolls   = 0.6
	worthOpening  = 0.55 // a die is named, and the rolls start where it does
	worthBullets  = 0.5
	worthColumns  = 0.4 // each line has as many cells
	worthRun      = 0.3
)

// passage is some lines, with the work that several cutters share.
type passage struct {
	lines   []line
	heading heading
	starts  []start
	chains  []*chain
}

func newPassage(lines []line, h heading, wantSingle bool) *passage {
	starts := findStarts(lines, wantSingle)
	return &passage{lines, h, starts, findChains(lines, starts, h)}
}

// cutter returns no grids if the lines cannot be cut its way.
type cutter func(*passage) cut

// cutters are in order of preference, for cuts that are equally good.
func cutters() (ofRecords, ofLines []cutter) {
	for _, delimiter := range []string{"\t", ";", ",", "；", "，", "|", wideGap} {
		ofRecords = append(ofRecords, delimitedBy(delimiter))
	}
	return ofRecords, []cutter{cutAcross, cutDown, cutAtMarks, cutAtRolls, cutAtEnds, cutOutline, cutBullets, cutRuns}
}

// choice is a cut, as it reads.
type choice struct {
	readings []*reading
	notes    notebook
	score    float64
	fault    error
}

// choose reads a section's framed tables, and the lines around them.
func (r *reader) choose(s section) (readings []*reading, err error) {
	blocks := cutBlocks(s.lines)
	hasFrames := slices.ContainsFunc(blocks, func(b block) bool { return b.frame != nil })
	for _, b := range blocks {
		if b.frame != nil {
			for _, g := range b.frame.unstack(&r.notebook) {
				readings = append(readings, r.unfolded(r.interpret(g, s.heading, Ruling{})))
				if err := r.budget.Err(); err != nil {
					return nil, err
				}
			}
			r.hasMarked = true
			continue
		}
		best := r.bestCut(b.lines, s.heading)
		switch {
		case hasFrames && !slices.ContainsFunc(best.readings, func(t *reading) bool { return t.cover() == 1 && !t.onlyNumbersRows() }):
			r.skip(b.lines)
			r.noteRollLines(b.lines)
		case best.fault != nil:
			return nil, best.fault
		case best.readings == nil:
			s.lines = oneByOne(s.lines)
			readings = append(readings, r.plain(s))
		default:
			r.add(best.notes)
			readings, r.hasMarked = append(readings, best.readings...), true
		}
	}
	return readings, nil
}

func (r *reader) bestCut(lines []line, h heading) (best choice) {
	if best = r.bestOf(r.ofRecords, &passage{lines: lines, heading: h}, best); best.score == 1 {
		return best
	}
	return r.bestOf(r.ofLines, newPassage(oneByOne(lines), h, false), best)
}

func (r *reader) bestOf(cutters []cutter, p *passage, best choice) choice {
	for _, try := range cutters {
		if best.score == 1 {
			break
		}
		if c := try(p); c.grids != nil || c.fault != nil {
			if next := r.judge(c, p.heading); next.score > best.score {
				best = next
			}
		}
	}
	return best
}

func (r *reader) judge(c cut, h heading) choice {
	judged := choice{notes: c.notes, score: c.worth, fault: c.fault}
	for _, g := range c.grids {
		judged.readings = append(judged.readings, r.unfolded(r.interpret(g, h, Ruling{})))
		if err := r.budget.Err(); err != nil {
			return choice{score: 1, fault: err} // no other cut is tried
		}
	}
	judged.dropFootnotes()
	rows, covered := 0, 0.0
	for _, t := range judged.readings {
		cover := t.cover()
		switch {
		case t.has(Weights) && (t.isDeclared() || t.roles != nil):
			cover = 1
		case t.isDeclared():
			cover = max(cover, worthDeclared)
		case c.needs < 1 && t.namesItsDie() && t.pools[0].rolls[0].low <= t.pools[0].low:
			judged.score = max(judged.score, worthOpening)
		}
		rows, covered = rows+len(t.rows), covered+cover*float64(len(t.rows))
	}
	if cover := covered / float64(max(1, rows)); cover >= max(c.needs, likelyRolls) {
		judged.score = max(judged.score, cover)
	}
	return judged
}

// dropFootnotes skips the numbered lines that stand beside a table of real rolls, and cover no die.
func (c *choice) dropFootnotes() {
	isFootnotes := func(t *reading) bool {
		hasOwnDie := slices.ContainsFunc(t.above, func(l line) bool { return isTitleLike(l.text) && namesDie(l.text) })
		return t.roles != nil && t.onlyNumbersRows() && !hasOwnDie && (t.title == "" || !slices.Contains([]int{4, 6, 8, 10, 12, 20}, len(t.body)))
	}
	if len(c.readings) < 2 || !slices.ContainsFunc(c.readings, func(t *reading) bool { return t.pools != nil && !t.onlyNumbersRows() }) {
		return
	}
	c.readings = slices.DeleteFunc(c.readings, func(t *reading) bool {
		if !isFootnotes(t) {
			return false
		}
		for _, r := range t.rows {
			c.notes.note(skippedText, r.line, r.text())
		}
		return true
	})
}

// unfolded returns a better reading of a table whose cells each hold a roll and its text, if it is one.
func (r *reader) unfolded(t *reading) *reading {
	if t.pools != nil || t.has(Weights) || t.fault != nil {
		return t
	}
	if g, isSure := unfold(t.grid, t.hasHeader); g.rows != nil {
		if other := r.interpret(g, t.heading, Ruling{}); other.cover() == 1 && (isSure || other.namesItsDie()) {
			return other
		}
	}
	return t
}
