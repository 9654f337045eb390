package story

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/internal/text"
)

// Library is a folder of scripts, in one or more languages. It never changes, so it
// is safe to share. The zero Library is an empty one.
type Library struct {
	languages []string
	scripts   map[edition]*script
	stories   map[edition]*Story // those that play by themselves, in each of the languages
	listed    map[string][]string
}

// edition is a script's name, as NameOf spells it, and its language or "".
type edition struct{ name, language string }

// folder is a Library as the readers of one language see it.
type folder struct {
	*Library
	language string
}

// splitName reads a file's path or a CALL's parameter, such as "Old Town.zh.txt".
func (l *Library) splitName(path string) (name, language string) {
	path = strings.TrimSuffix(fold(path), scriptSuffix)
	for _, language := range l.languages {
		if stem, found := strings.CutSuffix(path, "."+language); found {
			return NameOf(stem), language
		}
	}
	return NameOf(path), ""
}

// NameOf spells a path as Names does, and as it stands in a link: "old-town" for "Old Town".
func NameOf(path string) string {
	var parts []string
	for part := range strings.FieldsFuncSeq(fold(path), func(r rune) bool { return r == '/' || r == '\\' }) {
		if part != "." {
			parts = append(parts, strings.Join(strings.FieldsFunc(part, isSeparator), "-"))
		}
	}
	return strings.Join(parts, "/")
}

// find prefers the folder's language, then a file that names none, then any.
func (f folder) find(path string) *script {
	name, language := f.splitName(path)
	for _, language := range append([]string{cmp.Or(language, f.language), ""}, f.languages...) {
		if found := f.scripts[edition{name, language}]; found != nil {
			return found
		}
	}
	return nil
}

func (l *Library) names() []string {
	names := map[string]bool{}
	for e := range l.scripts {
		names[e.name] = true
	}
	return slices.Sorted(maps.Keys(names))
}

// Compile reads a script in any encoding, and links it with the scripts that it
// calls in the Library. Its errors are of type *Error.
func (l *Library) Compile(source []byte, language string) (*Story, error) {
	decoded, _ := text.Decode(source)
	s, faults := link(compile("", decoded), folder{l, language})
	if err := faults.err(); err != nil {
		return nil, err
	}
	return s, nil
}

// Names lists the stories to offer: the scripts outside subfolders that have a TITLE,
// or that no other story leads to. A name is its file's, in lower case with hyphens.
func (l *Library) Names(language string) []string { return slices.Clone(l.listed[language]) }

// Find returns a story by its name, or nil.
func (l *Library) Find(name, language string) *Story { return l.stories[edition{name, language}] }

// Resume is Story.Resume for a Play that may have been saved in another language.
// It goes on in this one if the two match line for line, and otherwise in its own.
func (l *Library) Resume(name, language string, state []byte) (*Play, error) {
	wanted := l.Find(name, language)
	for _, language := range append([]string{language}, l.languages...) {
		s := l.Find(name, language)
		if s == nil {
			continue
		}
		p, err := s.Resume(state)
		if err == nil && wanted != nil && s != wanted && wanted.isTranslationOf(s) {
			p.story = wanted
		}
		if !errors.Is(err, ErrChanged) {
			return p, err
		}
	}
	return nil, ErrChanged
}
