package web

import (
	"errors"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/web/templates"
)

var errReplayLink = errors.New("in a replay link")

func showReplay(req *request) error {
	solo, err := req.dealer.ParseReplay(chi.URLParam(req.r, "code"))
	if err != nil {
		return errors.Join(errReplayLink, err)
	}
	shown := req.viewGamePage(solo)
	shown.Spectator = true
	return req.sendHTML(http.StatusOK, templates.ReplayPage(shown))
}
