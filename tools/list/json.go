package list

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// findJSON returns a file that is meant as JSON, unlike one that starts with {2d6} or [[a link]].
func findJSON(file string) (source string, isJSON bool) {
	source = file
	if fence, _, _ := strings.Cut(trimLeft(file), "\n"); isAnyOf(trim(fence), "```json", "```") {
		source = strings.TrimSuffix(strings.TrimRightFunc(strings.Replace(file, fence, "", 1), isSpace), "```")
	}
	// Comments at the top become blank lines, which keeps the numbers of the rest.
	rest := trimLeft(source)
	for strings.HasPrefix(rest, "//") {
		_, rest, _ = strings.Cut(rest, "\n")
		rest = trimLeft(rest)
	}
	if !strings.HasPrefix(rest, "[") && !strings.HasPrefix(rest, "{") {
		return "", false
	}
	source = strings.Repeat("\n", strings.Count(source[:len(source)-len(rest)], "\n")) + strings.TrimRightFunc(rest, isSpace)
	inner := strings.TrimLeft(source, "[{ \t\n")
	return source, strings.HasPrefix(inner, `"`) || json.Valid([]byte(source))
}

// node is a JSON value. Unlike a map, it keeps the order of an object's keys, and its line.
type node struct {
	key, text string
	line      int
	kind      json.Delim // 0 for a string, a number or the like
	children  []node
}

func (n node) get(key string) node {
	if at := slices.IndexFunc(n.children, func(child node) bool { return child.key == key }); at >= 0 {
		return n.children[at]
	}
	return node{}
}

type jsonReader struct {
	*json.Decoder
	source        string
	counted, line int
	grids         []grid
	notes         *notebook
}

// maxValues has room for a text and a weight in each entry.
const maxValues = 2*MaxEntries + 1

func cutJSON(source string, notes *notebook) ([]grid, error) {
	if bad, found := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(source), new(json.RawMessage))); found {
		at := max(0, int(bad.Offset)-1)
		rest, _, _ := strings.Cut(source[at:], "\n")
		return nil, &Error{Cause: badJSON, Line: lineAt(source, at), Text: strings.ToValidUTF8(rest, "")}
	}
	if strings.Count(source, ",")+strings.Count(source, "[") > maxValues {
		return nil, &Error{Cause: TooMany}
	}
	r := &jsonReader{Decoder: json.NewDecoder(strings.NewReader(source)), source: source, line: 1, notes: notes}
	r.UseNumber()
	r.collect(r.value(), "")
	return r.grids, nil
}

// value reads the next value, which is known to be valid.
func (r *jsonReader) value() node {
	token, _ := r.Token()
	end := int(r.InputOffset())
	r.line, r.counted = r.line+strings.Count(r.source[r.counted:end], "\n"), end
	n := node{line: r.line}
	switch token := token.(type) {
	case string:
		n.text = trim(token)
	case json.Number:
		n.text = strings.TrimSuffix(token.String(), ".0")
	case json.Delim:
		for n.kind = token; r.More(); {
			key := ""
			if n.kind == '{' {
				key = r.value().text
			}
			if len(n.children) == cap(n.children) {
				n.children = slices.Grow(n.children, len(n.children)) // append grows a long slice by only a quarter
			}
			n.children = append(n.children, r.value())
			n.children[len(n.children)-1].key = key
		}
		_, _ = r.Token()
	}
	return n
}

// collect finds the arrays in a value, at any depth.
func (r *jsonReader) collect(n node, name string) {
	hasAny := func(isWanted func(node) bool) bool { return slices.ContainsFunc(n.children, isWanted) }
	isNested := func(child node) bool { return child.kind != 0 }
	switch results := n.get("results"); {
	case n.kind == 0:
		if n.text != "" {
			r.notes.note(skippedText, n.line, n.text)
		}
	case len(results.children) > 0 && results.children[0].get("range").kind == '[':
		r.add(foundryTable(n))
	case n.kind == '[' && !hasAny(isNested):
		g := grid{title: name, roles: []Role{Text}, rows: make([]row, len(n.children))}
		for i, child := range n.children {
			g.rows[i] = row{child.line, []string{child.text}}
		}
		r.add(g)
	case n.kind == '[' && !hasAny(func(child node) bool { return slices.ContainsFunc(child.children, isList) }):
		r.add(r.recordTable(n, name))
	default:
		title := cmp.Or(n.get("name").text, n.get("title").text)
		for _, child := range n.children {
			if !strings.HasPrefix(child.key, "_") {
				r.collect(child, cmp.Or(onlyIf(isAnyOf(child.key, "", "entries", "items", "results", "rows"), cmp.Or(title, name)), child.key))
			}
		}
	}
}

func onlyIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// isList is false for a pair of numbers, which is a range.
func isList(n node) bool { return n.kind != 0 && n.asRange() == "" }

func (n node) asRange() string {
	if n.kind != '[' || len(n.children) != 2 {
		return ""
	}
	low, high := n.children[0].text, n.children[1].text
	if _, isRoll := parseRoll(low + "–" + high); !isRoll {
		return ""
	}
	return low + onlyIf(low != high, "–"+high)
}

func (r *jsonReader) add(g grid) {
	if len(g.rows) > 0 {
		r.grids = append(r.grids, g)
	}
}

// maxKeys is the most columns in a table of objects.
const maxKeys = 32

// recordTable reads an array whose objects, or arrays, are rows.
func (r *jsonReader) recordTable(n node, name string) grid {
	g, head := grid{title: name}, row{line: n.line}
	for _, record := range n.children {
		cells := []string{record.text}
		for place, field := range record.children {
			if record.kind == '{' {
				if place = slices.Index(head.cells, field.key); place < 0 && len(head.cells) < maxKeys && !strings.HasPrefix(field.key, "_") {
					place, head.cells = len(head.cells), append(head.cells, field.key)
				}
			}
			if place >= 0 {
				cells = append(cells, make([]string, max(0, place+1-len(cells)))...)
				cells[place] = cmp.Or(field.text, field.asRange())
			} else if !strings.HasPrefix(field.key, "_") {
				r.notes.note(skippedText, field.line, field.text)
			}
		}
		g.rows = append(g.rows, row{record.line, cells})
	}
	if head.cells != nil {
		g.header, g.rows = markedHeader, slices.Insert(g.rows, 0, head)
	} else if len(g.rows) > 1 && (g.rows[0].headsRolls(g.rows[1]) || g.rows[0].headsWeights()) {
		g.header = markedHeader
	}
	return g
}

// foundryTable reads a roll table of Foundry VTT, which rolls by the ranges and not by the weights.
func foundryTable(n node) grid {
	formula := n.get("formula")
	g := grid{title: n.get("name").text, above: []line{{number: formula.line, text: formula.text}}, roles: []Role{Rolls, Text}}
	for _, result := range n.get("results").children {
		name, description := result.get("name").text, result.get("description").text
		text := cmp.Or(result.get("text").text, name+onlyIf(name != "" && description != "", ": ")+description)
		g.rows = append(g.rows, row{result.line, []string{result.get("range").asRange(), trim(withoutTags(text))}})
	}
	return g
}
