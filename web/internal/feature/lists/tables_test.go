package lists_test

import (
	"net/http"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestRowsComeWholeOnRequestBesideAListForEachColumn(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	const table = "d4,Charm,Use\n1-3,Pin,Glows\n4,Ring,"
	const lists = `{"lists":[{"name":"Charm","entries":[{"text":"Pin","chance":0.75},{"text":"Ring","chance":0.25}]},` +
		`{"name":"Use","entries":[{"text":"Glows","chance":1}]}],"notes":[]`
	Equal(t, "by default", v.Post("/api/v1/lists/parse", table).Body, lists+"}\n")
	Equal(t, "on request", v.Post("/api/v1/lists/parse?tables=true", table).Body, lists+`,"tables":[{"name":"","die":"d4",`+
		`"columns":[{"name":"d4","role":"roll"},{"name":"Charm","role":"text"},{"name":"Use","role":"text"}],"rows":[`+
		`{"roll":"1-3","cells":[{"column":1,"text":"Pin"},{"column":2,"text":"Glows"}],"chance":0.75},`+
		`{"roll":"4","cells":[{"column":1,"text":"Ring"}],"chance":0.25}]}]}`+"\n")
	Contains(t, "refusal", v.Post("/api/v1/lists/parse?tables=maybe", table).WantStatus(http.StatusBadRequest).Body, "true, false")
}
