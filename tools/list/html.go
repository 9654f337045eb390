package list

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// This file reads HTML as lines: a table is one framed line, and headings and lists are as in Markdown.

func holdsHTML(file string) bool {
	if !strings.Contains(file, "</") {
		return false
	}
	lower := strings.ToLower(file)
	return strings.Contains(lower, "<td") || strings.Contains(lower, "<li>") || strings.Contains(lower, "<li ")
}

func opensHTML(raw string) bool {
	tag, found := strings.CutPrefix(trimLeft(raw), "<")
	if end := strings.IndexAny(tag, " >\t"); end >= 0 {
		tag = tag[:end]
	}
	return found && isAnyOf(strings.TrimPrefix(tag, "/"), "!doctype", "html", "head", "body", "meta", "div", "section", "figure", "p",
		"h1", "h2", "h3", "h4", "h5", "h6", "table", "thead", "tbody", "tr", "ul", "ol", "li")
}

// maxSpan is the most columns or rows that a merged cell is taken to cover.
const maxSpan = 100

// page is the state of a walk through HTML.
type page struct {
	lines  []line
	number int // of the line being read
	from   int // the line at which text began
	text   strings.Builder
	mark   string // what the text is, as Markdown would say
	item   int    // the last number of an ordered list, or -1
	depth  int    // of tables
	open   int    // elements that keep the walk going past a line's end

	table        *grid
	inCell       bool
	across, down int
	merged       map[int]mergedCell // by column
	room         int                // for the empty and repeated cells that merging makes
}

type mergedCell struct {
	text string
	rows int
}

// cutHTML reads to the end of the line in which the last open table, list or document closes.
func cutHTML(source string, number int) (lines []line, used int) {
	p := &page{number: number, item: -1}
	tokens, isHidden := html.NewTokenizer(strings.NewReader(source)), false
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		raw := source[used : used+len(tokens.Raw())]
		if before, _, endsLine := strings.Cut(raw, "\n"); kind == html.TextToken && endsLine && p.open <= 0 && !isHidden {
			p.write(html.UnescapeString(before))
			used += len(before) + 1
			break
		}
		p.room += len(raw)
		switch token := tokens.Token(); {
		case kind == html.TextToken && !isHidden:
			p.write(token.Data)
		case kind == html.StartTagToken, kind == html.SelfClosingTagToken:
			isHidden = token.DataAtom == atom.Script || token.DataAtom == atom.Style || token.DataAtom == atom.Title
			p.start(token)
		case kind == html.EndTagToken:
			isHidden = false
			p.end(token.DataAtom)
		}
		used, p.number = used+len(raw), p.number+strings.Count(raw, "\n")
	}
	p.endTable()
	p.endLine()
	if used == 0 {
		used = len(source) // a tag that never ends
	}
	return p.lines, used
}

func (p *page) write(text string) {
	if p.from == 0 && trim(text) != "" {
		p.from = p.number + strings.Count(text[:len(text)-len(trimLeft(text))], "\n")
	}
	p.text.WriteString(text)
}

func (p *page) take() (number int, text string) {
	number, text = p.from, strings.Join(strings.Fields(p.text.String()), " ")
	p.text.Reset()
	p.from = 0
	return number, trim(text)
}

func (p *page) start(token html.Token) {
	switch tag := token.DataAtom; tag {
	case atom.Html:
		p.open++
	case atom.Table:
		if p.open, p.depth = p.open+1, p.depth+1; p.depth == 1 {
			p.endLine()
		}
	case atom.Tr, atom.Td, atom.Th:
		if p.depth > 1 {
			p.write(" ")
		} else {
			p.startCell(token)
		}
	case atom.Ul, atom.Ol:
		if p.open++; p.breakLine() && tag == atom.Ol {
			p.item = attribute(token, "start") - 1
		}
	case atom.Li:
		if !p.breakLine() {
			return
		}
		if p.mark = "- "; p.item >= 0 {
			p.item++
			p.mark = strconv.Itoa(p.item) + ". "
		}
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		if p.breakLine() {
			p.mark = strings.Repeat("#", int(token.Data[1]-'0')) + " "
		}
	case atom.P, atom.Div, atom.Br:
		if p.write(" "); p.mark == "" {
			p.breakLine()
		}
	}
}

