package web_test

import (
	"os"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestAProblemsCodeNamesItsCauseInEveryLanguage(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for _, c := range []struct{ path, body, want string }{
		{"nowhere", "", "problem.not_found"},
		{"game/new", "", "problem.method"},
		{"names?count=0", "", "problem.range"},
		{"game/new", `{`, "problem.json_syntax"},
		{"game/new", strings.Repeat(" ", 17_000), "problem.too_large"},
		{"story/run", `{` + repeat(10_000, `"@": 1,`) + `"script": "MB: hi"}`, "problem.json_members"},
		{"names?" + repeat(1001, "a=@&"), "", "problem.query_fields"},
		{"dice/roll?expr=1/0", "", "dice.cause.zero_divisor"},
		{"lists/parse", "x,weight\na,lots", "list.bad_weight"},
		{"deck/new", `{"decks": 9}`, "deck.cause.out_of_range"},
		// The message differs with the number of faults, and with a guess at what was meant.
		{"story/run", `{"script": "GOTO: b"}`, "story.cause.missing_label"},
		{"story/run", `{"script": "LABEL: cellar\nGOTO: celar\nGOTO: b"}`, "story.cause.missing_label"},
	} {
		for _, language := range []string{"en", "zh"} {
			var refused Reply
			if c.body == "" {
				refused = v.Get("/api/v1/"+c.path, "Accept-Language", language)
			} else {
				refused = v.Post("/api/v1/"+c.path, c.body, "Accept-Language", language)
			}
			Equal(t, c.path, refused.JSON()["code"], any(c.want))
		}
	}
}

// A code is its message's key. Reword the message freely, but programs know it by that key.
func TestPublishedCodesKeepTheirNames(t *testing.T) {
	codes, err := os.ReadFile("testdata/problem-codes.txt")
	if err != nil {
		t.Fatal(err)
	}
	english := NewSite(t, Config{}).Router.Site.Languages.Find("en")
	for code := range strings.FieldsSeq(string(codes)) {
		if english.T(code) == "[["+code+"]]" {
			t.Errorf("%s has no message any more", code)
		}
	}
}
