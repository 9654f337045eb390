package api

import (
	"cmp"
	"encoding/json"
	"maps"
	"path"
	"slices"

	"github.com/archdemon/archdemon/web/internal/httpx"
)

// operation and schema are as much of each as says which fields a route takes.
type operation struct {
	Parameters []struct {
		Name string
		Ref  string `json:"$ref"`
	}
	RequestBody struct {
		Content map[string]struct{ Schema schema }
	}
}

type schema struct {
	Ref        string `json:"$ref"`
	Properties map[string]schema
	Items      *schema
}

func (s *schema) members() []string { return slices.Collect(maps.Keys(s.Properties)) }

func (d *document) knownFields(described json.RawMessage) (known httpx.KnownFields, err error) {
	var o operation
	if err := json.Unmarshal(described, &o); err != nil {
		return known, err
	}
	for _, parameter := range o.Parameters {
		known.Query = append(known.Query, cmp.Or(parameter.Name, path.Base(parameter.Ref)))
	}
	body := o.RequestBody.Content["application/json"].Schema
	known.Body, known.InArrays = body.members(), map[string][]string{}
	for name, member := range body.Properties {
		item := member.Items
		if item != nil && item.Ref != "" {
			if err := json.Unmarshal(d.Components.Schemas[path.Base(item.Ref)], item); err != nil {
				return known, err
			}
		}
		if item != nil && item.Properties != nil {
			known.InArrays[name] = item.members()
		}
	}
	return known, nil
}
