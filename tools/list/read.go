package list

import (
	"strings"

	"github.com/archdemon/archdemon/internal/text"
)

// Read finds the lists in a file or a paste. Its error is an *Error.
func Read(data []byte) (File, error) {
	if len(data) > MaxBytes {
		return File{}, &Error{Cause: TooLarge}
	}
	decoded, guess := text.Decode(data)
	if at := strings.IndexByte(decoded, 0); at >= 0 {
		return File{}, &Error{Cause: NotText, Line: lineAt(decoded, at)}
	}
	r := &reader{notebook: notebook{counts: map[Cause]int{}}, ways: map[die][]float64{}}
	if guess != "" {
		r.note(guessedEncoding, 0, guess)
	}
	if at := strings.Index(decoded, "\uFFFD"); at >= 0 {
		r.note(lostCharacters, lineAt(decoded, at), "")
	}
	file := File{Lists: make([]List, 0, min(strings.Count(decoded, "\n#")+1, MaxEntries))}
	for s := range sections(decoded) {
		lists, err := r.readSection(s)
		if err != nil {
			return File{}, err
		}
		file.Lists = append(file.Lists, lists...)
	}
	if len(file.Lists) == 0 {
		return File{}, &Error{Cause: Empty}
	}
	file.Notes = r.inOrder()
	return file, nil
}

func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:offset], "\n")
}

// reader holds what the sections of one file share.
type reader struct {
	notebook
	entries int // so far, before merging
	ways    map[die][]float64
}

// A form returns the lists that it finds in a section, unnamed or named after
// their columns. If the section is not in that form, it notes nothing.
type form func(section) (lists []List, fits bool, err error)

func (r *reader) readSection(s section) ([]List, error) {
	for _, read := range []form{r.readMarkdown, r.readDelimited, r.readNumbered, r.readBareRolls, r.readBullets} {
		if lists, fits, err := read(s); fits {
			return named(lists, s.heading.text), err
		}
	}
	lists, err := r.readPlain(s)
	return named(lists, s.heading.text), err
}

func named(lists []List, heading string) []List {
	if len(lists) == 1 && heading != "" {
		lists[0].Name = heading
	}
	return lists
}

// count refuses a file as soon as it has too many entries.
func (r *reader) count(entries int) error {
	if r.entries += entries; r.entries > MaxEntries {
		return &Error{Cause: TooMany}
	}
	return nil
}

// appendList adds a list, unless nothing in it has any weight.
func appendList(lists []List, name string, entries []Entry) []List {
	if entries = merge(entries); len(entries) == 0 {
		return lists
	}
	return append(lists, List{Name: name, Entries: entries})
}
