package web

import (
	"errors"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

func showTableReplay(req *request) error {
	moments, err := table.ParseReplay(chi.URLParam(req.r, "replay"))
	if errors.Is(err, table.ErrDamaged) {
		return refuse(http.StatusBadRequest, "problem.replay")
	} else if err != nil {
		return err
	}
	return req.sendHTML(http.StatusOK, templates.TableReplayPage(view.TableBoards(req.page, moments)))
}

// showTableDemo is a fresh game among rivals, for an idle big screen to play out.
func showTableDemo(req *request) error {
	return req.sendHTML(http.StatusOK, templates.TableMoments(view.TableBoards(req.page, table.Demo(httpx.RandomSeed()))))
}
