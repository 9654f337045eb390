package web_test

import (
	"net/http"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// The booth's cookies have a test of their own.
func TestACookieThatIsOnlyLookedAtMovesToTheNewestSecret(t *testing.T) {
	before, during, after := NewSite(t, Config{}), NewSite(t, Config{Secrets: []string{OtherSecret, TestSecret}}), NewSite(t, Config{Secrets: []string{OtherSecret}})
	story := before.Visit(t).Get("/story").Find("main a[href^='/story/']:not([href$=edit])").AttrOr("href", "")
	for _, c := range []struct{ path, button, shows string }{
		{"/game", "#deal", "#game .drawn"},
		{"/deck", "[formaction$=draw], [action$=draw] button", "main"},
		{story, "#next", "#message"},
	} {
		v := before.Visit(t)
		v.Press(v.Get(c.path), c.button)
		want := v.Get(c.path).Text(c.shows)
		renewed := v.At(during).Get(c.path)
		Equal(t, c.path+": cookies set", len(renewed.Header.Values("Set-Cookie")), 1)
		Equal(t, c.path+": cookies set the second time", len(v.At(during).Get(c.path).Header.Values("Set-Cookie")), 0)
		Equal(t, c.path+" without the old secret", v.At(after).Get(c.path).WantStatus(http.StatusOK).Text(c.shows), want)
	}
}

func TestADeckActsOnAPressFromBeforeOrAfterItsCookieWasRenewed(t *testing.T) {
	before, during := NewSite(t, Config{}), NewSite(t, Config{Secrets: []string{OtherSecret, TestSecret}})
	const draw = "[formaction$=draw], [action$=draw] button"
	for _, isReloaded := range []bool{false, true} {
		v := before.Visit(t)
		page := v.Press(v.Get("/deck"), draw)
		if isReloaded {
			page = v.At(during).Get("/deck")
		}
		Equal(t, "note", v.At(during).Press(page, draw).URL.Query().Get("note"), "")
	}
}
