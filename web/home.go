package web

import (
	"net/http"

	"github.com/archdemon/archdemon/web/templates"
)

func showHome(req *request) error {
	return req.sendHTML(http.StatusOK, templates.HomePage(req.page))
}
