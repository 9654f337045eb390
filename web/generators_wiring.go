package web

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/tools/scenario"
	"github.com/archdemon/archdemon/web/internal/view"
)

func (s *server) generatorRoutes(r chi.Router) {
	r.Get("/names", s.handle(showNames))
	r.Post("/names", s.handle(costly(maxPasteBody, drawPastedNames)))
	r.Get("/scenario", s.handle(showScenario))
	r.Post("/scenario", s.handle(costly(maxPasteBody, rollPastedTable)))
	r.Get("/api/v1/names", s.handle(drawNamesJSON))
	r.Get("/api/v1/scenario", s.handle(rollScenarioJSON))
}

func explainGenerator(p view.Page, err error) *problem {
	if long, ok := errors.AsType[*names.LengthError](err); ok {
		return refuse(http.StatusBadRequest, "problem.verbatim", p.AtLine(long.Line, nameTooLong(p)))
	}
	if fault, ok := errors.AsType[*scenario.Error](err); ok {
		return refuse(http.StatusBadRequest, "problem.verbatim", p.AtLine(fault.Line, p.ScenarioCause(fault)))
	}
	if errors.Is(err, scenario.ErrLock) {
		return refuse(http.StatusBadRequest, "scenario.bad_lock")
	}
	return nil
}

func nameTooLong(p view.Page) string {
	return p.T("names.too_long", strconv.Itoa(names.MaxLength))
}
