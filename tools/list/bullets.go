package list

import (
	"encoding/json"
	"slices"
	"strings"
)

// This file cuts lists that have no rolls: bullets, and outlines such as YAML and Perchance write.

func cutBullet(text string) (entry string, found bool) {
	// Word and Google Docs paste the later ones.
	if mark, rest := nextRune(text); strings.ContainsRune("-*+•·●○◦▪\uF0B7", mark) && endsWord(rest) {
		return trim(rest), true
	}
	return text, false
}

func cutBullets(p *passage) (c cut) {
	lines := p.lines
	var starts []start
	hasText := false
	for i, l := range lines {
		if entry, found := cutBullet(l.text); found {
			if starts == nil {
				starts = make([]start, 0, min(len(lines)-i, MaxEntries))
			}
			starts, hasText = append(starts, start{lead{text: entry}, i}), hasText || entry != ""
		}
	}
	if !hasText {
		return cut{}
	}
	g := grid{above: lines[:starts[0].at], roles: []Role{Text}}
	rows, end := joinWrapped(lines, starts, nil, &c.notes)
	for i := range rows {
		rows[i].cells = rows[i].cells[1:]
	}
	c.notes.skip(g.above)
	c.notes.skip(lines[end:])
	g.rows = rows
	c.grids, c.worth = []grid{g}, worthBullets
	return c
}

// cutOutline reads labels that each have their entries below them: indented, or as bullets after a colon.
func cutOutline(p *passage) (c cut) {
	lines := p.lines
	isLabel := func(i int) bool {
		if _, isBullet := cutBullet(lines[i].text); isBullet || i+1 == len(lines) || !isTitleLike(lines[i].text) {
			return false
		}
		_, overBullet := cutBullet(lines[i+1].text)
		return len(indentation(lines[i+1])) > len(indentation(lines[i])) || overBullet && (lastRune(lines[i].text) == ':' || !adjoins(lines, i))
	}
	var label line
	var items []line
	entries, isYAML := 0, false
	endList := func() {
		if len(items) > 0 {
			c.grids = append(c.grids, oneColumn(strings.TrimRight(label.text, ":："), items))
		}
		entries, items = entries+len(items), items[:0]
	}
	for i, l := range lines {
		entry, isBullet := cutBullet(l.text)
		switch {
		case isYAMLPair(l.text) && strings.HasSuffix(l.text, "]") && strings.Contains(l.text, ": ["),
			isBullet && isYAMLPair(entry) && i+1 < len(lines) && isYAMLPair(lines[i+1].text) && len(indentation(lines[i+1])) > len(indentation(l)):
			return cut{fault: &Error{Cause: nestedYAML, Line: l.number, Text: l.text}, worth: worthBullets}
		case strings.HasPrefix(l.text, "//"), indentation(l) == "" && !isBullet && (strings.Contains(l.text, " = ") || isYAMLPair(l.text)):
			c.notes.note(skippedText, l.number, l.text)
		case isLabel(i):
			endList()
			label, isYAML = l, strings.HasSuffix(l.text, ":") && !strings.Contains(l.text, " ")
		case label.number == 0, !isBullet && len(indentation(l)) <= len(indentation(label)):
			return cut{}
		case !isBullet && len(items) > 0 && items[0].raw != items[0].text:
			return cut{} // a wrapped bullet
		default:
			if isYAML && isBullet {
				entry = unquoteYAML(entry)
			} else if !isBullet && strings.Contains(entry, "[") {
				c.notes.note(perchanceCode, l.number, entry)
			}
			if items == nil {
				items = make([]line, 0, len(lines)-i)
			}
			items = append(items, line{number: l.number, raw: l.text, text: entry})
		}
	}
	endList()
	hasBullets := slices.ContainsFunc(lines, func(l line) bool { _, found := cutBullet(l.text); return found })
	if len(c.grids) == 1 && (entries < 2 || hasBullets && !isYAML) || entries <= len(c.grids) && !hasBullets {
		return cut{}
	}
	if len(c.grids) > 0 {
		c.notes.note(outlined, c.grids[0].rows[0].line, c.grids[0].title)
	}
	c.worth = worthBullets
	return c
}

// isYAMLPair knows "name: Fog", whose key is one word in small letters.
func isYAMLPair(text string) bool {
	key, _, found := strings.Cut(text, ": ")
	return found && startsInLowerCase(key) && strings.TrimFunc(key, func(r rune) bool { return isWordRune(r) || r == '_' }) == ""
}

func unquoteYAML(entry string) string {
	var text string
	if strings.HasPrefix(entry, `"`) && json.Unmarshal([]byte(entry), &text) == nil {
		return trim(text)
	}
	if len(entry) > 1 && entry[0] == '\'' && entry[len(entry)-1] == '\'' {
		return trim(strings.ReplaceAll(entry[1:len(entry)-1], "''", "'"))
	}
	return entry
}
