package web

import (
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"path"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/tools/scenario"
	"github.com/archdemon/archdemon/web/internal/view"
)

// flatFolder is the set, and the pack, that files at the top of the data folder make.
const flatFolder = "custom"

// generators are the name sets and scenario packs, by their folders' names.
type generators struct {
	sets  map[string]*names.Set
	packs map[string]*scenario.Pack
	// These are in the order of the pages' menus.
	setNames, packNames []string
}

// listFolder holds the paths of a set's or a pack's files, by their names without ".txt".
type listFolder map[string]string

// listLoader reads lists from the data folder, and gathers what there is to say about them.
type listLoader struct {
	files    fs.FS
	words    view.Page
	findings []finding
}

func loadGenerators(files fs.FS, words view.Page) (generators, []finding) {
	l := &listLoader{files: files, words: words}
	g := generators{sets: map[string]*names.Set{}, packs: map[string]*scenario.Pack{}}
	sets, packs := l.findFolders()
	for name, folder := range sets {
		if set := l.loadSet(folder); set.Has(names.Any) {
			g.sets[name] = set
		}
	}
	for name, folder := range packs {
		if pack := l.loadPack(name, folder, g); pack != nil {
			g.packs[name] = pack
		}
	}
	g.setNames = view.InMenuOrder(slices.Collect(maps.Keys(g.sets)), view.ShippedSets())
	g.packNames = view.InMenuOrder(slices.Collect(maps.Keys(g.packs)), view.ShippedPacks())
	slices.SortStableFunc(l.findings, func(a, b finding) int { return a.line - b.line })
	return g, l.findings
}

func (l *listLoader) fault(file string, line int, detail string) {
	l.findings = append(l.findings, finding{file: file, line: line, detail: detail})
}

func (l *listLoader) note(file string, line int, detail string) {
	l.findings = append(l.findings, finding{file: file, line: line, detail: detail, isNote: true})
}

func (l *listLoader) entries(folder string) []fs.DirEntry {
	entries, err := fs.ReadDir(l.files, folder)
	if err != nil {
		l.fault(folder, 0, err.Error())
	}
	return entries
}

// findFolders finds the files of every set and pack, and notes those that it passes over.
func (l *listLoader) findFolders() (sets, packs map[string]listFolder) {
	sets, packs = map[string]listFolder{}, map[string]listFolder{}
	for _, entry := range l.entries(".") {
		name := entry.Name()
		prefix, rest, _ := strings.Cut(name, ".")
		switch prefix = strings.ToLower(prefix); {
		case name == "names" && entry.IsDir():
			l.findBelow(name, sets)
		case name == "scenarios" && entry.IsDir():
			l.findBelow(name, packs)
		case prefix == "names" && strings.Contains(rest, "."):
			l.file(sets, flatFolder, rest, name)
		case prefix == "scenario" && strings.Contains(rest, "."):
			l.file(packs, flatFolder, rest, name)
		case strings.HasPrefix(prefix, "name"), strings.HasPrefix(prefix, "scenario"), strings.EqualFold(path.Ext(name), ".txt"):
			l.note(name, 0, l.words.T("generators.ignored.place"))
		}
	}
	return sets, packs
}

func (l *listLoader) findBelow(top string, into map[string]listFolder) {
	for _, folder := range l.entries(top) {
		below := path.Join(top, folder.Name())
		if !folder.IsDir() {
			l.note(below, 0, l.words.T("generators.ignored.place"))
			continue
		}
		for _, entry := range l.entries(below) {
			if file := path.Join(below, entry.Name()); entry.IsDir() {
				l.note(file, 0, l.words.T("generators.ignored.place"))
			} else {
				l.file(into, folder.Name(), entry.Name(), file)
			}
		}
	}
}

// file puts a file in its set or pack. Windows hides the case of a name, so that does not count.
func (l *listLoader) file(into map[string]listFolder, folder, name, file string) {
	ending := path.Ext(name)
	if !strings.EqualFold(ending, ".txt") {
		l.note(file, 0, l.words.T("generators.ignored.ending"))
		return
	}
	name = strings.TrimSuffix(name, ending)
	for other, otherFile := range into[folder] {
		if strings.EqualFold(other, name) {
			l.note(file, 0, l.words.T("generators.ignored.twice", "file", otherFile))
			return
		}
	}
	if into[folder] == nil {
		into[folder] = listFolder{}
	}
	into[folder][name] = file
}

// read returns all of a file's entries, or none if it has a fault.
func (l *listLoader) read(name string) list.List {
	data, err := readAtMost(l.files, name, list.MaxBytes+1)
	var file list.File
	if err == nil {
		file, err = list.Read(data)
	}
	if bad, ok := errors.AsType[*list.Error](err); ok {
		l.fault(name, bad.Line, l.words.ListCause(list.Note(*bad)))
	} else if err != nil {
		l.fault(name, 0, err.Error())
	}
	for _, note := range file.Notes {
		l.note(name, note.Line, l.words.ListCause(note))
	}
	// No menu shows an operator that a column of remarks has become entries.
	if count := len(file.Lists); count > 1 {
		l.note(name, 0, l.words.T("generators.several", "count", count, "first", view.Excerpt(file.Lists[0].Name), "last", view.Excerpt(file.Lists[count-1].Name)))
	}
	return file.All()
}

func (l *listLoader) loadSet(folder listFolder) *names.Set {
	lists := map[string]list.List{}
	for name, file := range folder {
		if name = strings.ToLower(name); name != "female" && name != "male" && name != "last" {
			l.note(file, 0, l.words.T("generators.ignored.name"))
			continue
		}
		lists[name] = l.read(file)
		if long, ok := errors.AsType[*names.LengthError](names.Check(lists[name])); ok {
			l.fault(file, long.Line, nameTooLong(l.words))
		}
	}
	return names.New(lists["female"], lists["male"], lists["last"])
}

func (l *listLoader) loadPack(packName string, folder listFolder, g generators) *scenario.Pack {
	lists := map[string]list.List{}
	for name, file := range folder {
		if lists[name] = l.read(file); len(lists[name].Entries) == 0 {
			// A stand-in keeps each reference to a faulty file from being one more fault.
			lists[name] = list.List{Entries: []list.Entry{{Text: name, Weight: 1}}}
		}
	}
	pack, err := scenario.New(lists, g.namerFor(packName, slices.Collect(maps.Values(lists))))
	if joined, ok := err.(interface{ Unwrap() []error }); ok { //nolint:errorlint // New joins its faults itself
		for _, err := range joined.Unwrap() {
			if fault, ok := errors.AsType[*scenario.Error](err); ok {
				file, found := folder[fault.List]
				if !found {
					file = slices.Min(slices.Collect(maps.Values(folder)))
				}
				l.fault(file, fault.Line, l.words.ScenarioCause(fault))
			}
		}
	}
	return pack
}

// namerFor is what {name} draws on: the set named like the pack, or else one in the pack's script.
func (g generators) namerFor(packName string, lists []list.List) func(*rand.Rand) string {
	chinese := 0
	for _, l := range lists {
		for _, entry := range l.Entries {
			if view.IsChinese(entry.Text) {
				chinese++
			} else {
				chinese--
			}
		}
	}
	set := g.sets[packName]
	if set == nil && chinese > 0 {
		set = g.sets[chineseSet]
	}
	if set == nil {
		set = g.sets[defaultSet]
	}
	if set == nil {
		return nil
	}
	return set.Pick
}
