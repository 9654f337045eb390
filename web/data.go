package web

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/data"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/overlay"
	"github.com/archdemon/archdemon/web/internal/view"
)

// library is the shipped data and the operator's own, read once at start-up.
type library struct {
	generators generators
	stories    stories
	characters characters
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

// Check reads a folder as Config.Data would. Its error lists every fault, one a
// line, each with its file and line number. The notes, in the same form, tell of
// guesses and skipped text, which do not stop a server.
func Check(folder fs.FS) (notes []string, err error) {
	languages, err := loadLanguages()
	if err != nil {
		return nil, err
	}
	_, notes, err = loadLibrary(folder, languages[0])
	return notes, err
}

func loadLibrary(own fs.FS, language *i18n.Language) (l library, notes []string, err error) {
	files := data.Files()
	var inFolder []finding
	if own != nil {
		if inFolder, err = surveyFolder(own); err != nil {
			return l, nil, err
		}
		files = overlay.FS{Top: own, Bottom: files}
	}
	words := view.Page{Language: language}
	var inLists, inStories, inRules []finding
	l.generators, inLists = loadGenerators(files, words)
	l.stories, inStories = loadStories(files, words)
	l.characters, inRules = loadCharacters(files, words)

	var faults []error
	findings := slices.Concat(inFolder, inLists, inStories, inRules)
	slices.SortStableFunc(findings, func(a, b finding) int { return strings.Compare(a.file, b.file) })
	for _, f := range findings {
		if f.isNote {
			notes = append(notes, f.Error())
		} else {
			faults = append(faults, f)
		}
	}
	return l, notes, errors.Join(faults...)
}

// surveyFolder notes folders that no tool reads. It fails on a broken link, which
// would otherwise fall back on a shipped file without a word.
func surveyFolder(own fs.FS) (notes []finding, err error) {
	err = fs.WalkDir(overlay.FS{Top: own, Bottom: own}, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Type()&fs.ModeSymlink != 0:
			return finding{file: path, detail: "This symbolic link leads nowhere."}
		case entry.IsDir() && !strings.Contains(path, "/") && !slices.Contains(data.Folders(), path) && path != ".":
			notes = append(notes, finding{file: path, isNote: true, detail: "Nothing reads this folder. The folders are " + strings.Join(data.Folders(), ", ") + "."})
			return fs.SkipDir
		default:
			return nil
		}
	})
	return notes, err
}

// readAtMost reads no more than it takes to see that a file is too large.
func readAtMost(files fs.FS, name string, limit int64) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, limit))
}
