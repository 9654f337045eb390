package story_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/tools/story"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func runStory(v *Visitor, script, more string) Reply {
	v.T.Helper()
	quoted, _ := json.Marshal(script)
	return v.PostJSON("/api/v1/story/run", `{"script":`+string(quoted)+more+`}`)
}

// The same script, choices and seed give the same messages in every release.
func TestGoldenStoryRun(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	const opening = `{"messages":[{"speaker":"Kit (wink)","text":"You have 749973."},{"speaker":"Ferryman","text":"Well?"}`
	Equal(t, "at the menu", runStory(v, tollScript, `,"seed":"a"`).WantStatus(http.StatusOK).Body,
		opening+`],"choices":["Pay","Spin"],"ended":false,"truncated":false,"seed":"a"}`+"\n")
	Equal(t, "at the end", runStory(v, tollScript, `,"seed":"a","choices":[1.0]`).Body,
		opening+`,{"speaker":"Ferryman","text":"Now 631302."}],"choices":[],"ended":true,"truncated":false,"seed":"a"}`+"\n")
}

func TestStoryRunNeedsOnlyAScript(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t).Loosely()
	first := runStory(v, tollScript, `,"choices":null`)
	Equal(t, "with the seed that it gave", runStory(v, tollScript, fmt.Sprintf(`,"seed":%q`, first.JSON()["seed"])).Body, first.Body)
	Contains(t, "only comments", runStory(v, "*", "").Body, `{"messages":[],"choices":[],"ended":true`)

	endless := runStory(v, "LABEL: a\nMB: a\nGOTO: a", "").WantStatus(http.StatusOK).JSON()
	Equal(t, "an endless story", fmt.Sprint(len(endless["messages"].([]any)), endless["ended"], endless["truncated"]), "10000 false true")
}

func TestStoryRunListsFaults(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	refusal := runStory(v, "MB: a\nMB b\nCALL: last-lantern/check", "").WantStatus(http.StatusBadRequest)
	Equal(t, "type", refusal.Header.Get("Content-Type"), "application/problem+json")
	Equal(t, "detail", refusal.JSON()["detail"], "The script has 3 faults. Line 2: “MB b” has no colon. Did you mean “MB: b”?")
	Contains(t, "errors", refusal.Body, `"errors":[{"line":2,"message":"“MB b” has no colon. Did you mean “MB: b”?"},`+
		`{"line":3,"message":"Nothing sets the variable “bonus”. Add a line such as “SET: bonus = 0”.","file":"last-lantern/check.txt"}`)
}

func TestStoryRunRefuses(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for says, r := range map[string]Reply{
		"“script” is missing":                 v.PostJSON("/api/v1/story/run", "{}"),
		"There is no choice “3”":              runStory(v, tollScript, `,"choices":[3]`),
		"Line 11: This loop showed nothing":   runStory(v, tollScript, `,"choices":[2]`),
		"not “[0]”":                           runStory(v, tollScript, `,"choices":[0]`),
		"not “[1.5]”":                         runStory(v, tollScript, `,"choices":[1.5]`),
		"not “pay”":                           runStory(v, tollScript, `,"choices":"pay"`),
		"The limit is 100000":                 runStory(v, tollScript, `,"choices":[`+strings.Repeat("1,", 100_000)+`1]`),
		"The seed is too long":                runStory(v, tollScript, `,"seed":"`+strings.Repeat("a", 201)+`"`),
		"outside the stories folder":          runStory(v, "CALL: ../names/english/last", ""),
		"has no script “names/english/last”":  runStory(v, "CALL: names/english/last", ""),
		"Line 1: An expression is missing":    runStory(v, "SET: a =", ""),
		"Line 2: “a * a” is too large. Value": runStory(v, "SET: a = 4000000000\nSET: a = a * a", ""),
	} {
		Contains(t, "detail", fmt.Sprint(r.WantStatus(http.StatusBadRequest).JSON()["detail"]), says)
	}
	runStory(v, strings.Repeat("\n", story.MaxBytes), "").WantStatus(http.StatusOK)
	runStory(v, strings.Repeat("\n", story.MaxBytes+1), "").WantStatus(http.StatusRequestEntityTooLarge)
}
