package web

import (
	"net/http"
	"strings"
	"testing"
)

func TestEveryLinkWorksInBothLanguagesUnderASubPath(t *testing.T) {
	s := newSite(t, Config{BaseURL: "http://example.com/fun/archdemon/"})
	const base = "/fun/archdemon"
	for language, tag := range map[string]string{"en": "en", "zh": "zh-Hans"} {
		v := s.visit(t)
		headers := []string{"Accept-Language", language}
		playing := v.post(base+"/game/new", "", headers...)
		pages := []reply{v.get(base, headers...), playing, v.press(playing, "#leave", headers...)}
		seen := map[string]bool{}
		for ; len(pages) > 0; pages = pages[1:] {
			equal(t, pages[0].url.Path+": language", pages[0].attr("html", "lang"), tag)
			for _, element := range pages[0].find("[href], [src], [action]").EachIter() {
				link := element.AttrOr("href", element.AttrOr("src", element.AttrOr("action", "")))
				if strings.HasPrefix(link, "#") {
					pages[0].find(link)
					continue
				}
				if !seen[link] && !strings.HasPrefix(link, base+"/") {
					t.Errorf("%s links outside the sub-path, to %s", pages[0].url.Path, link)
				}
				// Each result links to fresh results, without end.
				if seen[link] || element.Is("[method=post], [formmethod=post], .language, [rel~=nofollow], #dice a") {
					continue
				}
				seen[link] = true
				if next := v.get(link, headers...).wantStatus(http.StatusOK); element.Is("a") {
					pages = append(pages, next)
				}
			}
		}
		equal(t, "reached the rules, the deck check and the dice", seen[base+"/game/rules"] && seen[base+"/game/check"] && seen[base+"/dice"], true)
	}
}

func TestAProxyMayStripTheSubPath(t *testing.T) {
	v := newSite(t, Config{BaseURL: "http://example.com/ga"}).visit(t)
	equal(t, "form", v.get("/game").attr("form", "action"), "/ga/game/new")
	equal(t, "health", v.get("/healthz").body+v.get("/ga/healthz").body, "ok\nok\n")
}

func TestLanguageIsNegotiatedAndRemembered(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	v.get("/").wantText("#play", "Play")
	chinese := v.get("/", "Accept-Language", "zh-CN,zh;q=0.9,en;q=0.8").wantText("#play", "开始游戏")

	v.get(chinese.attr(".language", "href"), "Accept-Language", "zh").wantText("#play", "Play")
	v.get("/game/rules", "Accept-Language", "zh").wantText("h1", "How to play")
	v.get("/?lang=zh")
	v.get("/game?lang=xx").wantText("h1", "新的一局")
}

func TestTheLanguageLinkLeadsBackToThePage(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	for want, page := range map[string]reply{
		"/game/check?lang=zh&seed=a+b": v.get("/game/check?seed=a%20b&lang=en"),
		"/game?lang=zh":                v.post("/game/new", "rivals=9"),
		"/other.test?lang=zh":          v.get("//other.test"),
	} {
		equal(t, "link", page.attr(".language", "href"), want)
	}
}

func TestCrossSitePostsAreRefused(t *testing.T) {
	s := newSite(t, Config{BaseURL: "http://Games.Example.com:80"})
	v := s.visit(t)
	for origin, want := range map[string]int{s.URL: 200, "http://games.example.com": 200, "http://other.test": 403, "null": 403} {
		equal(t, origin, v.post("/game/new", "", "Origin", origin).status, want)
	}
	cookie := v.gameCookie()
	refusal := v.post("/game/move", "round=1&choice=stay", "Sec-Fetch-Site", "cross-site").wantStatus(http.StatusForbidden)
	contains(t, "message", refusal.text(".detail"), "base URL")
	equal(t, "cookie", v.gameCookie(), cookie)
}

func TestHeadersOnEveryKindOfResponse(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	for _, r := range []reply{v.get("/"), v.get("/nowhere"), v.post("/game/new", "", "X-Fragment", "true"), v.postJSON("/api/v1/game/new", "")} {
		contains(t, "policy", r.header.Get("Content-Security-Policy"), "default-src 'self';")
		equal(t, "sniffing", r.header.Get("X-Content-Type-Options"), "nosniff")
		equal(t, "referrer", r.header.Get("Referrer-Policy"), "same-origin")
		equal(t, "caching", r.header.Get("Cache-Control"), "no-store")
	}
}

func TestUnknownPathsAndMethods(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	v.get("/nowhere").wantStatus(http.StatusNotFound).wantText("h1", "Nothing here")
	v.get("/static/any/nothing.css").wantStatus(http.StatusNotFound)
	v.get("/game/").wantStatus(http.StatusOK)
	v.send(http.MethodHead, "/game", nil).wantStatus(http.StatusOK)
	equal(t, "allowed", v.get("/game/move").wantStatus(http.StatusMethodNotAllowed).header.Get("Allow"), "POST")
	equal(t, "allowed", v.post("/game", "").wantStatus(http.StatusMethodNotAllowed).header.Get("Allow"), "GET, HEAD")
	v.send("BREW", "/game", nil).wantStatus(http.StatusMethodNotAllowed)
}

func TestStaticFilesAreCompressedAndCachedByVersion(t *testing.T) {
	s := newSite(t, Config{})
	v := s.visit(t)
	link := s.server.site.Static("site/all.css")
	plain, gzipped := v.get(link, "Accept-Encoding", "gzip;q=0"), v.get(link, "Accept-Encoding", "br, gzip")
	equal(t, "encodings", plain.header.Get("Content-Encoding")+"/"+gzipped.header.Get("Content-Encoding"), "/gzip")
	equal(t, "once unpacked", v.get(link).body, plain.body)
	equal(t, "vary", plain.header.Get("Vary"), "Accept-Encoding")
	equal(t, "caching", plain.header.Get("Cache-Control"), "public, max-age=31536000, immutable")
	equal(t, "caching for another release", v.get("/static/0123456789/site/all.css").header.Get("Cache-Control"), "no-store")
}

func TestBadConfig(t *testing.T) {
	secrets := []string{testSecret}
	for says, config := range map[string]Config{
		"no secret":          {},
		"secret 2 has fewer": {Secrets: []string{testSecret, "short"}},
		"must look like":     {Secrets: secrets, BaseURL: "example.com/play"},
		"no user name":       {Secrets: secrets, BaseURL: "https://example.com/?a=b"},
		"in its path":        {Secrets: secrets, BaseURL: "https://example.com/a;b"},
	} {
		if _, err := New(config); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%+v: got %v, want %q", config, err, says)
		}
	}
}
