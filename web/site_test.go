package web_test

import (
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/web"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestEveryLinkWorksInBothLanguagesUnderASubPath(t *testing.T) {
	s := NewSite(t, Config{BaseURL: "http://example.com/fun/archdemon/"})
	const base = "/fun/archdemon"
	for language, tag := range map[string]string{"en": "en", "zh": "zh-Hans"} {
		v := s.Visit(t)
		headers := []string{"Accept-Language", language}
		playing := v.Post(base+"/game/new", "", headers...)
		pages := []Reply{v.Get(base, headers...), playing, v.Press(playing, "#leave", headers...)}
		seen := map[string]bool{}
		for ; len(pages) > 0; pages = pages[1:] {
			Equal(t, pages[0].URL.Path+": language", pages[0].Attr("html", "lang"), tag)
			for _, element := range pages[0].Find("[href], [src], [action]").EachIter() {
				link := element.AttrOr("href", element.AttrOr("src", element.AttrOr("action", "")))
				if strings.HasPrefix(link, "#") {
					pages[0].Find(link)
					continue
				} else if strings.HasPrefix(link, "data:image/svg+xml;") {
					continue
				}
				if !seen[link] && !strings.HasPrefix(link, base+"/") {
					t.Errorf("%s links outside the sub-path, to %s", pages[0].URL.Path, link)
				}
				// Each result links to fresh results, without end.
				if seen[link] || element.Is("[method=post], [formmethod=post], .language, [rel~=nofollow], #dice a") {
					continue
				}
				seen[link] = true
				if next := v.Get(link, headers...).WantStatus(http.StatusOK); element.Is("a") {
					pages = append(pages, next)
				}
			}
		}
		Equal(t, "reached the rules, the deck check and the dice", seen[base+"/game/rules"] && seen[base+"/game/check"] && seen[base+"/dice"], true)
	}
}

func TestAProxyMayStripTheSubPath(t *testing.T) {
	v := NewSite(t, Config{BaseURL: "http://example.com/ga"}).Visit(t)
	Equal(t, "form", v.Get("/game").Attr("form", "action"), "/ga/game/new")
	Equal(t, "health", v.Get("/healthz").Body+v.Get("/ga/healthz").Body, "ok\nok\n")
}

func TestLanguageIsNegotiatedAndRemembered(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.Get("/").WantText("#play", "Play")
	chinese := v.Get("/", "Accept-Language", "zh-CN,zh;q=0.9,en;q=0.8").WantText("#play", "开始游戏")

	v.Get(chinese.Attr(".language", "href"), "Accept-Language", "zh").WantText("#play", "Play")
	v.Get("/game/rules", "Accept-Language", "zh").WantText("h1", "How to play")
	v.Get("/?lang=zh")
	v.Get("/game?lang=xx").WantText("h1", "新的一局")
}

func TestTheLanguageLinkLeadsBackToThePage(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for want, page := range map[string]Reply{
		"/game/check?lang=zh&seed=a+b": v.Get("/game/check?seed=a%20b&lang=en"),
		"/game?lang=zh":                v.Post("/game/new", "rivals=9"),
		"/other.test?lang=zh":          v.Get("//other.test"),
	} {
		Equal(t, "link", page.Attr(".language", "href"), want)
	}
}

func TestCrossSitePostsAreRefused(t *testing.T) {
	s := NewSite(t, Config{BaseURL: "http://Games.Example.com:80"})
	v := s.Visit(t)
	for origin, want := range map[string]int{s.URL: 200, "http://games.example.com": 200, "http://other.test": 403, "null": 403} {
		Equal(t, origin, v.Post("/game/new", "", "Origin", origin).Status, want)
	}
	cookie := v.GameCookie()
	refusal := v.Post("/game/move", "round=1&choice=stay", "Sec-Fetch-Site", "cross-site").WantStatus(http.StatusForbidden)
	Contains(t, "message", refusal.Text(".detail"), "base URL")
	Equal(t, "cookie", v.GameCookie(), cookie)
}

func TestHeadersOnEveryKindOfResponse(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for _, r := range []Reply{v.Get("/"), v.Get("/nowhere"), v.Post("/game/new", "", "X-Fragment", "true"), v.PostJSON("/api/v1/game/new", "")} {
		Contains(t, "policy", r.Header.Get("Content-Security-Policy"), "default-src 'self';")
		Equal(t, "sniffing", r.Header.Get("X-Content-Type-Options"), "nosniff")
		Equal(t, "referrer", r.Header.Get("Referrer-Policy"), "same-origin")
		Equal(t, "caching", r.Header.Get("Cache-Control"), "no-store")
	}
}

func TestUnknownPathsAndMethods(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.Get("/nowhere").WantStatus(http.StatusNotFound).WantText("h1", "Nothing here")
	v.Get("/static/any/nothing.css").WantStatus(http.StatusNotFound)
	v.Get("/game/").WantStatus(http.StatusOK)
	v.Send(http.MethodHead, "/game", nil).WantStatus(http.StatusOK)
	Equal(t, "allowed", v.Get("/game/move").WantStatus(http.StatusMethodNotAllowed).Header.Get("Allow"), "POST")
	Equal(t, "allowed", v.Post("/game", "").WantStatus(http.StatusMethodNotAllowed).Header.Get("Allow"), "GET, HEAD")
	for range 20 {
		Equal(t, "allowed", v.Send(http.MethodPut, "/names", nil).WantStatus(http.StatusMethodNotAllowed).Header.Get("Allow"), "GET, HEAD, POST")
	}
	v.Send("BREW", "/game", nil).WantStatus(http.StatusMethodNotAllowed)
}

func TestStaticFilesAreCompressedAndCachedByVersion(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	link := s.Router.Site.Static("site/all.css")
	plain, gzipped := v.Get(link, "Accept-Encoding", "gzip;q=0"), v.Get(link, "Accept-Encoding", "br, gzip")
	Equal(t, "encodings", plain.Header.Get("Content-Encoding")+"/"+gzipped.Header.Get("Content-Encoding"), "/gzip")
	Equal(t, "once unpacked", v.Get(link).Body, plain.Body)
	Equal(t, "vary", plain.Header.Get("Vary"), "Accept-Encoding")
	Equal(t, "caching", plain.Header.Get("Cache-Control"), "public, max-age=31536000, immutable")
	Equal(t, "caching for another release", v.Get("/static/0123456789/site/all.css").Header.Get("Cache-Control"), "no-store")
}

func TestBadConfig(t *testing.T) {
	secrets := []string{TestSecret}
	for says, config := range map[string]Config{
		"no secret":          {},
		"secret 2 has fewer": {Secrets: []string{TestSecret, "short"}},
		"must look like":     {Secrets: secrets, BaseURL: "example.com/play"},
		"no user name":       {Secrets: secrets, BaseURL: "https://example.com/?a=b"},
		"in its path":        {Secrets: secrets, BaseURL: "https://example.com/a;b"},
	} {
		if _, err := web.New(config); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%+v: got %v, want %q", config, err, says)
		}
	}
}

func TestADataFolderThatIsNotThereIsAFault(t *testing.T) {
	_, err := web.Check(os.DirFS(filepath.Join(t.TempDir(), "mistyped")))
	Equal(t, "it is not there", errors.Is(err, fs.ErrNotExist), true)
}
