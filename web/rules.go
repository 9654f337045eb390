package web

import (
	"net/http"

	"github.com/archdemon/archdemon/web/templates"
)

func showRules(req *request) error {
	return req.sendHTML(http.StatusOK, templates.RulesPage(req.page))
}
