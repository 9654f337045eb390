// Package datadir reads the shipped data with the operator's own folder laid over it, and
// gathers what there is to say about the files.
package datadir

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/data"
	"github.com/archdemon/archdemon/web/internal/i18n"
)

// Event is the folder of a studio's own look. Unlike the others, it has no shipped files.
const Event = "event"

// Folder is read once, at start-up.
type Folder struct {
	fs.FS
	// Languages are the site's. Findings are in the first.
	Languages i18n.Languages
	findings  []finding
}

// finding is a fault in a data file, or a note on how it was read.
type finding struct {
	file   string // below the data folder
	line   int    // from 1, or 0 for the whole file
	detail string
	isNote bool
}

func (f finding) Error() string {
	if f.line == 0 {
		return f.file + ": " + f.detail
	}
	return fmt.Sprintf("%s:%d: %s", f.file, f.line, f.detail)
}

// Open takes the operator's folder, which may be nil. It notes folders that no tool reads, and
// fails on a broken link, which would otherwise fall back on a shipped file without a word.
func Open(own fs.FS, languages i18n.Languages) (*Folder, error) {
	f := &Folder{FS: data.Files(), Languages: languages}
	if own == nil {
		return f, nil
	}
	f.FS = overlay{Top: own, Bottom: f.FS}
	folders := append(data.Folders(), Event)
	slices.Sort(folders)
	return f, fs.WalkDir(overlay{Top: own, Bottom: own}, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Type()&fs.ModeSymlink != 0:
			return finding{file: path, detail: "This symbolic link leads nowhere."}
		case entry.IsDir() && !strings.Contains(path, "/") && !slices.Contains(folders, path) && path != ".":
			detail := "Nothing reads this folder. The folders are " + strings.Join(folders, ", ") + "."
			f.findings = append(f.findings, finding{file: path, isNote: true, detail: detail})
			return fs.SkipDir
		case strings.EqualFold(path, "event.txt"):
			f.findings = append(f.findings, finding{file: path, isNote: true, detail: "Nothing reads this file here. Move it into a folder named event."})
			return nil
		default:
			return nil
		}
	})
}

// ReadDir lets fs.ReadDir and fs.Sub see both layers.
func (f *Folder) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(f.FS, name) }

// Entries lists a folder by name. It is a fault if it cannot.
func (f *Folder) Entries(name string) []fs.DirEntry {
	entries, err := f.ReadDir(name)
	f.check(name, err)
	return entries
}

// Read reads no more than it takes to see that a file is over the limit. It is a fault if it cannot.
func (f *Folder) Read(name string, limit int64) (content []byte, ok bool) {
	file, err := f.Open(name)
	if err == nil {
		defer func() { _ = file.Close() }()
		content, err = io.ReadAll(io.LimitReader(file, limit+1))
	}
	return content, f.check(name, err)
}

func (f *Folder) check(name string, err error) (ok bool) {
	if err != nil {
		f.findings = append(f.findings, finding{file: name, detail: err.Error()})
	}
	return err == nil
}

// Fault records what stops a server. The line is 0 for the whole file.
func (f *Folder) Fault(file string, line int, detail i18n.Message) {
	f.findings = append(f.findings, finding{file: file, line: line, detail: f.Languages[0].Say(detail)})
}

// Note records a guess, or text that was skipped.
func (f *Folder) Note(file string, line int, detail i18n.Message) {
	f.findings = append(f.findings, finding{file: file, line: line, detail: f.Languages[0].Say(detail), isNote: true})
}

// Findings lists the notes, and joins the faults, by file and line.
func (f *Folder) Findings() (notes []string, err error) {
	slices.SortStableFunc(f.findings, func(a, b finding) int { return cmp.Or(strings.Compare(a.file, b.file), a.line-b.line) })
	var faults []error
	for _, found := range f.findings {
		if found.isNote {
			notes = append(notes, found.Error())
		} else {
			faults = append(faults, found)
		}
	}
	return notes, errors.Join(faults...)
}
