package character

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/archdemon/archdemon/internal/text"
)

// MaxFileBytes is the most that a rule file may hold.
const MaxFileBytes = 256 << 10

// File is a rule file, in any encoding that a word list may have.
type File struct {
	Name string
	Data []byte
}

// Finding is a fault in a rule file, or a note on how it was read.
type Finding struct {
	File     string // "" for the rules as a whole
	Line     int    // from 1, or 0 for the whole file
	Cause    string // one of the Finding constants
	Property string // the property or kind that it is about, if any
	Text     string
	IsNote   bool
}

// The causes of a Finding. The last two are notes.
const (
	FindingTooLarge = "too_large"
	FindingHeading  = "heading"
	FindingStray    = "stray"
	FindingTwice    = "twice"
	FindingProperty = "property"
	FindingValue    = "value"
	FindingMissing  = "missing"
	FindingUnknown  = "unknown"
	FindingNone     = "none"
	FindingEncoding = "encoding"
	FindingReplaces = "replaces"
)

// entry is a choice, with where it was written.
type entry struct {
	Choice
	kind  Kind
	file  string
	line  int
	lines map[string]int // of each property
}

type ruleReader struct {
	entries  []*entry
	findings []Finding
}

// ReadRules reads rule files in order: a choice in a later one replaces the same choice
// in an earlier one. It lists every finding, and returns nil rules if one is a fault.
func ReadRules(files []File) (*Rules, []Finding) {
	var reader ruleReader
	for _, file := range files {
		reader.readFile(file)
	}
	rules := &Rules{choices: map[Kind][]*Choice{}}
	for _, e := range reader.entries {
		rules.choices[e.kind] = append(rules.choices[e.kind], &e.Choice)
	}
	reader.checkWhole(rules)
	slices.SortStableFunc(reader.findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	if slices.ContainsFunc(reader.findings, func(f Finding) bool { return !f.IsNote }) {
		rules = nil
	}
	return rules, reader.findings
}

func (r *ruleReader) report(file string, line int, cause, property, text string) {
	isNote := cause == FindingEncoding || cause == FindingReplaces
	r.findings = append(r.findings, Finding{File: file, Line: line, Cause: cause, Property: property, Text: text, IsNote: isNote})
}

var propertyLine = regexp.MustCompile(`^([^:：]*)[:：](.*)$`)

func (r *ruleReader) readFile(file File) {
	if len(file.Data) > MaxFileBytes {
		r.report(file.Name, 0, FindingTooLarge, "", "")
		return
	}
	decoded, guess := text.Decode(file.Data)
	if guess != "" {
		r.report(file.Name, 0, FindingEncoding, "", guess)
	}
	var current *entry
	for number, line := range text.Lines(strings.TrimRight(decoded, "\x1a")) { // DOS ends a file with Ctrl-Z
		line = strings.Join(strings.Fields(line), " ")
		switch folded := fold(line); {
		case line == "" || folded[0] == '#':
		case folded[0] == '[':
			current = r.startEntry(file.Name, number, folded)
		case current == nil || !propertyLine.MatchString(line):
			r.report(file.Name, number, FindingStray, "", line)
		case current.kind != "": // the lines under a faulty heading would only repeat its fault
			match := propertyLine.FindStringSubmatch(line)
			r.readProperty(current, number, strings.TrimSpace(fold(match[1])), strings.TrimSpace(match[2]))
		}
	}
}

// fold undoes capitals and a Chinese keyboard, in all but names and descriptions.
func fold(line string) string {
	line = strings.ToLower(width.Fold.String(line))
	for _, pair := range [][2]string{{"【", "["}, {"】", "]"}, {"、", ","}, {"−", "-"}, {"–", "-"}} {
		line = strings.ReplaceAll(line, pair[0], pair[1])
	}
	return line
}

func (r *ruleReader) startEntry(file string, line int, heading string) *entry {
	inside, closed := strings.CutSuffix(heading[1:], "]")
	kind, id, _ := strings.Cut(strings.TrimSpace(inside), " ")
	if !closed || !slices.Contains(kinds(), Kind(kind)) || !isID(id) || Kind(kind) == Skill && isStat(id) {
		r.report(file, line, FindingHeading, "", heading)
		return &entry{}
	}
	e := &entry{Choice: Choice{ID: id, Name: Words{}, About: Words{}}, kind: Kind(kind), file: file, line: line, lines: map[string]int{}}
	switch i := slices.IndexFunc(r.entries, func(old *entry) bool { return old.kind == e.kind && old.ID == id }); {
	case i < 0:
		r.entries = append(r.entries, e)
	case r.entries[i].file == file:
		r.report(file, line, FindingTwice, "", heading)
	default:
		r.report(file, line, FindingReplaces, kind, id)
		r.entries[i] = e
	}
	return e
}

func (r *ruleReader) readProperty(e *entry, line int, key, value string) {
	property, language, _ := strings.Cut(key, ".")
	language, _, _ = strings.Cut(language, "-") // zh-CN is zh
	isText := property == "name" || property == "about"
	if !isText && !slices.Contains(propertiesOf(e.kind), key) {
		r.report(e.file, line, FindingProperty, string(e.kind), key)
		return
	}
	if e.lines[key] != 0 {
		r.report(e.file, line, FindingTwice, "", key)
		return
	}
	if value == "" {
		return
	}
	e.lines[key] = line
	if isText && !e.setText(property, language, value) || !isText && !e.set(property, fold(value)) {
		r.report(e.file, line, FindingValue, property, value)
	}
}

// checkWhole finds what no single line shows.
func (r *ruleReader) checkWhole(rules *Rules) {
	for _, e := range r.entries {
		if len(e.Name) == 0 {
			r.report(e.file, e.line, FindingMissing, "name", e.ID)
		}
		if needed := map[Kind]string{Skill: "attribute", Item: "price"}[e.kind]; needed != "" && e.lines[needed] == 0 {
			r.report(e.file, e.line, FindingMissing, needed, e.ID)
		}
		refer := func(property string, kind Kind, ids ...string) {
			for _, id := range ids {
				if rules.Find(kind, id) == nil {
					r.report(e.file, e.lines[property], FindingUnknown, string(kind), id)
				}
			}
		}
		refer("trains", Skill, e.Trains...)
		refer("grants", Ability, e.Grants...)
		refer("kit", Item, e.kit...)
		refer("after", Career, e.after...)
		for _, effect := range e.Effects {
			if !isStat(effect.Target) {
				refer("effects", Skill, effect.Target)
			}
		}
	}
	for _, kind := range []Kind{Race, Culture} {
		if len(rules.All(kind)) == 0 {
			r.report("", 0, FindingNone, string(kind), "")
		}
	}
	if len(rules.NextSteps(Character{})) == 0 {
		r.report("", 0, FindingNone, string(Career), "")
	}
}
