package list

import (
	"slices"
	"strings"
)

// This file cuts lines that start with a roll, and the titles above them.

// cutAtMarks takes "2 - 3 goblins" for the roll 2, and not for the range 2–3.
func cutAtMarks(p *passage) cut {
	if !slices.ContainsFunc(p.starts, func(s start) bool { return s.isEither }) {
		return cut{}
	}
	c := cutAtRolls(newPassage(p.lines, p.heading, true))
	if !slices.ContainsFunc(p.starts, func(s start) bool { return !s.isEither && s.sureness == aMark }) {
		c.worth, c.needs = 0, 1 // no line has that mark for sure
	}
	return c
}

// cutAtRolls makes a table of each chain.
func cutAtRolls(p *passage) (c cut) {
	lines, chains := p.lines, p.chains
	done, rows := 0, 0
	for i, ch := range chains {
		end := len(lines)
		if i+1 < len(chains) {
			end = titleStart(lines, ch.last(), chains[i+1].rows[0].at)
		}
		above := lines[done:ch.rows[0].at]
		g := grid{above: above, roles: []Role{Rolls, Text}}
		if g.rows = cellsByLine(lines[:end], ch.rows, above); g.rows == nil {
			g.rows, end = joinWrapped(lines[:end], ch.rows, above, &c.notes)
		} else {
			g.roles = nil
		}
		g.title = noteTitles(above, &c.notes)
		surest := slices.MaxFunc(ch.rows, func(a, b start) int { return int(a.sureness - b.sureness) })
		if surest.sureness == aMark || strings.Contains(lines[surest.at].text, "\t") {
			c.worth = worthNumbered
		} else if ch.highest == 0 {
			c.notes.note(guessedRolls, lines[ch.rows[0].at].number, "")
			if ch.rows[0].low > 1 && startsInLowerCase(ch.rows[0].text) {
				c.needs = 1 // "2-3 goblins" over "1-4 wolves"
			}
		}
		c.grids, done, rows = append(c.grids, g), end, rows+len(ch.rows)
	}
	// Two numbers in a long list of other lines are chance.
	const mostLinesToARow = 8
	if c.grids == nil || c.worth == 0 && chains[0].highest == 0 && len(lines) > mostLinesToARow*rows {
		return cut{}
	}
	c.notes.skip(lines[done:])
	return c
}

// titleStart finds where the lines between two tables stop being the first one's last row.
func titleStart(lines []line, last start, next int) int {
	from := last.at + 1
	if last.text == "" {
		from = min(from+1, next)
	}
	for at := from; at < next; at++ {
		if l := lines[at]; !adjoins(lines, at) || isHeaderLine(l.text) || next-at <= 2 && isTitleLike(l.text) && !startsInLowerCase(l.text) {
			return at
		}
	}
	return next
}

// isTitleLike is true of a few words that are no sentence.
func isTitleLike(text string) bool {
	const longest = 80
	return len(text) <= longest && !endsSentence(text)
}

// isHeaderLine knows "d20 Name", "Roll Name" and "Names (d20)".
func isHeaderLine(text string) bool {
	if !isTitleLike(text) {
		return false
	}
	first, rest := text, ""
	if at := strings.IndexFunc(text, isSpace); at > 0 {
		first, rest = text[:at], text[at:]
	}
	return isRollHeader(first) && !startsInLowerCase(trim(rest)) || strings.ContainsRune("):", lastRune(text)) && namesDie(text) && !startsInLowerCase(text)
}

// noteTitles says what became of the lines above a table, and returns its title.
func noteTitles(above []line, notes *notebook) (title string) {
	for i, l := range above {
		if len(above)-i > titleLines || !isTitleLike(l.text) || strings.HasPrefix(l.text, "sep=") {
			notes.note(skippedText, l.number, l.text)
			continue
		}
		notes.note(takenForTitle, l.number, l.text)
		if title == "" || isRollHeader(title) {
			title = strings.TrimRight(l.text, ":：")
		}
	}
	return title
}
