package web

import (
	"bytes"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/game"
)

func TestBadInputNamesItsCauseAndChangesNothing(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	before := v.post("/game/new", "")
	cookie, huge := v.gameCookie(), strings.Repeat("x", maxBodyBytes)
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
			refusal := v.post(c.path, c.form, "X-Fragment", fragment).wantStatus(c.status)
			contains(t, c.path, refusal.text(".detail, .alert"), c.says)
		}
		v.post(c.path, c.form, "Accept-Language", "zh").wantStatus(c.status)
	}
	equal(t, "cookie", v.gameCookie(), cookie)
	equal(t, "game", v.get("/game").body, before.body)
}

func TestTheStartFormKeepsGoodOptions(t *testing.T) {
	page := newSite(t, Config{}).visit(t).post("/game/new", "rivals=9&timer=30&coins=hidden")
	equal(t, "checked", page.attr("input[checked]", "value"), "3 classic false 30 hidden")
}

func TestBodiesOfOtherShapes(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	multipart := "--x\r\nContent-Disposition: form-data; name=\"rivals\"\r\n\r\n5\r\n--x--\r\n"
	equal(t, "seats", v.post("/game/new", multipart, "Content-Type", "multipart/form-data; boundary=x").find(".seats li").Length(), 6)
	v.postJSON("/game/new", `{"rivals": 5}`).wantStatus(http.StatusBadRequest)
	v.send(http.MethodPost, "/game/new", nil).wantRound("1")

	ofUnknownLength := io.MultiReader(strings.NewReader(strings.Repeat("x", maxBodyBytes+1)))
	v.send(http.MethodPost, "/game/new", ofUnknownLength).wantStatus(http.StatusRequestEntityTooLarge)
}

func TestAMoveWithoutAGameMentionsCookies(t *testing.T) {
	page := newSite(t, Config{}).visit(t).post("/game/move", "round=1&choice=stay").wantStatus(http.StatusBadRequest)
	contains(t, "message", page.text(".detail"), "allows cookies")
}

func TestUnexpectedErrorsAreLoggedAndNotShown(t *testing.T) {
	var log bytes.Buffer
	s := newSite(t, Config{Logger: slog.New(slog.NewTextHandler(&log, nil))})
	s.server.NewSeed = func() game.Seed { panic("out of entropy") }
	page := s.visit(t).post("/game/new", "").wantStatus(http.StatusInternalServerError)
	page.wantText(".detail", "Something went wrong on the server. Nothing was changed.")
	s.Close()
	contains(t, "log", log.String(), "out of entropy")
}

func FuzzBodies(f *testing.F) {
	f.Add("application/x-www-form-urlencoded", "round=1&choice=stay&rivals=2")
	f.Add("multipart/form-data; boundary=x", "--x\r\nContent-Disposition: form-data; name=\"timer\"\r\n\r\n0\r\n--x--\r\n")
	f.Add("application/json", `{"state": "`+goldenCookie+`", "round": 3, "choice": "leave", "rivals": [1]}`)
	handler := newSite(f, Config{Logger: slog.New(slog.DiscardHandler)}).Config.Handler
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

func FuzzLinksAndHeaders(f *testing.F) {
	f.Add("/game/check", "seed="+zeroSeed+"&commitment=3747+08ff", "zh-CN,zh;q=0.9")
	f.Add("/game/replay/1-3-l-"+zeroSeed, "lang=zh", "gzip;q=0")
	f.Add("/game/timeout", "round=3", "game="+goldenCookie)
	f.Add("/dice", "expr=3x+d%25%2B1&seed=a&vs=2d6!/7&was=b:d4", "")
	f.Add("/api/v1/dice/odds", "expr=d%", "")
	f.Add("//other.test/", "<script>", "*")
	handler := newSite(f, Config{Logger: slog.New(slog.DiscardHandler)}).Config.Handler
	f.Fuzz(func(t *testing.T, path, query, header string) {
		request, response := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil), httptest.NewRecorder()
		request.URL = &url.URL{Path: path, RawQuery: query}
		request.Header = http.Header{"Accept-Language": {header}, "Accept-Encoding": {header}, "Cookie": {header}}
		handler.ServeHTTP(response, request)
		if body := response.Body.String(); response.Code >= 500 || strings.Contains(body, "<script>") || strings.Contains(body, `href="//`) {
			t.Errorf("status %d:\n%s", response.Code, body)
		}
	})
}
