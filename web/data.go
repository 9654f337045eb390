package web

import (
	"io"
	"io/fs"
	"slices"

	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/web/internal/datadir"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/paste"
	"github.com/archdemon/archdemon/web/internal/view"
)

// library is the shipped data and the operator's own, read once at start-up.
type library struct {
	sets       *paste.Menu[names.Set]
	characters characters
}

// finding is a fault in a data file, or a note on how it was read.
type finding struct {
	file   string // below the data folder
	line   int    // from 1, or 0 for the whole file
	detail string
	isNote bool
}

func loadLibrary(folder *datadir.Folder, l *library) {
	words := view.Page{Language: folder.Languages[0]}
	var inRules []finding
	l.characters, inRules = loadCharacters(folder, words)
	for _, f := range slices.Concat(inRules) {
		if detail := i18n.M("problem.verbatim", "cause", f.detail); f.isNote {
			folder.Note(f.file, f.line, detail)
		} else {
			folder.Fault(f.file, f.line, detail)
		}
	}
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
