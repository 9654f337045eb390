package list

import "strings"

func (r *reader) readMarkdown(s section) (lists []List, fits bool, err error) {
	isPiped := func(i int) bool { return i < len(s.lines) && strings.Contains(s.lines[i].text, "|") }
	continues := func(i int) bool { return isPiped(i) && s.adjoins(i) }
	done, inHeading := 0, findDie(s.heading)
	for i := 0; i < len(s.lines); i++ {
		if !isPiped(i) || !continues(i+1) || !isRule(s.lines[i+1].text) {
			continue
		}
		r.skip(s.lines[done:i])
		around := inHeading
		if i > done && !around.isNamed() {
			around = findDie(s.before(i))
		}
		header, body := pipedRow(s.lines[i]), i+2
		if continues(body) && header.isEmpty() && pipedRow(s.lines[body]).namesDie() {
			header, body = pipedRow(s.lines[body]), body+1
		}
		done = body
		for continues(done) {
			done++
		}
		t := newTable(header, done-body)
		for _, l := range s.lines[body:done] {
			t.add(pipedRow(l))
		}
		if lists, err = r.appendTable(lists, t, around); err != nil {
			return nil, true, err
		}
		fits, i = true, done-1
	}
	if fits {
		r.skip(s.lines[done:])
	}
	return lists, fits, nil
}

func (r *reader) skip(lines []line) {
	for _, l := range lines {
		r.note(skippedText, l.number, l.text)
	}
}

func isRule(text string) bool {
	return strings.Contains(text, "-") && strings.TrimFunc(text, func(r rune) bool { return isSpace(r) || strings.ContainsRune("|:-", r) }) == ""
}

func pipedRow(l line) row {
	text := strings.TrimPrefix(l.text, "|")
	cells := make([]string, 0, strings.Count(text, "|")+1)
	start := 0
	for i := 0; i <= len(text); i++ {
		if i == len(text) || text[i] == '|' && (i == 0 || text[i-1] != '\\') {
			cells = append(cells, trim(strings.ReplaceAll(text[start:i], `\|`, "|")))
			start = i + 1
		}
	}
	if len(cells) > 1 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1] // what follows the closing pipe
	}
	return row{line: l.number, cells: cells}
}

// namesDie tells a header such as "d20 | Name" from a row such as "1 | 2d6 wolves".
func (r row) namesDie() bool {
	_, startsWithRoll := parseRoll(r.cells[0])
	return !startsWithRoll && r.die().isNamed()
}
