package solo_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/web/internal/httpx"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestBadInputNamesItsCauseAndChangesNothing(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	before := v.Post("/game/new", "")
	cookie, huge := v.GameCookie(), strings.Repeat("x", httpx.MaxBodyBytes)
	for _, c := range []struct {
		path, form string
		status     int
		says       string
	}{
		{"/game/new", "rivals=8", 400, "“rivals” must be a whole number from 1 to 7, not “8”."},
		{"/game/new", "rivals=0", 400, "not “0”"},
		{"/game/new", "rivals=2.5", 400, "not “2.5”"},
		{"/game/new", "rivals=" + strings.Repeat("9", 99), 400, "not “" + strings.Repeat("9", 40) + "…”"},
		{"/game/new", "timer=5", 400, "“timer” must be 10, 30 or 0"},
		{"/game/new", "timer=off", 400, "not “off”"},
		{"/game/new", "coins=<b>some</b>", 400, "not “<b>some</b>”"},
		{"/game/new", "style=wild", 400, "“style” must be"},
		{"/game/new", "coach=maybe", 400, "“coach” must be"},
		{"/game/new", "rivals=%zz", 400, "not a valid form"},
		{"/game/new", "note=" + huge, 413, "The limit is 16 KB"},
		{"/game/move", "round=1&choice=flee", 400, "“choice” must be “stay” or “leave”, not “flee”."},
		{"/game/move", "round=1&choice=%ff", 400, "not “\uFFFD”"},
		{"/game/move", "round=1", 400, "“choice” is missing"},
		{"/game/move", "choice=stay", 400, "“round” is missing"},
		{"/game/move", "round=one&choice=stay", 400, "not “one”"},
		{"/game/move", "round=1&choice=stay&note=" + huge, 413, "too large"},
	} {
		for _, fragment := range []string{"", "true"} {
			refusal := v.Post(c.path, c.form, "X-Fragment", fragment).WantStatus(c.status)
			Contains(t, c.path, refusal.Text(".detail, .alert"), c.says)
		}
		v.Post(c.path, c.form, "Accept-Language", "zh").WantStatus(c.status)
	}
	Equal(t, "cookie", v.GameCookie(), cookie)
	Equal(t, "game", v.Get("/game").Body, before.Body)
}

func TestTheStartFormKeepsGoodOptions(t *testing.T) {
	page := NewSite(t, Config{}).Visit(t).Post("/game/new", "rivals=9&timer=30&coins=hidden")
	Equal(t, "checked", page.Attr("input[checked]", "value"), "3 classic false 30 hidden")
}

func TestAMoveWithoutAGameMentionsCookies(t *testing.T) {
	page := NewSite(t, Config{}).Visit(t).Post("/game/move", "round=1&choice=stay").WantStatus(http.StatusBadRequest)
	Contains(t, "message", page.Text(".detail"), "allows cookies")
}

func FuzzBodies(f *testing.F) {
	f.Add("application/x-www-form-urlencoded", "round=1&choice=stay&rivals=2")
	f.Add("multipart/form-data; boundary=x", "--x\r\nContent-Disposition: form-data; name=\"timer\"\r\n\r\n0\r\n--x--\r\n")
	f.Add("application/json", `{"state": "`+goldenCookie+`", "round": 3, "choice": "leave", "rivals": [1]}`)
	handler := NewSite(f, Config{Logger: slog.New(slog.DiscardHandler)}).Config.Handler
	f.Fuzz(func(t *testing.T, contentType, body string) {
		for _, path := range []string{"/game/new", "/game/move", "/api/v1/game/new", "/api/v1/game/move", "/api/v1/game/view"} {
			request, response := httptest.NewRequestWithContext(t.Context(), http.MethodPost, path, strings.NewReader(body)), httptest.NewRecorder()
			request.Header.Set("Content-Type", contentType)
			request.Header.Set("Cookie", "game="+goldenCookie)
			handler.ServeHTTP(response, request)
			if response.Code >= 500 || response.Code >= 400 && response.Header().Get("Set-Cookie") != "" {
				t.Errorf("%s: status %d, cookie %q", path, response.Code, response.Header().Get("Set-Cookie"))
			}
		}
	})
}
