package list

import (
	"bufio"
	"encoding/csv"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

// records reads one row of CSV at a time, so that a stray quote spoils no other row.
type records struct {
	buffer *bufio.Reader
	// isUnclosed means that no later line closes a quote.
	isUnclosed bool
}

func (rs *records) read(text, delimiter string, isLazy bool) ([]string, error) {
	if rs.buffer == nil {
		rs.buffer = bufio.NewReader(nil)
	}
	rs.buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(rs.buffer)
	reader.Comma, _ = utf8.DecodeRuneInString(delimiter)
	reader.LazyQuotes = isLazy
	return reader.Read()
}

// unquote reads a row as a spreadsheet writes it, or else as a person types it: with space around the quotes.
func (rs *records) unquote(text, delimiter string) ([]string, error) {
	cells, err := rs.read(text, delimiter, false)
	if err == nil {
		return cells, nil
	}
	pieces := strings.Split(text, delimiter)
	for i, piece := range pieces {
		if bare := trim(piece); strings.HasPrefix(bare, `"`) {
			pieces[i] = trimLeft(piece)
		}
		if strings.HasSuffix(trim(piece), `"`) {
			pieces[i] = strings.TrimRightFunc(pieces[i], isSpace)
		}
	}
	text = strings.Join(pieces, delimiter)
	if cells, err = rs.read(text, delimiter, false); errors.Is(err, csv.ErrBareQuote) {
		return rs.read(text, delimiter, true) // as in 10" pole
	}
	return cells, err
}

func (rs *records) split(l line, delimiter string) (cells []string) {
	if delimiter == wideGap {
		cells = slices.DeleteFunc(strings.Split(l.text, wideGap), func(cell string) bool { return trim(cell) == "" })
	} else if !strings.Contains(l.raw, `"`) {
		cells = strings.Split(l.raw, delimiter)
	} else if unquoted, err := rs.unquote(l.raw, delimiter); err == nil {
		cells = unquoted
	} else {
		cells = strings.Split(l.raw, delimiter) // in "Lucky" Jim the quotes are text
	}
	for i, cell := range cells {
		cells[i] = trim(cell)
	}
	return cells
}

// whole returns the first line of a text, with the lines that a quoted cell of it runs on to.
func (rs *records) whole(text, first, previous string) string {
	if rs.isUnclosed || strings.Count(first, `"`)%2 == 0 || strings.HasPrefix(trimLeft(first), "|") {
		return first
	}
	end := len(first)
	for isOpen := true; isOpen; {
		if rs.isUnclosed = end == len(text); rs.isUnclosed {
			return first
		}
		next, _, _ := strings.Cut(text[end+1:], "\n")
		end, isOpen = end+1+len(next), strings.Count(next, `"`)%2 == 0
	}
	for _, delimiter := range []string{"\t", ";", ",", "；", "，"} {
		if trim(previous) != "" && !strings.Contains(previous, delimiter) && !strings.Contains(first, delimiter+`"`) {
			continue
		}
		cells, err := rs.unquote(text[:end], delimiter)
		if err == nil && len(cells) > 1 && strings.Count(strings.Join(cells, ""), "\n") == strings.Count(text[:end], "\n") {
			return text[:end]
		}
	}
	return first
}

// oneByOne undoes whole, for lines that are no spreadsheet after all.
func oneByOne(lines []line) []line {
	if !slices.ContainsFunc(lines, func(l line) bool { return l.last > l.number }) {
		return lines
	}
	var apart []line
	for _, l := range lines {
		if l.last <= l.number {
			apart = append(apart, l)
			continue
		}
		for i, raw := range strings.Split(l.raw, "\n") {
			if text := trim(raw); text != "" {
				apart = append(apart, line{number: l.number + i, last: l.number + i, raw: raw, text: text})
			}
		}
	}
	return apart
}
