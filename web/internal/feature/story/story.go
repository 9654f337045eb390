// Package story plays the data folder's stories, and scripts from the editor or from JSON.
package story

import (
	"io/fs"
	"path"

	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/datadir"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/templates/layout"
	ui "github.com/archdemon/archdemon/web/templates/story"
)

const storiesFolder = "stories"

type handler struct {
	library *story.Library
	covers  map[string][]ui.Cover // by language
}

// New reads the stories. A file's name may end in any of the site's languages, as in town.zh.txt.
func New(dir *datadir.Folder) httpx.Feature {
	var languages []string
	for _, language := range dir.Languages {
		languages = append(languages, language.Code)
	}
	folder, _ := fs.Sub(dir, storiesFolder) // it fails only for a malformed name
	library, faults, notes := story.Load(folder, languages...)
	for _, f := range faults {
		dir.Fault(path.Join(storiesFolder, f.File), f.Line, ui.Cause(f))
	}
	for _, f := range notes {
		dir.Note(path.Join(storiesFolder, f.File), f.Line, ui.Cause(f))
	}
	if editor := path.Base(ui.EditorPath); library.Find(editor, languages[0]) != nil {
		dir.Fault(path.Join(storiesFolder, editor+".txt"), 0, i18n.M("story.reserved", "name", editor))
	}
	h := &handler{library: library, covers: map[string][]ui.Cover{}}
	for _, language := range languages {
		for _, name := range library.Names(language) {
			s := library.Find(name, language)
			h.covers[language] = append(h.covers[language], ui.Cover{Name: name, Title: s.Title(), Beat: s.Cover()})
		}
	}
	return h
}

func (h *handler) Mount(routes *httpx.Router) {
	routes.Offer(layout.Entry{Feature: "story", Path: "/story", Title: i18n.M("nav.story"), About: i18n.M("home.about.story")})
	routes.ExplainWith(explain)
	routes.Get("/story", httpx.Pooled(0).UnlessSmall(), h.listStories)
	routes.Post("/story", httpx.Pooled(httpx.MaxBodyBytes), h.stepLinked)
	routes.Get(ui.EditorPath, httpx.Pooled(0).UnlessSmall(), h.showEditor)
	routes.Post(ui.EditorPath, httpx.Pooled(maxBody), h.editStory)
	routes.Get("/story/{name}", httpx.Light(0), h.showStory)
	routes.Post("/story/{name}", httpx.Light(httpx.MaxBodyBytes), h.stepStory)
	routes.Post("/api/v1/story/run", httpx.Pooled(maxBody), h.runStoryJSON)
}
