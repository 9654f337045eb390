package list

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/archdemon/archdemon/internal/text"
)

// line is a line that is not blank. Blank ones show as gaps in the numbers.
type line struct {
	number int
	raw    string // with the space around it, where tabs may part empty cells
	text   string
}

// section is a heading, which may be empty, and at least one line.
type section struct {
	heading line
	lines   []line
}

// before returns the line before the i-th, or an empty one.
func (s section) before(i int) line {
	if i == 0 {
		return line{}
	}
	return s.lines[i-1]
}

// adjoins reports whether the i-th line comes right after another, with no blank between.
func (s section) adjoins(i int) bool {
	return i > 0 && s.lines[i].number == s.lines[i-1].number+1
}

// sections splits a file at its headings. Each section's lines last only until the next.
func sections(file string) iter.Seq[section] {
	return func(yield func(section) bool) {
		current := section{lines: make([]line, 0, min(strings.Count(file, "\n")+1, 2*MaxEntries))}
		frontMatter := frontMatterLines(file)
		for number, raw := range text.Lines(file) {
			if number <= frontMatter || isDecoration(trim(raw)) {
				continue
			}
			raw = strings.ReplaceAll(raw, "**", "")
			l := line{number: number, raw: raw, text: trim(raw)}
			if title, isHeading := cutHeading(l.text); isHeading {
				if len(current.lines) > 0 && !yield(current) {
					return
				}
				current = section{heading: line{number: number, text: title}, lines: current.lines[:0]}
			} else if l.text != "" {
				current.lines = append(current.lines, l)
			}
		}
		if len(current.lines) > 0 {
			yield(current)
		}
	}
}

// frontMatterLines is the number of the line that closes the front matter, or 0.
func frontMatterLines(file string) int {
	seen := 0
	for number, raw := range text.Lines(file) {
		l := trim(raw)
		if l == "" {
			continue
		}
		switch seen++; {
		case seen == 1 && l != "---", seen == 2 && !startsWithKey(l):
			return 0
		case seen > 2 && l == "---":
			return number
		}
	}
	return 0
}

func startsWithKey(l string) bool {
	key, _, found := strings.Cut(l, ":")
	first, _ := utf8.DecodeRuneInString(key)
	return found && unicode.IsLetter(first) && strings.TrimFunc(key, func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_- ", r)
	}) == ""
}

// isDecoration knows code fences, rules and Obsidian's block ids.
func isDecoration(l string) bool {
	if id, found := strings.CutPrefix(l, "^"); found {
		return id != "" && strings.TrimFunc(id, func(r rune) bool { return isWordRune(r) || r == '-' || r == '_' }) == ""
	}
	if strings.HasPrefix(l, "```") || strings.HasPrefix(l, "~~~") {
		return !strings.Contains(strings.TrimLeft(l, l[:1]), l[:1])
	}
	return len(l) >= len("---") && strings.ContainsAny(l[:1], "-=*_") && strings.Trim(l, l[:1]+" ") == ""
}

func cutHeading(l string) (title string, isHeading bool) {
	mark, rest := nextRune(l)
	if next, _ := nextRune(rest); mark != '#' || isDigit(next) || startsWithErrorCell(l) {
		return "", false
	}
	title = strings.TrimLeft(rest, "#＃")
	if open := strings.TrimRight(title, "#"); strings.HasSuffix(open, " ") {
		title = open
	}
	return trim(title), true
}

// startsWithErrorCell knows a spreadsheet's row. As a heading, it would cut its table in two without a word.
func startsWithErrorCell(l string) bool {
	end := strings.IndexAny(l, ",;\t")
	return end > 0 && isAnyOf(l[:end], "#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!")
}
