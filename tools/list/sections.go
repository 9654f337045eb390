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
	last   int    // a later number, if a quoted cell runs on
	raw    string // with the space around it, where tabs may part empty cells
	text   string
	frame  *grid // an HTML table, in place of any text
}

// adjoins reports whether the i-th line comes right after another, with no blank between.
func adjoins(lines []line, i int) bool {
	return i > 0 && lines[i].number <= lines[i-1].last+1
}

// maxLines is the most in one section: a line for each roll, a line for each text, and a title.
const maxLines = 2*MaxEntries + titleLines

type heading struct {
	text  string
	level int
	dice  []dieName
}

// section is a heading, which may be empty, and at least one line.
type section struct {
	heading heading
	lines   []line
	// isIntroduction means that the next heading is of a part of this section.
	isIntroduction bool
}

// sections splits a file at its headings. Each section's lines last only until the next.
func sections(file string) iter.Seq[section] {
	return func(yield func(section) bool) {
		current := section{lines: make([]line, 0, min(strings.Count(file, "\n")+1, maxLines+1))}
		for l := range sourceLines(file) {
			if isDecoration(trim(l.raw)) {
				continue
			}
			l.raw = strings.ReplaceAll(l.raw, "**", "")
			l.text = trim(l.raw)
			if title, isHeading := cutHeading(l.text); isHeading {
				next := heading{title, len(l.text) - len(strings.TrimLeft(l.text, "#＃")), dieNames(title, l.number)}
				if current.isIntroduction = next.level > current.heading.level; len(current.lines) > 0 && !yield(current) {
					return
				}
				current = section{heading: next, lines: current.lines[:0]}
			} else if l.text != "" || l.frame != nil {
				if current.lines = append(current.lines, l); len(current.lines) > maxLines {
					break // the section is refused
				}
			}
		}
		if len(current.lines) > 0 {
			yield(current)
		}
	}
}

// sourceLines yields a file's lines after its front matter, with HTML read, quotes
// unquoted, and the lines of a spreadsheet's quoted cell as one.
func sourceLines(file string) iter.Seq[line] {
	return func(yield func(line) bool) {
		frontMatter, hasHTML, quotes := frontMatterLines(file), holdsHTML(file), new(records)
		rest, previous, wasQuoted := file, "", false
		for number := 1; rest != ""; number++ {
			raw, after, _ := strings.Cut(rest, "\n")
			switch {
			case number <= frontMatter:
				rest = after
				continue
			case hasHTML && opensHTML(raw):
				lines, used := cutHTML(rest, number)
				for _, l := range lines {
					if !yield(l) {
						return
					}
				}
				number, rest = number+strings.Count(strings.TrimSuffix(rest[:used], "\n"), "\n"), rest[used:]
				continue
			case strings.HasPrefix(raw, ">") && (wasQuoted || strings.HasPrefix(after, ">")):
				raw, wasQuoted = unquoteLine(raw), true
			default:
				raw, wasQuoted = quotes.whole(rest, raw, previous), false
				after = strings.TrimPrefix(rest[len(raw):], "\n")
			}
			l := line{number: number, last: number + strings.Count(raw, "\n"), raw: raw}
			if !yield(l) {
				return
			}
			number, rest, previous = l.last, after, raw
		}
	}
}

// unquoteLine removes the marks of a Markdown quote, and of an Obsidian callout.
func unquoteLine(raw string) string {
	for strings.HasPrefix(raw, ">") {
		raw = strings.TrimPrefix(raw[1:], " ")
	}
	if _, title, found := strings.Cut(raw, "]"); found && strings.HasPrefix(raw, "[!") {
		return strings.TrimLeft(title, "+- ")
	}
	return raw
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