func (p *page) end(tag atom.Atom) {
	switch tag {
	case atom.Html:
		p.open--
	case atom.Table:
		if p.open, p.depth = p.open-1, max(0, p.depth-1); p.depth == 0 {
			p.endTable()
		}
	case atom.Ul, atom.Ol:
		p.open, p.item = p.open-1, -1
		p.breakLine()
	case atom.Li, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		p.breakLine()
	}
}

// breakLine ends a line and reports that it did, except within a table, where it is a space.
func (p *page) breakLine() bool {
	if p.depth > 0 || p.table != nil {
		p.write(" ")
		return false
	}
	p.endLine()
	return true
}

func (p *page) endLine() {
	// Each line stands apart, so that a paragraph never continues the item before it.
	if number, text := p.take(); text != "" {
		p.lines = append(p.lines, line{number: number, last: -1, raw: p.mark + text})
	}
	p.mark = ""
}

func (p *page) startCell(token html.Token) {
	if p.table == nil {
		p.table, p.merged = &grid{isOneList: true}, map[int]mergedCell{}
		if p.depth == 0 {
			p.open++ // rows that were copied without their table
		}
		if number, caption := p.take(); caption != "" {
			p.table.title, p.table.above = caption, []line{{number: number, text: caption}}
		}
	}
	p.endCell()
	if token.DataAtom == atom.Tr || p.table.rows == nil {
		p.table.rows = append(p.table.rows, row{line: p.number})
	}
	if p.inCell = token.DataAtom != atom.Tr; p.inCell {
		p.across, p.down = min(attribute(token, "colspan"), maxSpan), min(attribute(token, "rowspan"), maxSpan)
	}
	if token.DataAtom == atom.Th && len(p.table.rows) == 1 {
		p.table.header = markedHeader
	}
}

func (p *page) endCell() {
	_, text := p.take()
	if !p.inCell {
		return
	}
	r := &p.table.rows[len(p.table.rows)-1]
	for above := p.merged[len(r.cells)]; above.rows > 0 && p.room > 0; above = p.merged[len(r.cells)] {
		p.merged[len(r.cells)] = mergedCell{above.text, above.rows - 1}
		r.cells, p.room = append(r.cells, above.text), p.room-1-len(above.text)
	}
	if p.down > 1 {
		p.merged[len(r.cells)] = mergedCell{text, p.down - 1}
	}
	empty := max(0, min(p.across-1, p.room))
	r.cells, p.inCell, p.room = append(append(r.cells, text), make([]string, empty)...), false, p.room-empty
}

func (p *page) endTable() {
	if p.table == nil {
		return
	}
	p.endCell()
	if rows := p.table.rows; p.table.header == noHeader && (len(rows) > 1 && rows[0].headsRolls(rows[1]) || rows[0].headsWeights()) {
		p.table.header = markedHeader
	}
	p.lines, p.table = append(p.lines, line{number: p.table.rows[0].line, last: -1, frame: p.table}), nil
}

// attribute is a count, which is 1 unless it is given.
func attribute(token html.Token, name string) int {
	for _, a := range token.Attr {
		if value, digits, _ := cutDigits(a.Val); a.Key == name && digits > 0 {
			return value
		}
	}
	return 1
}

// withoutTags is the text of some HTML.
func withoutTags(source string) string {
	if !strings.Contains(source, "</") {
		return source
	}
	var text strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(source))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		if token := tokens.Token(); kind == html.TextToken {
			text.WriteString(token.Data)
		} else if token.DataAtom == atom.P || token.DataAtom == atom.Br || token.DataAtom == atom.Li {
			text.WriteByte(' ')
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}
