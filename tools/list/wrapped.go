package list

import (
	"slices"
	"strings"
)

// This file gives the lines that have no mark to the rows that have one.

// joinWrapped makes a row of each start, with the lines that continue it. It returns where the last row ends.
func joinWrapped(lines []line, starts []start, above []line, notes *notebook) (rows []row, end int) {
	rows, cells := make([]row, len(starts)), make([]string, 2*len(starts))
	for i, s := range starts {
		next, isLast := len(lines), i+1 == len(starts)
		if !isLast {
			next = starts[i+1].at
		}
		var joined strings.Builder
		text := s.text
		for end = s.at + 1; end < next; end++ {
			l := lines[end]
			// After a page break a book prints its header again, and under a table its footnotes.
			isHeader := slices.ContainsFunc(above[max(0, len(above)-2):], func(a line) bool { return a.text == l.text })
			if text != "" && (!adjoins(lines, end) || isHeader || isLast && s.written != "" && isFootnote(l.text)) {
				break
			}
			if text != "" || s.written == "" {
				notes.note(continuedEntry, l.number, l.text)
			}
			if joined.Len() == 0 {
				joined.WriteString(text)
			}
			joined.WriteString(gapAfter(text) + l.text)
			text = joined.String()
		}
		if !isLast {
			notes.skip(lines[end:next])
		}
		cells[2*i], cells[2*i+1] = s.written, text
		rows[i] = row{lines[s.at].number, cells[2*i : 2*i+2 : 2*i+2]}
	}
	return rows, end
}

// gapAfter is what goes between a line and the one that continues it.
func gapAfter(text string) string {
	if end := lastRune(text); text == "" || end == '-' || end == '‐' || endsInChinese(text) {
		return ""
	}
	return " "
}

func isFootnote(text string) bool {
	_, found := cutAny(text, "*", "†", "‡", "※", "note:", "notes:", "注：")
	return found
}

// cellsByLine reads a table that was copied a cell to a line, if it has several columns
// of text, or came out column by column. For any other it returns nil.
func cellsByLine(lines []line, starts []start, above []line) (rows []row) {
	if len(starts) < 2 || slices.ContainsFunc(starts, func(s start) bool { return s.text != "" }) {
		return nil
	}
	width, after := starts[1].at-starts[0].at, lines[starts[len(starts)-1].at+1:]
	for i, s := range starts {
		if s.at != starts[0].at+i*width {
			return nil
		}
	}
	switch {
	case width == 1 && (len(after) == len(starts) || len(after) == len(starts)+1 && len(above) > 0):
		for i, l := range after[len(after)-len(starts):] {
			rows = append(rows, row{l.number, []string{starts[i].written, l.text}})
		}
	case width > 2 && len(after) == width-1 && len(above) >= width && isRollHeader(above[len(above)-width].text):
		for _, s := range starts {
			r := row{line: lines[s.at].number}
			for _, l := range lines[s.at : s.at+width] {
				r.cells = append(r.cells, l.text)
			}
			rows = append(rows, r)
		}
	}
	return rows
}
