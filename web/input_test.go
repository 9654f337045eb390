package web_test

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
	"github.com/archdemon/archdemon/web/internal/httpx"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestBodiesOfOtherShapes(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	multipart := "--x\r\nContent-Disposition: form-data; name=\"rivals\"\r\n\r\n5\r\n--x--\r\n"
	Equal(t, "seats", v.Post("/game/new", multipart, "Content-Type", "multipart/form-data; boundary=x").Find(".seats li").Length(), 6)
	v.PostJSON("/game/new", `{"rivals": 5}`).WantStatus(http.StatusBadRequest)
	v.Send(http.MethodPost, "/game/new", nil).WantRound("1")

	ofUnknownLength := io.MultiReader(strings.NewReader(strings.Repeat("x", httpx.MaxBodyBytes+1)))
	v.Send(http.MethodPost, "/game/new", ofUnknownLength).WantStatus(http.StatusRequestEntityTooLarge)
}

func TestUnexpectedErrorsAreLoggedAndNotShown(t *testing.T) {
	var log bytes.Buffer
	s := NewSite(t, Config{Logger: slog.New(slog.NewTextHandler(&log, nil))})
	s.Router.NewSeed = func() game.Seed { panic("out of entropy") }
	page := s.Visit(t).Post("/game/new", "").WantStatus(http.StatusInternalServerError)
	page.WantText(".detail", "Something went wrong on the server. Nothing was changed.")
	s.Close()
	Contains(t, "log", log.String(), "out of entropy")
}

func FuzzLinksAndHeaders(f *testing.F) {
	f.Add("/game/check", "seed="+ZeroSeed+"&commitment=3747+08ff", "zh-CN,zh;q=0.9")
	f.Add("/game/replay/1-3-l-"+ZeroSeed, "lang=zh", "gzip;q=0")
	f.Add("/game/timeout", "round=3", "game="+goldenCookie)
	f.Add("/dice", "expr=3x+d%25%2B1&seed=a&vs=2d6!/7&was=b:d4", "")
	f.Add("/api/v1/dice/odds", "expr=d%", "")
	f.Add("//other.test/", "<script>", "*")
	handler := NewSite(f, Config{Logger: slog.New(slog.DiscardHandler)}).Config.Handler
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

// goldenCookie is version 1, sealed with testSecret on 25 December 2026. Players
// hold cookies like it, so it must open in every release.
const goldenCookie = "MTc5ODE4MDc2OHxCbk1jODlLM1QxVmNRSTFOUWtKbVFNNF9nQkFPZDZkZ1FzWFNRQmZNOE1LWjF0MVRCNm51RGVyVXhndmtsRmlXNWZmcmVqRT18nFiNnEQBcZuPqDfgVrrsV2m0BkoeTP3x8KQAqnjksYk="

func TestEveryWordAndNumberIsReadInAnyCaseOrWidth(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.Post("/game/new", "coach=True&coins=HIDDEN&rivals=３").Find("#coach")
	v.Post("/game/move", "round=１&choice=Stay").WantRound("2")
	v.Get("/names?invent=ＴＲＵＥ&count=２").Find(".batch[data-invented]")
	v.Post("/table/new", "fill=False&seats=２").WantStatus(http.StatusOK)
	v.Post("/deck/new", "jokers=TRUE").WantText("#deck-left", "54")
	v.Post("/deck/deal", "hands=１&each=４").WantText("#deck-left", "50")
	v.Post("/deck/discard", "from=１").Find("#deck-discards")
}
