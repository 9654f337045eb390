package webtest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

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

// checkContract holds to the document every answer that any test gets from the API, and each request that the API took.
func (r Reply) checkContract(request *http.Request, isLoose bool) {
	r.T.Helper()
	method := request.Method
	_, route, isAPI := strings.Cut(r.URL.Path, "/api/v1/")
	if !isAPI || method == http.MethodHead || r.Status == http.StatusNoContent || r.Header.Get("Content-Encoding") != "" {
		return
	}
	contract, err := Contract()
	if err != nil {
		r.T.Fatal(err)
	}
	// A test that means to send unknown fields calls one of them "unknown".
	sendsUnknown := strings.Contains(r.Body, `"unknown"`)
	response := contract.Components.Responses["Refusal"]
	if r.Status == http.StatusOK {
		path := contract.Paths.Value("/api/v1/" + strings.TrimSuffix(route, "/"))
		if path == nil || path.GetOperation(method) == nil {
			r.T.Fatalf("the OpenAPI document lacks %s %s", method, route)
		}
		response = path.GetOperation(method).Responses.Status(http.StatusOK)
		if err := checkRequest(contract, path, request); err != nil && !isLoose && !sendsUnknown {
			r.T.Errorf("a request to %s strays from the OpenAPI document (see Visitor.Loosely): %.400v", route, err)
		}
	}
	var answer any
	content := response.Value.Content.Get(r.Header.Get("Content-Type"))
	if content == nil || json.Unmarshal([]byte(r.Body), &answer) != nil {
		r.T.Fatalf("%s answered %s: %.200s", route, r.Header.Get("Content-Type"), r.Body)
	}
	if err := content.Schema.Value.VisitJSON(answer); err != nil {
		r.T.Errorf("%s strays from the OpenAPI document (web/openapi): %.400v", route, err)
	}
	if object, _ := answer.(map[string]any); object["ignored"] != nil && !sendsUnknown {
		r.T.Errorf("the OpenAPI document (web/openapi) lacks %s's fields %v", route, object["ignored"])
	}
}

func checkRequest(contract *openapi3.T, path *openapi3.PathItem, sent *http.Request) error {
	request := sent.Clone(sent.Context())
	operation := path.GetOperation(request.Method)
	if sent.GetBody != nil && operation.RequestBody != nil {
		request.Body, _ = sent.GetBody() // a string's reader cannot fail
		// The API reads a body as its route's one type, whatever it is called.
		for contentType := range operation.RequestBody.Value.Content {
			request.Header.Set("Content-Type", contentType)
		}
	}
	return openapi3filter.ValidateRequest(sent.Context(), &openapi3filter.RequestValidationInput{
		Request: request,
		Route:   &routers.Route{Spec: contract, PathItem: path, Method: request.Method, Operation: operation},
		Options: &openapi3filter.Options{SkipSettingDefaults: true, ExcludeRequestBody: sent.GetBody == nil},
	})
}
