package story_test

import (
	"encoding/hex"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/internal/textlink"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const goldenLink = "/story?seed=golden&text=1C_EM8XG1UrBJsnNPLEm10U-y4wp2DbFSyFOwVUgxNDAw4AoOcHX0dg2yUnAvTSxKUajOq-XydbJS8EjMKeFy9vD3dAZqdyrKTEpV0LVTyMxTyEwDarZTAOuFyT9fuObl9PUQBVw-jk6uPlYgVrijJ9AqQ7B5IRmpCsWpyUWpJQqpeSmZeekA"

func TestAGoldenLinkPlaysAloneAndKeepsItsPlace(t *testing.T) {
	for _, secret := range []string{TestSecret, OtherSecret} {
		v := NewSite(t, Config{Secrets: []string{secret}}).Visit(t)
		first := v.Get(goldenLink).WantStatus(http.StatusOK).WantText("h1, .speaker, #message", "<b>Gate</b> | Guard 652 | Halt")
		first.Find(".scene .likeness")
		Equal(t, "the source is in the page", strings.Contains(first.Body, "secret ending"), false)
		menu := v.Press(first, "#next").WantText(".menu button", "硬闯")
		Contains(t, "a second press", v.Press(first, "#next").WantText(".menu button", "硬闯").Text(".notice"), "did not count")

		v.Get("/story?text="+textlink.Pack("MB: Another")).WantText("h1, #message", "A story | Another")
		v.Get(goldenLink).WantText(".menu button", "硬闯")
		_, refresh, _ := strings.Cut(v.Press(menu, ".menu button").Body, "; url=")
		refresh, _, _ = strings.Cut(strings.ReplaceAll(refresh, "&amp;", "&"), `"`)
		v.Get(refresh).WantText("#message", "The secret ending")
		v.Get(strings.Replace(goldenLink, "golden", "other", 1)).WantText("#message", "Halt")
	}
}

func TestGoldenBookmarks(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	v.Press(v.Get(goldenLink), "#next")
	address, _ := url.Parse(s.URL + "/story")
	written, _ := s.Router.Sealer.Open("linked_stories", v.Client.Jar.Cookies(address)[0].Value)
	const golden = "010030dd56de41025d7603a7274d1d2e8928b3cceb00cdebf5ba662926e365860100000005000300000000980a00040003980a"
	Equal(t, "as written", hex.EncodeToString(written), golden)
	for state, want := range map[string]string{golden: "硬闯", golden[:20]: "damaged", "02": "newer version"} {
		packed, _ := hex.DecodeString(state)
		sealed, _ := s.Router.Sealer.Seal("linked_stories", packed)
		Contains(t, state, s.Visit(t).Get(goldenLink, "Cookie", "linked_stories="+sealed).Text(".notice, .menu button"), want)
	}
}

func TestTheOldestPlacesGiveWay(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	link := func(i int) string { return "/story?text=" + textlink.Pack(fmt.Sprint("MB: first\nMB: second ", i)) }
	for i := range 50 {
		v.Press(v.Get(link(i)), "#next").WantStatus(http.StatusOK)
	}
	v.Get(link(30)).WantText("#message", "second 30")
	v.Get(link(0)).WantText("#message", "first")
}

func TestBadLinksToStories(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for link, says := range map[string]string{
		goldenLink[:len(goldenLink)-9]:                               "cut short",
		"/story?text=" + textlink.Pack(strings.Repeat("a", 1<<20+1)): "1024 KiB",
		"/story?text=" + textlink.Pack("GOTO: nowhere"):              "no label “nowhere”",
		"/story/edit?text=7":                                         "newer version",
	} {
		Contains(t, says, v.Get(link).WantStatus(http.StatusBadRequest).Text(".detail"), says)
	}
	Contains(t, "without cookies", v.Post(goldenLink, "turn=0").WantStatus(http.StatusBadRequest).Text(".alert"), "cookie")
}

func TestTheCheckWarnsAndGivesALink(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	const script = "SET: gold = 1\nMB: {glod}\nEND\nMB: never"
	checked := v.PasteLists("/story/edit", map[string]string{"script": script, "check": ""}).WantStatus(http.StatusOK).WantText(".warnings a", "Line 2 | Line 4")
	Contains(t, "the guess", checked.Text(".warnings span"), "Did you mean “gold”?")
	played := v.Get(checked.Attr("#writer-link", "href")).WantText("#message", "{glod}")
	Equal(t, "back in the editor", v.Get(played.Find(".story-links a").AttrOr("href", "")).Find("#script[data-brought]").Text(), script)
	Equal(t, "in JSON", len(v.PostJSON("/api/v1/story/run", fmt.Sprintf(`{"script": %q}`, script)).JSON()["warnings"].([]any)), 2)
}

func TestBrowserPlaysALinkAndLeavesTheDraft(t *testing.T) {
	b, axe := NewTab(t, NewSite(t, Config{})), ReadAxe(t)
	b.Resize(320, 568)
	b.Open("/story/edit")
	b.Type("#script", "END\nMB: mine")
	b.Tap("#check")
	b.WaitFor(".warnings")
	b.Audit(axe, "warnings")
	b.Open(goldenLink)
	b.Audit(axe, "a linked story")
	b.Tap("#next")
	b.WaitFor(".menu")
	b.Reload()
	b.Tap(".menu button")
	Eventually(t, "the pause ends", func() bool { return b.Text("#message") == "The secret ending" })
	b.Tap(".story-links a")
	b.WaitFor(".bring-back")
	b.Open("/story/edit")
	Equal(t, "the draft", b.Eval("script.value"), "END\nMB: mine")
}
