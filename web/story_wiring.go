package web

import (
	"io/fs"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/web/internal/view"
)

type stories struct{}

func loadStories(fs.FS, view.Page) (stories, []finding) { return stories{}, nil }

func (s *server) storyRoutes(chi.Router) {}

func explainStory(view.Page, error) *problem { return nil }
