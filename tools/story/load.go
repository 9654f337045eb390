package story

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/internal/text"
)

const (
	scriptSuffix = ".txt"
	// maxFileBytes is more than any encoding makes of MaxBytes.
	maxFileBytes = 4*MaxBytes + 4
)

// Load reads every .txt file in a folder and below it. Where one of the languages is
// "zh", town.zh.txt stands in for town.txt in that language. The notes tell of guesses,
// skipped files and Warnings. A story with faults is left out of the Library.
func Load(files fs.FS, languages ...string) (l *Library, faults, notes []Fault) {
	if len(languages) == 0 {
		languages = []string{""}
	}
	d := loader{
		Library: &Library{slices.Clone(languages), map[edition]*script{}, map[edition]*Story{}, map[string][]string{}},
		seen:    map[Fault]bool{},
	}
	_ = fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			err = d.read(files, file)
		}
		if err != nil && (file != "." || !errors.Is(err, fs.ErrNotExist)) {
			d.faults = append(d.faults, Fault{File: file, Cause: unreadable, Text: err.Error()})
		}
		return nil
	})
	for _, language := range languages {
		d.linkAll(folder{d.Library, language})
	}
	// A file can be hidden in every language, and its own faults still count.
	for _, s := range d.all {
		if !slices.ContainsFunc(d.faults, func(f Fault) bool { return f.File == s.file }) {
			s.faults.trim()
			d.report(&s.faults)
		}
	}
	return d.Library, d.faults, d.notes
}

type loader struct {
	*Library
	all           []*script
	faults, notes []Fault
	seen          map[Fault]bool // a script may be in several stories
}

func (d *loader) read(files fs.FS, file string) error {
	name, language := d.splitName(file)
	switch twin := d.scripts[edition{name, language}]; {
	case !strings.EqualFold(path.Ext(file), scriptSuffix):
		d.notes = append(d.notes, Fault{File: file, Cause: skippedFile})
		return nil
	case name == "" || strings.HasSuffix(name, "/"):
		d.faults = append(d.faults, Fault{File: file, Cause: namelessFile})
		return nil
	case twin != nil:
		d.faults = append(d.faults, Fault{File: file, Cause: sameName, Text: twin.file})
		return nil
	}
	opened, err := files.Open(file)
	if err != nil {
		return err
	}
	defer func() { _ = opened.Close() }()
	data, err := io.ReadAll(io.LimitReader(opened, maxFileBytes))
	if err != nil {
		return err
	}
	source, guess := text.Decode(data)
	if guess != "" {
		d.notes = append(d.notes, Fault{File: file, Cause: guessedCoding, Text: guess})
	}
	s := compile(file, source)
	if !s.titled {
		s.title = withoutSuffix(path.Base(file))
		if language != "" {
			s.title = withoutSuffix(s.title)
		}
	}
	d.scripts[edition{name, language}], d.all = s, append(d.all, s)
	return nil
}

func withoutSuffix(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// linkAll makes a story of each script that can stand alone. One that cannot, such
// as a shop that needs its town's gold, is judged within the stories that call it.
func (d *loader) linkAll(f folder) {
	type linked struct {
		name   string
		story  *Story
		faults *faultList
	}
	var all []linked
	called := map[*script]bool{}
	for _, name := range d.names() {
		s, faults := link(f.find(name), f)
		all = append(all, linked{name, s, faults})
		for _, callee := range s.scripts[1:] {
			called[callee] = true
		}
	}
	judged := map[*script]bool{}
	judge := func(l linked) {
		d.report(l.faults)
		for _, s := range l.story.scripts {
			judged[s] = true
		}
	}
	for _, l := range all {
		main, sound := l.story.scripts[0], len(l.faults.earliest) == 0
		if strings.Contains(l.name, "/") || called[main] && !sound {
			continue
		}
		if judge(l); sound {
			d.stories[edition{l.name, f.language}] = l.story
			d.noteWarnings(l.story)
		}
	}
	d.list(f.language, called)
	for _, l := range all {
		main := l.story.scripts[0]
		if judged[main] {
			continue
		}
		if strings.Contains(l.name, "/") {
			// A pasted script may yet call it, and set its variables.
			l.faults.earliest = slices.DeleteFunc(l.faults.earliest, func(f listedFault) bool { return f.Cause == unsetVariable })
			if note := (Fault{File: main.file, Cause: uncalledPart}); !called[main] && !slices.Contains(d.notes, note) {
				d.notes = append(d.notes, note)
			}
		}
		judge(l)
	}
}

// list offers the stories that have a title or no caller, and any that those do not
// lead to: a world and a town that call each other would otherwise both be hidden.
func (d *loader) list(language string, called map[*script]bool) {
	leads := func(s *Story) bool { return s.scripts[0].titled || !called[s.scripts[0]] }
	reached := map[*script]bool{}
	for e, s := range d.stories {
		if e.language == language && leads(s) {
			for _, part := range s.scripts {
				reached[part] = true
			}
		}
	}
	for _, name := range d.names() {
		if s := d.Find(name, language); s != nil && (leads(s) || !reached[s.scripts[0]]) {
			d.listed[language] = append(d.listed[language], name)
		}
	}
}

func (d *loader) noteWarnings(s *Story) {
	for _, f := range s.Warnings() {
		if !d.seen[f] {
			d.seen[f], d.notes = true, append(d.notes, f)
		}
	}
}

func (d *loader) report(faults *faultList) {
	for _, f := range faults.earliest {
		if !d.seen[f.Fault] {
			d.seen[f.Fault], d.faults = true, append(d.faults, f.Fault)
		}
	}
}
