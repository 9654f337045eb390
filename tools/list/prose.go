package list

import (
	"slices"
	"strings"
)

// paragraphs is a section that reads as prose, and the table that it made.
type paragraphs struct {
	table int
	lines []line
}

// isProse tells paragraphs from a list whose entries are sentences, one under another.
func (s section) isProse() bool {
	const fewLines, manyWords, longLine = 3, 8, 120
	if strings.HasPrefix(s.heading.text, "_") || s.heading.dice != nil && len(s.lines) > 1 {
		return false
	}
	stacked, wrapped, long := 0, 0, 0
	for i, l := range s.lines {
		isEnded := endsSentence(l.text) || lastRune(l.text) == ':'
		isFull := strings.Count(l.text, " ") >= manyWords || endsInChinese(l.text) && len(l.text) >= longLine/2
		switch goesOn := i+1 < len(s.lines) && adjoins(s.lines, i+1); {
		case strings.Contains(l.text, "{"), !isEnded && !isFull && (!s.isIntroduction || s.heading.level == 0 && len(s.lines) > 1 || goesOn || i == 0 && len(s.lines) > 1):
			return false
		case goesOn && isEnded:
			stacked++
		case goesOn:
			wrapped++
		case !isEnded && !s.isIntroduction:
			return false
		}
		if len(l.text) >= longLine {
			long++
		}
	}
	if last := s.lines[len(s.lines)-1].text; wrapped > 0 {
		return wrapped >= stacked && (endsSentence(last) || lastRune(last) == ':')
	}
	if s.isIntroduction {
		return len(s.lines) <= fewLines || stacked == 0
	}
	return stacked == 0 && (len(s.lines) < fewLines || 2*long >= len(s.lines))
}

// dropProse skips the paragraphs of a file that has tables or marked lists, unless an entry refers to them.
func (r *reader) dropProse(file string) {
	if !r.hasMarked || r.prose == nil {
		return
	}
	referred := map[string]bool{}
	for _, piece := range strings.Split(strings.ToLower(file), "{")[1:] {
		if end := strings.IndexAny(piece, "}#\n"); end >= 0 {
			bare, _ := cutAny(trim(piece[:end]), "a ", "an ")
			referred[bare] = true
		}
	}
	for _, p := range r.prose {
		if table := &r.tables[p.table]; !referred[strings.ToLower(table.Name)] {
			r.skip(p.lines)
			table.ID = ""
		}
	}
	r.tables = slices.DeleteFunc(r.tables, func(t Table) bool { return t.ID == "" })
}
