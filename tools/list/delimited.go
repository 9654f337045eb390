package list

import (
	"slices"
	"strings"
)

// headerLines is how far down a header may stand, below a title.
const headerLines = 5

func (r *reader) readDelimited(s section) ([]List, bool, error) {
	for at := range min(headerLines, len(s.lines)) {
		header, delimiter := splitHeader(s.lines[at])
		if !header.startsWithRollHeader() && !slices.ContainsFunc(header.cells, mayHeadWeights) {
			continue
		}
		t, short := readRows(header, s.lines[at+1:], delimiter)
		if t != nil && (header.startsWithRollHeader() || len(t.weightColumns()) > 0) {
			return r.readDelimitedTable(s, at, t, short)
		}
	}
	if header, _ := splitRow(s.lines[:1], "\t", nil); mayBeTabbedHeader(s, header) {
		if t, short := readRows(header, s.lines[1:], "\t"); t != nil {
			r.note(guessedHeader, header.line, "")
			return r.readDelimitedTable(s, 0, t, short)
		}
	}
	return nil, false, nil
}

func (r *reader) readDelimitedTable(s section, at int, t *table, short []line) ([]List, bool, error) {
	r.skip(s.lines[:at])
	for _, l := range short {
		r.note(shortRow, l.number, l.text)
	}
	lists, err := r.appendTable(nil, t, findDie(s.heading, s.before(at)))
	return lists, true, err
}

// splitHeader splits a line at the first kind of delimiter that it holds, if any.
func splitHeader(l line) (header row, delimiter string) {
	for _, delimiter := range []string{"\t", ";", ",", "；", "，"} {
		if !strings.Contains(l.text, delimiter) {
			continue
		}
		if header, _ := splitRow([]line{l}, delimiter, nil); len(header.cells) > 1 {
			return header, delimiter
		}
	}
	return row{}, ""
}

func (r row) startsWithRollHeader() bool {
	first := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })
	return first >= 0 && isRollHeader(r.cells[first])
}

// mayBeTabbedHeader is false for a row of data, for lines that are only indented,
// and for a list from Word, which has a tab after each bullet.
func mayBeTabbedHeader(s section, header row) bool {
	if len(header.cells) < 2 || len(s.lines) < 2 || !strings.Contains(s.lines[0].text+s.lines[1].text, "\t") {
		return false
	}
	_, isBullet := cutBullet(s.lines[0])
	return !isBullet && !slices.ContainsFunc(header.cells, func(cell string) bool {
		_, isRoll := parseRoll(cell)
		return isRoll
	})
}

// readRows returns a table and the first lines that did not split, or nil if most did not.
func readRows(header row, lines []line, delimiter string) (t *table, short []line) {
	t, rows, unsplit := newTable(header, len(lines)), 0, 0
	var room []string
	for ; len(lines) > 0 && 2*unsplit <= rows+len(lines); rows++ {
		next, used := splitRow(lines, delimiter, room)
		room = next.cells
		if len(next.cells) == 1 {
			if unsplit++; len(short) <= notesPerCause {
				short = append(short, lines[0])
			}
		}
		t.add(next)
		lines = lines[used:]
	}
	// Alone, "2d6, or so" is more likely an entry than a header.
	if 2*unsplit > rows || rows == 0 && !slices.ContainsFunc(header.cells, isWeightHeader) {
		return nil, nil
	}
	return t, short
}

// splitRow reads one row into room. It takes several lines if a quoted cell does.
//
// encoding/csv cannot do this. Strict, it refuses the cell `"Lucky" Jim`; lazy,
// it swallows the rest of the file into that cell.
func splitRow(lines []line, delimiter string, room []string) (r row, used int) {
	rest := lines[0].raw
	r = row{line: lines[0].number, cells: room[:0]}
	for used = 1; ; {
		if cell, after, more, isQuoted := cutQuoted(rest, lines[used-1:], delimiter); isQuoted {
			r.cells, rest, used = append(r.cells, trim(cell)), after, used+more
		} else {
			cell, _, _ := strings.Cut(rest, delimiter)
			r.cells, rest = append(r.cells, trim(cell)), rest[len(cell):]
		}
		if rest == "" {
			return r, used
		}
		rest = rest[len(delimiter):]
	}
}

// cutQuoted reads a cell that is wholly in quotes, from text that is the end of the
// first line. It counts the later lines that it took.
func cutQuoted(text string, lines []line, delimiter string) (cell, rest string, more int, isQuoted bool) {
	isPadding := func(r rune) bool { return isSpace(r) && string(r) != delimiter }
	if rest, isQuoted = strings.CutPrefix(strings.TrimLeftFunc(text, isPadding), `"`); !isQuoted {
		return "", "", 0, false
	}
	var content strings.Builder
	for {
		before, after, found := strings.Cut(rest, `"`)
		content.WriteString(before)
		switch {
		case !found && more == len(lines)-1:
			return "", "", 0, false
		case !found:
			more++
			content.WriteString(strings.Repeat("\n", lines[more].number-lines[more-1].number))
			rest = lines[more].raw
		case strings.HasPrefix(after, `"`):
			content.WriteByte('"')
			rest = after[1:]
		default:
			rest = strings.TrimLeftFunc(after, isPadding)
			return content.String(), rest, more, rest == "" || strings.HasPrefix(rest, delimiter)
		}
	}
}
