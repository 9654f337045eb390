package lists_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestParsingAListAnswersWithChancesAndNotes(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	Equal(t, "a clean list", v.Post("/api/v1/lists/parse", "# Weather\nFog ^3\n100% rain").WantStatus(http.StatusOK).Body,
		`{"lists":[{"name":"Weather","entries":[{"text":"Fog","chance":0.75},{"text":"100% rain","chance":0.25}]}],"notes":[]}`+"\n")
	for language, want := range map[string]string{"en": "Line 2: No entry has the roll 2–3.", "zh": "第 2 行：点数 2–3 没有对应的条目。"} {
		notes := v.Post("/api/v1/lists/parse", "1. Ren\xe9e\r4. Zo\xeb", "Accept-Language", language).JSON()["notes"].([]any)
		Contains(t, "first note", notes[0].(string), "Windows-1252")
		Equal(t, "second note", notes[1].(string), want)
	}
}

func TestAListThatCannotBeReadIsRefusedWithItsLine(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for _, c := range []struct {
		body   string
		status int
		says   string
	}{
		{"", 400, "no entries"},
		{"PK\x03\x04\x00", 400, "Line 1: This is not plain text"},
		{"x,weight\na,lots", 400, "Line 2: The weight “lots”"},
		{"1-5. a\n9-6. b", 400, "Line 2: The range 9–6 runs backwards"},
		{strings.Repeat("a\n", 100_001), 413, "100,000 entries"},
		{strings.Repeat("a", 1<<20+1), 413, "1024 KB"},
	} {
		// A reader of no known length is sent in chunks.
		for _, body := range []io.Reader{strings.NewReader(c.body), io.MultiReader(strings.NewReader(c.body))} {
			refusal := v.Send(http.MethodPost, "/api/v1/lists/parse", body).WantStatus(c.status)
			Equal(t, "type", refusal.Header.Get("Content-Type"), "application/problem+json")
			Contains(t, "detail", refusal.JSON()["detail"].(string), c.says)
		}
	}
	v.Post("/api/v1/lists/parse", strings.Repeat("a", 1<<20)).WantStatus(http.StatusOK)
}
