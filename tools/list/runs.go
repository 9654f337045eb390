package list

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// cutRuns reads short items with commas between them. A run may be wrapped, and each of several has a label.
func cutRuns(p *passage) (c cut) {
	lines := p.lines
	if len(lines) > 1 && isTitleLike(lines[0].text) && !strings.ContainsAny(lines[0].text, runMarks) {
		if lastRune(lines[0].text) != ':' && len(splitRun(lines[1].text)) < longRun {
			return cut{}
		}
		c.notes.note(takenForTitle, lines[0].number, lines[0].text)
		lines = lines[1:]
	}
	count := 0
	for i, l := range lines {
		label, text := "", l.text
		if at := strings.IndexAny(text, ":："); at > 0 && !strings.ContainsAny(text[:at], runMarks) {
			label = trim(text[:at])
			_, text = nextRune(text[at:])
		}
		items := splitRun(text)
		isWrapped := i > 0 && label == "" && adjoins(lines, i) && strings.ContainsRune(",、;", lastRune(lines[i-1].text))
		wraps := i+1 < len(lines) && strings.ContainsRune(",、;", lastRune(text))
		if items == nil || !isWrapped && len(items) < longRun && (len(lines) > 1 && (!wraps || len(items) < 3) || !isShortRun(items, text)) {
			return cut{}
		}
		if count += len(items); count > MaxEntries {
			continue // a later line may yet show that this is no run
		}
		if i == 0 || label != "" {
			c.grids = append(c.grids, grid{title: label, roles: []Role{Text}})
			c.notes.note(commaRun, l.number, "")
		}
		g := &c.grids[len(c.grids)-1]
		g.rows = slices.Grow(g.rows, len(items))
		for j := range items {
			g.rows = append(g.rows, row{l.number, items[j : j+1 : j+1]})
		}
	}
	if count > MaxEntries {
		c = cut{fault: &Error{Cause: TooMany}}
	}
	c.worth = worthRun
	return c
}

const (
	runMarks = ",，、;；"
	// longRun is more items than a phrase such as "tall, dark, handsome" has.
	longRun = 5
)

// splitRun returns nil unless nearly every item is short.
func splitRun(text string) []string {
	const mostWords, mostCharacters = 4, 6
	if !strings.ContainsAny(text, runMarks) {
		return []string{text}
	}
	if strings.ContainsAny(text, "{}\t") || endsSentence(text) && strings.Contains(text, "，") {
		return nil
	}
	long := 0
	parts := strings.FieldsFuncSeq(strings.TrimRight(text, ".。"), func(r rune) bool { return strings.ContainsRune(runMarks, r) })
	items := slices.AppendSeq(make([]string, 0, strings.Count(text, ",")+1), parts)
	for i, item := range items {
		if item = trim(item); i == len(items)-1 {
			item, _ = cutAny(item, "and ", "or ", "& ")
		}
		if strings.Count(item, " ") >= mostWords || endsInChinese(item) && utf8.RuneCountInString(item) > mostCharacters {
			long++
		}
		if _, digits, _ := cutDigits(item); (longRun+1)*long > len(items) || digits == 3 && i > 0 && isDigit(lastRune(items[i-1])) || strings.Count(item, "(") != strings.Count(item, ")") {
			return nil
		}
		items[i] = trim(item)
	}
	return slices.DeleteFunc(items, func(item string) bool { return item == "" })
}

// isShortRun tells a few items from one entry such as "a tall, thin, pale man".
func isShortRun(items []string, text string) bool {
	isPhrase := func(item string) bool { return strings.Contains(item, " ") && startsInLowerCase(item) }
	return len(items) > 2 && !slices.ContainsFunc(items, isPhrase) || len(items) > 1 && strings.Contains(text, "、")
}
