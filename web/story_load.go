package web

import (
	"io/fs"
	"path"

	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/view"
)

const storiesFolder = "stories"

type stories struct{ *story.Library }

// storyLanguages are those that a file's name may end in, as in town.zh.txt.
func storyLanguages() []string { return []string{"en", "zh"} }

func loadStories(files fs.FS, words view.Page) (stories, []finding) {
	folder, err := fs.Sub(files, storiesFolder)
	if err != nil {
		return stories{}, []finding{{file: storiesFolder, detail: err.Error()}}
	}
	library, faults, notes := story.Load(folder, storyLanguages()...)
	var findings []finding
	for i, f := range append(faults, notes...) {
		findings = append(findings, finding{path.Join(storiesFolder, f.File), f.Line, words.StoryCause(f), i >= len(faults)})
	}
	if editor := path.Base(view.StoryEditorPath); library.Find(editor, words.Code) != nil {
		findings = append(findings, finding{file: path.Join(storiesFolder, editor+".txt"), detail: words.T("story.reserved", "name", editor)})
	}
	return stories{library}, findings
}
