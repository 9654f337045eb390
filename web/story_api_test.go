package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/tools/story"
)

func (v *visitor) runStory(script, more string) reply {
	v.t.Helper()
	quoted, _ := json.Marshal(script)
	return v.postJSON("/api/v1/story/run", `{"script":`+string(quoted)+more+`}`)
}

// The same script, choices and seed give the same messages in every release.
func TestGoldenStoryRun(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	const opening = `{"messages":[{"speaker":"Kit (wink)","text":"You have 749973."},{"speaker":"Ferryman","text":"Well?"}`
	equal(t, "at the menu", v.runStory(tollScript, `,"seed":"a"`).wantStatus(http.StatusOK).body,
		opening+`],"choices":["Pay","Spin"],"ended":false,"truncated":false,"seed":"a"}`+"\n")
	equal(t, "at the end", v.runStory(tollScript, `,"seed":"a","choices":[1.0]`).body,
		opening+`,{"speaker":"Ferryman","text":"Now 631302."}],"choices":[],"ended":true,"truncated":false,"seed":"a"}`+"\n")
}

func TestStoryRunNeedsOnlyAScript(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	first := v.runStory(tollScript, `,"choices":null`)
	equal(t, "with the seed that it gave", v.runStory(tollScript, fmt.Sprintf(`,"seed":%q`, first.json()["seed"])).body, first.body)
	contains(t, "only comments", v.runStory("*", "").body, `{"messages":[],"choices":[],"ended":true`)

	endless := v.runStory("LABEL: a\nMB: a\nGOTO: a", "").wantStatus(http.StatusOK).json()
	equal(t, "an endless story", fmt.Sprint(len(endless["messages"].([]any)), endless["ended"], endless["truncated"]), "10000 false true")
}

func TestStoryRunListsFaults(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	refusal := v.runStory("MB: a\nEND\nCALL: last-lantern/check", "").wantStatus(http.StatusBadRequest)
	equal(t, "type", refusal.header.Get("Content-Type"), "application/problem+json")
	equal(t, "detail", refusal.json()["detail"], "The script has 3 faults. Line 2: “END” has no colon. Did you mean “END:”?")
	contains(t, "errors", refusal.body, `"errors":[{"line":2,"message":"“END” has no colon. Did you mean “END:”?"},`+
		`{"line":3,"message":"Nothing sets the variable “bonus”. Add a line such as “SET: bonus = 0”.","file":"last-lantern/check.txt"}`)
}

func TestStoryRunRefuses(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	for says, r := range map[string]reply{
		"“script” is missing":                 v.postJSON("/api/v1/story/run", "{}"),
		"There is no choice “3”":              v.runStory(tollScript, `,"choices":[3]`),
		"Line 11: This loop showed nothing":   v.runStory(tollScript, `,"choices":[2]`),
		"not “[0]”":                           v.runStory(tollScript, `,"choices":[0]`),
		"not “[1.5]”":                         v.runStory(tollScript, `,"choices":[1.5]`),
		"not “pay”":                           v.runStory(tollScript, `,"choices":"pay"`),
		"The limit is 100000":                 v.runStory(tollScript, `,"choices":[`+strings.Repeat("1,", maxStoryChoices)+`1]`),
		"The seed is too long":                v.runStory(tollScript, `,"seed":"`+strings.Repeat("a", 201)+`"`),
		"outside the stories folder":          v.runStory("CALL: ../names/english/last", ""),
		"has no script “names/english/last”":  v.runStory("CALL: names/english/last", ""),
		"Line 1: An expression is missing":    v.runStory("SET: a =", ""),
		"Line 2: “a * a” is too large. Value": v.runStory("SET: a = 4000000000\nSET: a = a * a", ""),
	} {
		contains(t, "detail", fmt.Sprint(r.wantStatus(http.StatusBadRequest).json()["detail"]), says)
	}
	v.runStory(strings.Repeat("\n", story.MaxBytes), "").wantStatus(http.StatusOK)
	v.runStory(strings.Repeat("\n", story.MaxBytes+1), "").wantStatus(http.StatusRequestEntityTooLarge)
}
