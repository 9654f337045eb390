package solo_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/web/internal/httpx"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func moveJSON(v *Visitor, view map[string]any, choice string) map[string]any {
	v.T.Helper()
	body := fmt.Sprintf(`{"state": %q, "round": %v, "choice": %q}`, view["state"], view["round"], choice)
	return v.PostJSON("/api/v1/game/move", body).WantStatus(http.StatusOK).JSON()
}

func TestAWholeGameInJSON(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	first := v.PostJSON("/api/v1/game/new", `{"coins": "hidden", "coach": false}`)
	Equal(t, "type", first.Header.Get("Content-Type"), "application/json")
	Equal(t, "cookie", first.Header.Get("Set-Cookie"), "")

	view := moveJSON(v, moveJSON(v, first.JSON(), "stay"), "stay")
	WantFields(t, view, `{
		"round": 3, "cards": ["three", "four", "three"], "pool": 1, "over": false,
		"seats": [
			{"id": "you", "name": "You", "coins": 6, "left_after": null},
			{"id": "juno", "name": "Juno", "coins": null, "left_after": null},
			{"id": "zia", "name": "Zia", "coins": null, "left_after": null},
			{"id": "kit", "name": "Kit", "coins": null, "left_after": 2}],
		"winners": [], "commitment": "`+ZeroCommitment+`", "seed": null, "advice": null,
		"remaining": {"three": 4, "four": 5, "archdemon": 4}, "end_chance": 0, "ms_left": 10000, "late": false, "replay": null}`)

	WantFields(t, moveJSON(v, view, "leave"), `{
		"round": 12, "over": true, "winners": [1], "seed": "`+ZeroSeed+`", "ms_left": null,
		"seats": [
			{"id": "you", "name": "You", "coins": 7, "left_after": 3},
			{"id": "juno", "name": "Juno", "coins": 12, "left_after": 6},
			{"id": "zia", "name": "Zia", "coins": 16, "left_after": null},
			{"id": "kit", "name": "Kit", "coins": 8, "left_after": 2}],
		"replay": "/game/replay/1-3-ssl-`+ZeroSeed+`"}`)
}

func TestStaleAndLateMovesInJSON(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	first := v.PostJSON("/api/v1/game/new", "")
	state := first.JSON()["state"]
	Equal(t, "stale move", v.PostJSON("/api/v1/game/move", fmt.Sprintf(`{"state": %q, "round": 2, "choice": "leave"}`, state)).Body, first.Body)

	s.Wait(13 * time.Second)
	WantFields(t, v.PostJSON("/api/v1/game/view", fmt.Sprintf(`{"state": %q}`, state)).JSON(), `{"round": 1, "ms_left": 0}`)
	WantFields(t, moveJSON(v, first.JSON(), "leave"), `{"round": 2, "over": false, "late": true, "ms_left": 10000}`)
}

func TestStateIsTheCookiesValue(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	state, _ := moveJSON(v, v.PostJSON("/api/v1/game/new", "{}").JSON(), "stay")["state"].(string)
	v.SetGameCookie(state)
	v.Press(v.Get("/game").WantRound("2"), "#stay")
	WantFields(t, v.PostJSON("/api/v1/game/view", `{"state": "`+v.GameCookie()+`"}`).JSON(), `{"round": 3}`)
}

func TestJSONAsPeopleWriteIt(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t).Loosely()
	for _, body := range []string{`{"rivals": 5}`, `{"rivals": 5.0}`, `{"rivals": "5", "timer": null}`, "\uFEFF{\"rivals\": 5}\r\n"} {
		seats, _ := v.PostJSON("/api/v1/game/new", body).JSON()["seats"].([]any)
		Equal(t, body, len(seats), 6)
	}
}

func TestRefusalsInJSON(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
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
		{"new", strings.Repeat(" ", httpx.MaxBodyBytes+1), 413, "16 KB"},
		{"view", `{}`, 400, "“state” is missing"},
		{"view", `{"state": "abc"}`, 400, "damaged"},
		{"move", `{"state": "` + goldenCookie + `", "round": 3, "choice": "fold"}`, 400, "not “fold”"},
		{"move", `{"state": "` + goldenCookie + `", "choice": "stay"}`, 400, "“round” is missing"},
		{"undo", `{}`, 404, "no page"},
	} {
		refusal := v.PostJSON("/api/v1/game/"+c.route, c.body).WantStatus(c.status)
		Equal(t, "type", refusal.Header.Get("Content-Type"), "application/problem+json")
		WantFields(t, refusal.JSON(), fmt.Sprintf(`{"status": %d, "title": %q}`, c.status, http.StatusText(c.status)))
		Contains(t, "detail", fmt.Sprint(refusal.JSON()["detail"]), c.says)
	}
}
