package scenario

import (
	"iter"

	"github.com/archdemon/archdemon/tools/list"
)

// checkEnds makes sure that every entry can be written out. A list may refer to
// itself, as in "the ghost of {a creature}", so long as it has a way out.
func (c *compiler) checkEnds() {
	if c.findShortest(); c.budget.Err() != nil {
		return
	}
	visited := map[*table]*table{}
	for _, t := range c.reached {
		if t.least == 0 {
			c.reportEndless(t, visited)
			continue
		}
		for _, entry := range t.Entries {
			if t.leastWork(entry) > maxWork {
				c.report(t.fault(tooLong, entry.Line, ""))
				break
			}
		}
	}
	if len(visited) == 0 {
		c.checkNumbered()
	}
}

// findShortest goes one level of references deeper each round. It leaves least at 0
// in a table that has no way out.
func (c *compiler) findShortest() {
	for range maxDepth + 1 {
		better := map[*table]int{}
		for _, t := range c.reached {
			least := t.least
			for _, entry := range t.Entries {
				if !c.budget.Spend(entryEffort + pieceEffort/10*len(t.pieces[entry.Text])) {
					return
				}
				if work := t.leastWork(entry); work > 0 && (least == 0 || work < least) {
					least, better[t], t.shortest = work, work, entry
				}
			}
		}
		if len(better) == 0 {
			return
		}
		for t, least := range better {
			t.least = least
		}
	}
}

// leastWork is 0 for an entry that is not known to end, and stops counting past maxWork.
func (t *table) leastWork(entry list.Entry) int {
	work := max(1, len(entry.Text))
	for p := range t.links(entry) {
		if p.table.least == 0 {
			return 0
		}
		work += p.table.least
	}
	return min(work, maxWork+1)
}

// links yields an entry's references to tables.
func (t *table) links(entry list.Entry) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		for _, p := range t.pieces[entry.Text] {
			if p.reference != nil && p.table != nil && !yield(p) {
				return
			}
		}
	}
}

// reportEndless follows references to the loop itself, and reports it once, however
// many lists lead there. visited holds where the walk that met each table began.
func (c *compiler) reportEndless(start *table, visited map[*table]*table) {
	for t := start; visited[t] == nil; {
		visited[t] = start
		entry, next := t.Entries[0], piece{}
		for p := range t.links(entry) {
			if p.table.least == 0 {
				next = p
				break
			}
		}
		switch {
		case next.reference == nil:
			c.report(t.fault(tooDeep, entry.Line, ""))
		case visited[next.table] == start:
			c.report(t.fault(endlessLoop, entry.Line, next.text))
		default:
			t = next.table
		}
	}
}

// way is the first reference from one table to another, under one key or none.
type way struct {
	piece
	line int
}

// checkNumbered refuses a numbered pick that could hold itself, since that has no way out.
func (c *compiler) checkNumbered() {
	ways, checked := map[*table][]way{}, map[string]bool{"": true}
	for _, t := range c.reached {
		seen := map[reference]bool{}
		for _, entry := range t.Entries {
			for p := range t.links(entry) {
				if !seen[*p.reference] {
					seen[*p.reference], ways[t] = true, append(ways[t], way{p, entry.Line})
				}
			}
		}
	}
	for _, t := range c.reached {
		for _, w := range ways[t] {
			if !checked[w.key] {
				checked[w.key] = true
				c.findKey(w.key, w.table, ways, map[*table]bool{})
			}
		}
	}
}

func (c *compiler) findKey(key string, t *table, ways map[*table][]way, visited map[*table]bool) {
	if visited[t] = true; !c.budget.Spend(entryEffort + pieceEffort*len(ways[t])) {
		return
	}
	for _, w := range ways[t] {
		if w.key == key {
			c.report(t.fault(endlessLoop, w.line, w.text))
		} else if !visited[w.table] {
			c.findKey(key, w.table, ways, visited)
		}
	}
}
