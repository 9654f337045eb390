package web

import (
	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/web/internal/view"
)

func (s *server) deckRoutes(chi.Router) {}

func explainDeck(view.Page, error) *problem { return nil }
