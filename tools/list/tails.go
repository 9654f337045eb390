package list

import "strings"

// cutAtEnds reads lines that end in their roll, or that start or end with their percentage.
func cutAtEnds(p *passage) (c cut) {
	lines := p.lines
	g, rows := grid{roles: []Role{Text, Rolls}}, 0
	for rows < len(lines) {
		if text, _ := cutTail(lines[len(lines)-1-rows].text); text == "" {
			break
		}
		rows++
	}
	if g.above = lines[:len(lines)-rows]; rows < 2 || len(g.above) > min(titleLines, rows) {
		return cut{}
	}
	shares, hasRange := column{cells: make([]cell, 0, rows)}, false
	g.rows = make([]row, 0, rows)
	for _, l := range lines[len(g.above):] {
		text, tail := cutTail(l.text)
		rolled, _ := parseRoll(tail)
		g.rows, hasRange = append(g.rows, row{l.number, []string{text, tail}}), hasRange || rolled.isRange()
		shares.cells, shares.Sample = append(shares.cells, cell{tail, l.number}), tail
	}
	namesDie := len(g.above) > 0 && highestNear(g.above, heading{}) != 0
	switch {
	case shares.holdsOnlyWeights() && shares.addsUpToAWhole():
		g.roles[1] = Weights
	case !hasRange && !namesDie, g.rows[0].cells[0] == g.rows[1].cells[0] && (!hasRange || !namesDie):
		return cut{} // "Room 1", "Room 2", or "Levels 1-4", "Levels 5-10"
	case !namesDie && highestNear(nil, p.heading) == 0:
		c.notes.note(guessedRolls, lines[len(g.above)].number, "")
	}
	g.title = noteTitles(g.above, &c.notes)
	c.grids, c.needs = []grid{g}, 1
	return c
}

// cutTail parts "Hare 1-4", "Hare (1-4)", "Hare ..... 60%" or "60% Hare".
func cutTail(whole string) (text, tail string) {
	if entry, isBullet := cutBullet(whole); isBullet {
		whole = entry
	}
	const padding = " \t.…:：-–—(（,，、;；"
	if share, rest, found := strings.Cut(whole, "%"); found && rest != "" && parseShare(share).isGiven {
		return trim(strings.TrimLeft(rest, padding)), share + "%"
	}
	if cutLead(whole, false).sureness >= aRange {
		return "", ""
	}
	previous := rune(0)
	for at, r := range whole {
		if len(whole)-at <= longestRoll && !isSpace(r) && (isSpace(previous) || strings.ContainsRune("(:.…", previous) || isChinese(previous)) {
			tail = strings.Trim(whole[at:], "()（）")
			if initial, _ := nextRune(tail); isDigit(initial) {
				if _, isRoll := parseRoll(tail); isRoll || parseShare(tail).isGiven {
					return trim(strings.TrimRight(whole[:at], padding)), tail
				}
			}
		}
		previous = r
	}
	return "", ""
}
