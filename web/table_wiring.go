package web

import (
	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/web/internal/view"
)

func (s *server) tableRoutes(chi.Router) {}

func explainTable(view.Page, error) *problem { return nil }

// booth is what the server holds for its tables.
type booth struct{}

func newBooth(*server) *booth { return &booth{} }
