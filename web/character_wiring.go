package web

import (
	"io/fs"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/web/internal/view"
)

type characters struct{}

func loadCharacters(fs.FS, view.Page) (characters, []finding) { return characters{}, nil }

func (s *server) characterRoutes(chi.Router) {}

func explainCharacter(view.Page, error) *problem { return nil }
