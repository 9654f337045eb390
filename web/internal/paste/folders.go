package paste

import (
	"errors"
	"path"
	"strings"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/web/internal/datadir"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
)

// flatFolder is the set, and the pack, that files at the top of the data folder make.
const flatFolder = "custom"

// Folder holds the paths of a set's or a pack's files, by their names without ".txt".
type Folder map[string]string

// FindFolders finds the files of every set and pack, and notes those that it passes over.
func FindFolders(dir *datadir.Folder) (sets, packs map[string]Folder) {
	sets, packs = map[string]Folder{}, map[string]Folder{}
	for _, entry := range dir.Entries(".") {
		name := entry.Name()
		prefix, rest, _ := strings.Cut(name, ".")
		switch prefix = strings.ToLower(prefix); {
		case name == "names" && entry.IsDir():
			findBelow(dir, name, sets)
		case name == "scenarios" && entry.IsDir():
			findBelow(dir, name, packs)
		case prefix == "names" && strings.Contains(rest, "."):
			addFile(dir, sets, flatFolder, rest, name)
		case prefix == "scenario" && strings.Contains(rest, "."):
			addFile(dir, packs, flatFolder, rest, name)
		case strings.HasPrefix(prefix, "name"), strings.HasPrefix(prefix, "scenario"), strings.EqualFold(path.Ext(name), ".txt"):
			dir.Note(name, 0, i18n.M("generators.ignored.place"))
		}
	}
	return sets, packs
}

func findBelow(dir *datadir.Folder, top string, into map[string]Folder) {
	for _, folder := range dir.Entries(top) {
		below := path.Join(top, folder.Name())
		if !folder.IsDir() {
			dir.Note(below, 0, i18n.M("generators.ignored.place"))
			continue
		}
		for _, entry := range dir.Entries(below) {
			if file := path.Join(below, entry.Name()); entry.IsDir() {
				dir.Note(file, 0, i18n.M("generators.ignored.place"))
			} else {
				addFile(dir, into, folder.Name(), entry.Name(), file)
			}
		}
	}
}

// addFile puts a file in its set or pack. Windows hides the case of a name, so that does not count.
func addFile(dir *datadir.Folder, into map[string]Folder, folder, name, file string) {
	ending := path.Ext(name)
	if !strings.EqualFold(ending, ".txt") {
		dir.Note(file, 0, i18n.M("generators.ignored.ending"))
		return
	}
	name = strings.TrimSuffix(name, ending)
	for other, otherFile := range into[folder] {
		if strings.EqualFold(other, name) {
			dir.Note(file, 0, i18n.M("generators.ignored.twice", "file", otherFile))
			return
		}
	}
	if into[folder] == nil {
		into[folder] = Folder{}
	}
	into[folder][name] = file
}

// ReadFile returns all of a file's entries, or none if it has a fault.
func ReadFile(dir *datadir.Folder, name string) list.List {
	data, ok := dir.Read(name, list.MaxBytes)
	if !ok {
		return list.List{}
	}
	file, err := list.Read(data)
	if bad, ok := errors.AsType[*list.Error](err); ok {
		dir.Fault(name, bad.Line, pasteui.Cause(list.Note(*bad)))
	}
	for _, note := range file.Notes {
		dir.Note(name, note.Line, pasteui.Cause(note))
	}
	// No menu shows an operator that a column of remarks has become entries.
	if count := len(file.Lists); count > 1 {
		dir.Note(name, 0, i18n.M("generators.several", "count", count, "first", words.Excerpt(file.Lists[0].Name), "last", words.Excerpt(file.Lists[count-1].Name)))
	}
	return file.All()
}
