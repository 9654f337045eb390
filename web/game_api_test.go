package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"testing"
	"time"
)

func moveJSON(v *visitor, view map[string]any, choice string) map[string]any {
	v.t.Helper()
	body := fmt.Sprintf(`{"state": %q, "round": %v, "choice": %q}`, view["state"], view["round"], choice)
	return v.postJSON("/api/v1/game/move", body).wantStatus(http.StatusOK).json()
}

// wantFields checks the fields that want lists.
func wantFields(t *testing.T, got map[string]any, want string) {
	t.Helper()
	var fields map[string]any
	if err := json.Unmarshal([]byte(want), &fields); err != nil {
		t.Fatal(err)
	}
	for name, value := range fields {
		if field, present := got[name]; !present || !reflect.DeepEqual(field, value) {
			t.Errorf("%s: got %#v (present: %v), want %#v", name, field, present, value)
		}
	}
}

func TestAWholeGameInJSON(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	first := v.postJSON("/api/v1/game/new", `{"coins": "hidden", "coach": false}`)
	equal(t, "type", first.header.Get("Content-Type"), "application/json")
	equal(t, "cookie", first.header.Get("Set-Cookie"), "")

	view := moveJSON(v, moveJSON(v, first.json(), "stay"), "stay")
	wantFields(t, view, `{
		"round": 3, "cards": ["three", "four", "three"], "pool": 1, "over": false,
		"seats": [
			{"id": "you", "name": "You", "coins": 6, "left_after": null},
			{"id": "juno", "name": "Juno", "coins": null, "left_after": null},
			{"id": "zia", "name": "Zia", "coins": null, "left_after": null},
			{"id": "kit", "name": "Kit", "coins": null, "left_after": 2}],
		"winners": [], "commitment": "`+zeroCommitment+`", "seed": null, "advice": null,
		"remaining": {"three": 4, "four": 5, "archdemon": 4}, "end_chance": 0, "ms_left": 10000, "late": false, "replay": null}`)

	wantFields(t, moveJSON(v, view, "leave"), `{
		"round": 12, "over": true, "winners": [1], "seed": "`+zeroSeed+`", "ms_left": null,
		"seats": [
			{"id": "you", "name": "You", "coins": 7, "left_after": 3},
			{"id": "juno", "name": "Juno", "coins": 12, "left_after": 6},
			{"id": "zia", "name": "Zia", "coins": 16, "left_after": null},
			{"id": "kit", "name": "Kit", "coins": 8, "left_after": 2}],
		"replay": "/game/replay/1-3-ssl-`+zeroSeed+`"}`)
}

func TestStaleAndLateMovesInJSON(t *testing.T) {
	s := newSite(t, Config{})
	v := s.visit(t)
	first := v.postJSON("/api/v1/game/new", "")
	state := first.json()["state"]
	equal(t, "stale move", v.postJSON("/api/v1/game/move", fmt.Sprintf(`{"state": %q, "round": 2, "choice": "leave"}`, state)).body, first.body)

	s.wait(13 * time.Second)
	wantFields(t, v.postJSON("/api/v1/game/view", fmt.Sprintf(`{"state": %q}`, state)).json(), `{"round": 1, "ms_left": 0}`)
	wantFields(t, moveJSON(v, first.json(), "leave"), `{"round": 2, "over": false, "late": true, "ms_left": 10000}`)
}

func TestStateIsTheCookiesValue(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	state, _ := moveJSON(v, v.postJSON("/api/v1/game/new", "{}").json(), "stay")["state"].(string)
	v.setGameCookie(state)
	v.press(v.get("/game").wantRound("2"), "#stay")
	wantFields(t, v.postJSON("/api/v1/game/view", `{"state": "`+v.gameCookie()+`"}`).json(), `{"round": 3}`)
}

func TestJSONAsPeopleWriteIt(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	for _, body := range []string{`{"rivals": 5}`, `{"rivals": 5.0}`, `{"rivals": "5", "timer": null}`, "\uFEFF{\"rivals\": 5}\r\n"} {
		seats, _ := v.postJSON("/api/v1/game/new", body).json()["seats"].([]any)
		equal(t, body, len(seats), 6)
	}
}

func TestRefusalsInJSON(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	for _, c := range []struct {
		route, body string
		status      int
		says        string
	}{
		{"new", `{"rivals": 8}`, 400, "from 1 to 7, not “8”"},
		{"new", `{"rivals": [3]}`, 400, "not “[3]”"},
		{"new", `{"timer": true}`, 400, "“timer”"},
		{"new", `{"rivals": 3,}`, 400, "at byte 14"},
		{"new", `{} {}`, 400, "not valid JSON"},
		{"new", `[]`, 400, "must be a JSON object"},
		{"new", strings.Repeat(" ", maxBodyBytes+1), 413, "16 KB"},
		{"view", `{}`, 400, "“state” is missing"},
		{"view", `{"state": "abc"}`, 400, "damaged"},
		{"move", `{"state": "` + goldenCookie + `", "round": 3, "choice": "fold"}`, 400, "not “fold”"},
		{"move", `{"state": "` + goldenCookie + `", "choice": "stay"}`, 400, "“round” is missing"},
		{"undo", `{}`, 404, "no page"},
	} {
		refusal := v.postJSON("/api/v1/game/"+c.route, c.body).wantStatus(c.status)
		equal(t, "type", refusal.header.Get("Content-Type"), "application/problem+json")
		wantFields(t, refusal.json(), fmt.Sprintf(`{"status": %d, "title": %q}`, c.status, http.StatusText(c.status)))
		contains(t, "detail", fmt.Sprint(refusal.json()["detail"]), c.says)
	}
}
