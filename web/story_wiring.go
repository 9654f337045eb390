package web

import (
	"errors"
	"io/fs"
	"net/http"
	"path"
	"strconv"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/view"
)

const (
	storiesFolder = "stories"
	// maxStoryBody holds a whole script with CRLF line ends, and an upload in UTF-16 beside it.
	maxStoryBody = 4*story.MaxBytes + maxBodyBytes
)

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
		findings = append(findings, finding{file: path.Join(storiesFolder, editor+".txt"), detail: words.T("story.reserved", editor)})
	}
	return stories{library}, findings
}

func (s *server) storyRoutes(r chi.Router) {
	r.Get("/story", s.handle(listStories))
	r.Get("/story/edit", s.handle(showStoryEditor))
	r.Post("/story/edit", s.handle(keepingScript(costly(maxStoryBody, editStory))))
	r.Get("/story/{name}", s.handle(showStory))
	r.Post("/story/{name}", s.handle(stepStory))
	r.Post("/api/v1/story/run", s.handle(costly(maxStoryBody, runStoryJSON)))
}

func explainStory(p view.Page, err error) *problem {
	if bad, ok := errors.AsType[*story.ChoiceError](err); ok {
		return refuse(http.StatusBadRequest, "story.no_such_choice", strconv.Itoa(bad.Choice), strconv.Itoa(bad.Offered))
	}
	switch {
	case errors.Is(err, story.ErrNewerVersion):
		return refuse(http.StatusBadRequest, "story.newer")
	case errors.Is(err, story.ErrDamaged):
		return refuse(http.StatusBadRequest, "story.damaged")
	}
	bad, ok := errors.AsType[*story.Error](err)
	if !ok {
		return nil
	}
	faults := make([]storyFaultJSON, len(bad.Faults))
	for i, f := range bad.Faults {
		faults[i] = storyFaultJSON{Line: f.Line, Message: p.StoryCause(f), File: f.File}
	}
	refusal := refuse(http.StatusBadRequest, "problem.verbatim", p.StoryFault(bad.Faults[0]))
	if count := len(bad.Faults) + bad.More; count > 1 {
		refusal.key, refusal.args = "story.first_fault", append(refusal.args, strconv.Itoa(count))
	}
	if bad.Faults[0].Cause == story.TooLarge {
		refusal.status = http.StatusRequestEntityTooLarge
	}
	refusal.extra = map[string]any{"errors": faults}
	return refusal
}
