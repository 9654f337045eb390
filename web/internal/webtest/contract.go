package webtest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/archdemon/archdemon/web"
)

// Contract is the OpenAPI document, made strict: an object may have no member that it leaves out.
var Contract = sync.OnceValues(func() (*openapi3.T, error) { //nolint:gochecknoglobals // loaded once, and never changed
	site, err := web.New(Config{Secrets: []string{TestSecret}})
	if err != nil {
		return nil, err
	}
	served := httptest.NewRecorder()
	site.ServeHTTP(served, httptest.NewRequest(http.MethodGet, "/api/v1/openapi.json", nil)) //nolint:noctx // it goes nowhere
	strict := strings.ReplaceAll(served.Body.String(), `"properties":`, `"additionalProperties":false,"properties":`)
	return openapi3.NewLoader().LoadFromData([]byte(strict))
})

// checkContract holds every answer that any test gets from the API to the document.
func (r Reply) checkContract(method string) {
	r.T.Helper()
	_, route, isAPI := strings.Cut(r.URL.Path, "/api/v1/")
	if !isAPI || method == http.MethodHead || r.Status == http.StatusNoContent || r.Header.Get("Content-Encoding") != "" {
		return
	}
	contract, err := Contract()
	if err != nil {
		r.T.Fatal(err)
	}
	response := contract.Components.Responses["Refusal"]
	if r.Status == http.StatusOK {
		path := contract.Paths.Value("/api/v1/" + strings.TrimSuffix(route, "/"))
		if path == nil || path.GetOperation(method) == nil {
			r.T.Fatalf("the OpenAPI document lacks %s %s", method, route)
		}
		response = path.GetOperation(method).Responses.Status(http.StatusOK)
	}
	var answer any
	content := response.Value.Content.Get(r.Header.Get("Content-Type"))
	if content == nil || json.Unmarshal([]byte(r.Body), &answer) != nil {
		r.T.Fatalf("%s answered %s: %.200s", route, r.Header.Get("Content-Type"), r.Body)
	}
	if err := content.Schema.Value.VisitJSON(answer); err != nil {
		r.T.Errorf("%s strays from the OpenAPI document (web/openapi): %.400v", route, err)
	}
	// A test that means to send unknown fields calls one of them "unknown".
	if object, _ := answer.(map[string]any); object["ignored"] != nil && !strings.Contains(r.Body, `"unknown"`) {
		r.T.Errorf("the OpenAPI document (web/openapi) lacks %s's fields %v", route, object["ignored"])
	}
}
