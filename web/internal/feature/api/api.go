// Package api serves the OpenAPI document, which it joins from each feature's part.
package api

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"

	"github.com/archdemon/archdemon/web/internal/httpx"
)

type document struct {
	OpenAPI    string                                `json:"openapi"`
	Info       json.RawMessage                       `json:"info"`
	Servers    []map[string]string                   `json:"servers"`
	Paths      map[string]map[string]json.RawMessage `json:"paths"`
	Components struct {
		Parameters map[string]json.RawMessage `json:"parameters"`
		Responses  map[string]json.RawMessage `json:"responses"`
		Schemas    map[string]json.RawMessage `json:"schemas"`
	} `json:"components"`
}

type handler struct {
	document
	fields map[string]httpx.KnownFields // by path
}

// New joins the parts in the folder openapi.
func New(files fs.FS) (httpx.Feature, error) {
	h := &handler{fields: map[string]httpx.KnownFields{}}
	parts, _ := fs.Glob(files, "openapi/*.json") // the pattern is sound
	for _, name := range parts {
		part, err := fs.ReadFile(files, name)
		// Decoding adds to the maps that are there.
		if err := cmp.Or(err, json.Unmarshal(part, &h.document)); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	for path, methods := range h.Paths {
		for _, described := range methods {
			known, err := h.knownFields(described)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			h.fields[path] = known
		}
	}
	delete(h.fields, documentPath) // which may have no members but the standard's
	return h, nil
}

const documentPath = "/api/v1/openapi.json"

func (h *handler) Mount(routes *httpx.Router) {
	routes.NameIgnoredFields(h.fields)
	routes.Get(documentPath, httpx.Pooled(0), func(r *httpx.Request) error {
		served := h.document
		served.Servers = []map[string]string{{"url": r.Origin() + r.Page.URL("")}}
		return r.SendJSON(served)
	})
}
