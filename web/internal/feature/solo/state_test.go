package solo_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/web/internal/httpx"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// goldenCookie is version 1, sealed with testSecret on 25 December 2026. Players
// hold cookies like it, so it must open in every release.
const goldenCookie = "MTc5ODE4MDc2OHxCbk1jODlLM1QxVmNRSTFOUWtKbVFNNF9nQkFPZDZkZ1FzWFNRQmZNOE1LWjF0MVRCNm51RGVyVXhndmtsRmlXNWZmcmVqRT18nFiNnEQBcZuPqDfgVrrsV2m0BkoeTP3x8KQAqnjksYk="

func TestGoldenCookieOpens(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.SetGameCookie(goldenCookie)
	page := v.Get("/game").WantRound("3").WantText(".commitment code", ZeroCommitment)
	v.Press(page, "#leave").WantText(".seats .coins", "7 | 12 | 16 | 8")
}

func TestASecondServerCarriesOnTheGame(t *testing.T) {
	first, second := NewSite(t, Config{}), NewSite(t, Config{})
	v := first.Visit(t)
	page := v.Post("/game/new", "")
	for range 4 {
		page = v.Press(v.At(second).Press(page, "#stay"), "#stay")
	}
	v.At(second).Press(page, "#leave").WantText("#headline", "You win!")
}

func TestARotatedKeyStillOpensTheGame(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Post("/game/new", "")
	onlyNew := v.At(NewSite(t, Config{Secrets: []string{OtherSecret}}))
	onlyNew.Get("/game").WantStatus(http.StatusBadRequest)

	v.At(NewSite(t, Config{Secrets: []string{OtherSecret, TestSecret}})).Press(page, "#stay").WantRound("2")
	onlyNew.Get("/game").WantRound("2")
}

func TestUnreadableCookiesOfferANewGame(t *testing.T) {
	s := NewSite(t, Config{})
	seal := func(name string, state ...byte) string {
		sealed, err := s.Router.Sealer.Seal(name, state)
		if err != nil {
			t.Fatal(err)
		}
		return sealed
	}
	foreigner := NewSite(t, Config{Secrets: []string{OtherSecret}}).Visit(t)
	foreigner.Post("/game/new", "")
	for name, c := range map[string]struct{ cookie, says string }{
		"nonsense":       {"hello", "damaged"},
		"cut short":      {goldenCookie[:len(goldenCookie)/2], "damaged"},
		"altered":        {goldenCookie[:20] + strings.ToUpper(goldenCookie[20:]), "damaged"},
		"oversized":      {strings.Repeat("A", 4000), "damaged"},
		"foreign":        {foreigner.GameCookie(), "another secret"},
		"another cookie": {seal("deck", 1), "damaged"},
		"not a game":     {seal("game", 1, 2, 3), "damaged"},
		"newer":          {seal("game", 200), "newer version"},
	} {
		t.Run(name, func(t *testing.T) {
			v := s.Visit(t)
			v.SetGameCookie(c.cookie)
			for _, page := range []Reply{
				v.Get("/game"),
				v.Get("/game/timeout?round=1"),
				v.Post("/game/move", "round=1&choice=stay"),
				v.Post("/game/move", "round=1&choice=stay", "X-Fragment", "true"),
			} {
				Contains(t, page.URL.Path, page.WantStatus(http.StatusBadRequest).Text(".detail"), c.says)
			}
			Equal(t, "the cookie, which another replica may open", v.GameCookie(), c.cookie)
			v.Press(v.Get("/game"), "button").WantRound("1")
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
		v := NewSite(t, Config{BaseURL: c.baseURL}).Visit(t)
		cookie := v.Post(c.path+"/new", "rivals=7", "X-Fragment", "true", "X-Forwarded-Proto", c.proto).Header.Get("Set-Cookie")
		_, attributes, _ := strings.Cut(cookie, "; ")
		Equal(t, "attributes", attributes, "Path="+c.path+"; Max-Age=31536000; HttpOnly;"+c.secure+" SameSite=Lax")
		if len(cookie) >= 300 {
			t.Errorf("the cookie has %d bytes", len(cookie))
		}
	}
}

func TestRealServersDealDifferentDecks(t *testing.T) {
	s := NewSite(t, Config{})
	s.Router.NewSeed = httpx.RandomSeed
	v := s.Visit(t)
	if first := v.Post("/game/new", "").Text(".commitment code"); first == v.Post("/game/new", "").Text(".commitment code") {
		t.Errorf("two games have the commitment %s", first)
	}
}
