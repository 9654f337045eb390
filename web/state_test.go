package web

import (
	"net/http"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/web/internal/httpx"
)

// goldenCookie is version 1, sealed with testSecret on 25 December 2026. Players
// hold cookies like it, so it must open in every release.
const goldenCookie = "MTc5ODE4MDc2OHxCbk1jODlLM1QxVmNRSTFOUWtKbVFNNF9nQkFPZDZkZ1FzWFNRQmZNOE1LWjF0MVRCNm51RGVyVXhndmtsRmlXNWZmcmVqRT18nFiNnEQBcZuPqDfgVrrsV2m0BkoeTP3x8KQAqnjksYk="

func TestGoldenCookieOpens(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	v.setGameCookie(goldenCookie)
	page := v.get("/game").wantRound("3").wantText(".commitment code", zeroCommitment)
	v.press(page, "#leave").wantText(".seats .coins", "7 | 12 | 16 | 8")
}

func TestASecondServerCarriesOnTheGame(t *testing.T) {
	first, second := newSite(t, Config{}), newSite(t, Config{})
	v := first.visit(t)
	page := v.post("/game/new", "")
	for range 4 {
		page = v.press(v.at(second).press(page, "#stay"), "#stay")
	}
	v.at(second).press(page, "#leave").wantText("#headline", "You win!")
}

func TestARotatedKeyStillOpensTheGame(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.post("/game/new", "")
	onlyNew := v.at(newSite(t, Config{Secrets: []string{otherSecret}}))
	onlyNew.get("/game").wantStatus(http.StatusBadRequest)

	v.at(newSite(t, Config{Secrets: []string{otherSecret, testSecret}})).press(page, "#stay").wantRound("2")
	onlyNew.get("/game").wantRound("2")
}

func TestUnreadableCookiesOfferANewGame(t *testing.T) {
	s := newSite(t, Config{})
	seal := func(name string, state ...byte) string {
		sealed, err := s.server.Sealer.Seal(name, state)
		if err != nil {
			t.Fatal(err)
		}
		return sealed
	}
	foreigner := newSite(t, Config{Secrets: []string{otherSecret}}).visit(t)
	foreigner.post("/game/new", "")
	for name, c := range map[string]struct{ cookie, says string }{
		"nonsense":       {"hello", "damaged"},
		"cut short":      {goldenCookie[:len(goldenCookie)/2], "damaged"},
		"altered":        {goldenCookie[:20] + strings.ToUpper(goldenCookie[20:]), "damaged"},
		"oversized":      {strings.Repeat("A", 4000), "damaged"},
		"foreign":        {foreigner.gameCookie(), "another secret"},
		"another cookie": {seal("deck", 1), "damaged"},
		"not a game":     {seal("game", 1, 2, 3), "damaged"},
		"newer":          {seal("game", 200), "newer version"},
	} {
		t.Run(name, func(t *testing.T) {
			v := s.visit(t)
			v.setGameCookie(c.cookie)
			for _, page := range []reply{
				v.get("/game"),
				v.get("/game/timeout?round=1"),
				v.post("/game/move", "round=1&choice=stay"),
				v.post("/game/move", "round=1&choice=stay", "X-Fragment", "true"),
			} {
				contains(t, page.url.Path, page.wantStatus(http.StatusBadRequest).text(".detail"), c.says)
			}
			equal(t, "the cookie, which another replica may open", v.gameCookie(), c.cookie)
			v.press(v.get("/game"), "button").wantRound("1")
		})
	}
}

func TestCookieAttributes(t *testing.T) {
	for _, c := range []struct{ baseURL, proto, path, secure string }{
		{"", "", "/game", ""},
		{"", "https", "/game", " Secure;"},
		{"http://booth.test/play/", "", "/play/game", ""},
		{"https://example.com", "", "/game", " Secure;"},
	} {
		v := newSite(t, Config{BaseURL: c.baseURL}).visit(t)
		cookie := v.post(c.path+"/new", "rivals=7", "X-Fragment", "true", "X-Forwarded-Proto", c.proto).header.Get("Set-Cookie")
		_, attributes, _ := strings.Cut(cookie, "; ")
		equal(t, "attributes", attributes, "Path="+c.path+"; Max-Age=31536000; HttpOnly;"+c.secure+" SameSite=Lax")
		if len(cookie) >= 300 {
			t.Errorf("the cookie has %d bytes", len(cookie))
		}
	}
}

func TestRealServersDealDifferentDecks(t *testing.T) {
	s := newSite(t, Config{})
	s.server.NewSeed = httpx.RandomSeed
	v := s.visit(t)
	if first := v.post("/game/new", "").text(".commitment code"); first == v.post("/game/new", "").text(".commitment code") {
		t.Errorf("two games have the commitment %s", first)
	}
}
