package web

import (
	"io/fs"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/web/internal/view"
)

type generators struct{}

func loadGenerators(fs.FS, view.Page) (generators, []finding) { return generators{}, nil }

func (s *server) generatorRoutes(chi.Router) {}

func explainGenerator(view.Page, error) *problem { return nil }
