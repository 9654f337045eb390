package story_test

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/archdemon/archdemon/web"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const tollScript = `TITLE: The Toll
SCENE: The old forest
SET: coins = 1d1000000
SPEAKER: Kit (wink)
MB: You have {coins}.
SPEAKER: Ferryman
MB: Well?
CHOICE: Pay -> pay
CHOICE: Spin -> spin
LABEL: spin
GOTO: spin
LABEL: pay
WAIT: 1.2
SET: coins = 1d1000000
MB: Now {coins}.
`

func storyFolder(scripts map[string]string) fs.FS {
	folder := fstest.MapFS{}
	for name, script := range scripts {
		folder["stories/"+name] = &fstest.MapFile{Data: []byte(script)}
	}
	return folder
}

func siteWithStory(t *testing.T, script string) *Site {
	t.Helper()
	return NewSite(t, Config{Data: storyFolder(map[string]string{"toll.txt": script})})
}

func setStoryCookie(v *Visitor, value string) {
	u, _ := url.Parse(v.URL + "/story/toll")
	v.Client.Jar.SetCookies(u, []*http.Cookie{{Name: "story", Value: value, Path: u.Path}})
}

func TestAStoryPlaysToItsEndWithoutScripts(t *testing.T) {
	v := siteWithStory(t, tollScript).Visit(t)
	page := v.Get("/story/toll").WantStatus(http.StatusOK).WantText("h1, .caption, .speaker", "The Toll | The old forest | Kit")
	Equal(t, "picture", page.Attr(".scene", "data-backdrop")+page.Attr(".face", "data-who")+page.Attr(".face", "data-mood"), "forestkitsafe")
	first := page.Text("#message")

	page = v.Press(page, "#next").WantText(".speaker, #message", "Ferryman | Well?")
	Equal(t, "portraits of a stranger", page.Page.Find(".face").Length(), 0)
	page = v.Press(page, "#next").WantText("#message, .menu button", "Well? | Pay | Spin")
	page = v.Press(page, "[name=choice][value='1']").WantText("#next", "Skip")
	Equal(t, "wait", page.Attr("#next", "data-wait"), "1200")
	Contains(t, "refresh", page.Body, `content="2; url=/story/toll?waited=3"`)

	v.Send(http.MethodHead, "/story/toll?waited=3", nil)
	v.Get("/story/toll?waited=2").WantText("#next", "Skip")
	page = v.Get("/story/toll?waited=3").WantText("#next", "Next")
	Equal(t, "a message is not waited out", v.Get("/story/toll?waited=4").Text("#message"), page.Text("#message"))

	page = v.Press(page, "#next").WantText("#the-end", "The end")
	Contains(t, "transcript", page.Text("#transcript li"), "Kit "+first+" | Ferryman Well? | You chose Pay | Ferryman Now ")
	if again := v.Press(page, "#again").Text("#message"); again == first || !strings.HasPrefix(again, "You have") {
		t.Errorf("a second play began with %q, and the first with %q", again, first)
	}
}

func TestAReloadResumesAStoryAndADoubleTapSkipsNothing(t *testing.T) {
	s := siteWithStory(t, "LABEL: a\nSET: n = n + 1\nSET: roll = 1d1000000\nMB: {n}: {roll}\nGOTO: a")
	v := s.Visit(t)
	first := v.Get("/story/toll")
	v.Get("/story/toll").WantText("#message", first.Text("#message"))

	second := v.Press(first, "#next", "X-Fragment", "true")
	Contains(t, "fragment", second.Body[:20]+second.Text("#message"), `<div id="story" clas2: `)
	twice := v.Press(first, "#next", "X-Fragment", "true").WantText("#message", second.Text("#message"))
	Equal(t, "cookie from a stale tap", twice.Header.Get("Set-Cookie"), "")

	// The reply was lost, so the old cookie comes again, to another replica.
	cookie, _ := http.ParseSetCookie(first.Header.Get("Set-Cookie"))
	setStoryCookie(v, cookie.Value)
	v.At(siteWithStory(t, "LABEL: a\r\nSET: n = n + 1\r\nSET: roll = 1d1000000\r\nMB: {n}: {roll}\r\nGOTO: a\r\n")).
		Press(first, "#next").WantText("#message", second.Text("#message"))
}

func TestEachStoryKeepsItsOwnPlace(t *testing.T) {
	s := NewSite(t, Config{BaseURL: "http://example.com/fun", Data: storyFolder(map[string]string{"渡口 (2).txt": "MB: 一\nMB: 二"})})
	v := s.Visit(t)
	list := v.Get("/fun/story").WantText(".cover h2", "How to play | The Last Lantern | 渡口 (2) | Write your own")
	links := strings.Fields(list.Attr(".cover a", "href"))
	v.Press(v.Get(links[2]), "#next")
	v.Get(links[0]).WantText(".speaker", "Aster")
	v.Get(links[2]).WantText("#message", "二")
	v.Get("/fun/story/渡口-2").WantText("#message", "二")
	v.Get("/fun/story/last-lantern/shop").WantStatus(http.StatusNotFound)
	v.Post("/fun/story/nothing", "turn=0").WantStatus(http.StatusNotFound)
}

func TestAChangedScriptStartsAgain(t *testing.T) {
	before, after := siteWithStory(t, "MB: a\nMB: b"), siteWithStory(t, "MB: c\nMB: d")
	const told = "The script has changed since you began, so the story starts again. | c"
	v := before.Visit(t)
	page := v.Get("/story/toll")
	v.At(after).Press(page, "#next").WantStatus(http.StatusOK).WantText(".notice, #message", told)
	v.Get("/story/toll")
	v.At(after).Get("/story/toll").WantText(".notice, #message", told)
	v.At(after).Get("/story/toll").WantText(".notice, #message", "c")
}

func TestSwitchingLanguageKeepsThePlaceInAStory(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Get("/story/last-lantern")
	for range 2 {
		page = v.Press(page, "#next")
	}
	coins := strings.Fields(strings.Split(page.Text("#message"), "Take these ")[1])[0]
	page = v.Get(page.Attr(".language", "href")).WantText("h1, .speaker", "最后一盏灯 | 朱诺")
	Contains(t, "message", page.Text("#message"), "这 "+coins+" 枚币")
	Contains(t, "transcript", page.Text("#transcript li"), "三百年来")
	Equal(t, "portrait", page.Attr(".face", "data-who"), "juno")
	v.Press(page, "#next").WantText(".caption", "小镇广场")

	v = NewSite(t, Config{Data: storyFolder(map[string]string{"toll.txt": "MB: a\nMB: b", "toll.zh.txt": "MB: 甲"})}).Visit(t)
	v.Press(v.Get("/story/toll"), "#next")
	page = v.Get("/story/toll?lang=zh").WantText("#message", "b")
	Contains(t, "notice", page.Text(".notice"), "请从头开始")
	v.Press(page, "#restart").WantText("#message", "甲")
}

func TestTheCastIsKnownInBothLanguages(t *testing.T) {
	for typed, want := range map[string]string{
		"KIT": "KIT kit in", "小狐": "小狐 kit in", "紫菀（难过）": "紫菀 aster caught", "Bao (开心)": "Bao bao won", "you": "you you in",
		"Juno (far off)": "Juno (far off) juno in", "Kitty": "Kitty", "Imp (happy)": "Imp (happy)",
	} {
		page := siteWithStory(t, "SPEAKER: "+typed+"\nMB: a").Visit(t).Get("/story/toll")
		face := page.Page.Find(".face")
		Equal(t, typed, strings.TrimSpace(page.Text(".speaker")+" "+face.AttrOr("data-who", "")+" "+face.AttrOr("data-mood", "")), want)
	}
}

func TestARefusedStepLeavesTheStoryAsItWas(t *testing.T) {
	v := siteWithStory(t, tollScript).Visit(t)
	Contains(t, "no cookie", v.Post("/story/toll", "turn=0").WantStatus(http.StatusBadRequest).Text(".alert"), "allows cookies")
	menu := v.Press(v.Press(v.Get("/story/toll"), "#next"), "#next")
	for form, says := range map[string]string{
		"turn=2&choice=3":   "There is no choice “3” here. This menu’s choices are numbered 1 to 2.",
		"turn=2&choice=pay": "There is no choice “pay” here.",
		"turn=2&choice=2":   "In toll.txt. Line 11: This loop showed nothing for 10000 steps",
		"choice=1":          "“turn” is missing",
	} {
		refusal := v.Post("/story/toll", form).WantStatus(http.StatusBadRequest)
		Contains(t, form, refusal.Text(".alert, .detail"), says)
		Equal(t, form+": cookie", refusal.Header.Get("Set-Cookie"), "")
	}
	v.Press(menu, "[name=choice][value='1']").WantText("#next", "Skip")
}

func TestAStoryCookieThatWillNotOpenOffersAFreshStart(t *testing.T) {
	s := siteWithStory(t, tollScript)
	seal := func(name string, state ...byte) string {
		sealed, _ := s.Router.Sealer.Seal(name, state)
		return sealed
	}
	for cookie, says := range map[string]string{"junk": "damaged", seal("game", 1): "damaged", seal("story", 1, 2): "damaged", seal("story", 3): "newer version"} {
		v := s.Visit(t)
		setStoryCookie(v, cookie)
		page := v.Get("/story/toll").WantStatus(http.StatusBadRequest)
		Contains(t, "message", page.Text(".alert"), says)
		Equal(t, "cookie", page.Header.Get("Set-Cookie"), "")
		v.Press(page, "#again").WantStatus(http.StatusOK).WantText(".speaker", "Kit")
	}
}

// Never change this sample or tollScript: players hold cookies like it.
func TestGoldenStoryCookie(t *testing.T) {
	v := siteWithStory(t, tollScript).Visit(t)
	setStoryCookie(v, "MTc5ODE4OTkwN3xObDhqSGFBLXQwVWJrYnhJSndqeGRrQ09YWklTd1pIa3g4LWMzU0UxMzg4R1ZyZktFVTZGTGdJdXFHS1J6c1l6dUlVS2c4SklsX1Q0RHZjeVZlbU9pazlzfLB_RcIQ2t_b-v3JT2_e4i1biaUnOdKfa762d_UfYn1A")
	page := v.Get("/story/toll").WantText(".caption, #message, .menu button", "The old forest | Well? | Pay | Spin")
	page.WantText("#transcript li", "Kit You have 519980. | Ferryman Well?")
	v.Press(v.Press(page, "[name=choice][value='1']"), "#next").WantText("#message", "Now 402800.")
}

func TestTheFullestStoryFitsItsCookie(t *testing.T) {
	// Late lines take the most bytes to name.
	scripts, padding, message := map[string]string{}, strings.Repeat("\n", 20_000), ""
	for i := range 16 {
		scripts[fmt.Sprintf("deep/%d.txt", i)] = fmt.Sprintf("%sCALL: deep/%d", padding, i+1)
	}
	scripts["toll.txt"] = padding
	for i := range 64 {
		scripts["toll.txt"] += fmt.Sprintf("SET: v%d = -9223372036854775808 + %d\n", i, i)
		message += fmt.Sprintf("{v%d} ", i)
	}
	scripts["toll.txt"] += "SCENE: town\nSPEAKER: Kit\nCALL: deep/1"
	scripts["deep/16.txt"] = padding + strings.Repeat("MB: {v0}\n", 21) + "MB: " + message + "\nCHOICE: a -> a\nLABEL: a"
	v := NewSite(t, Config{Data: storyFolder(scripts)}).Visit(t)
	page := v.Get("/story/toll")
	for turn := 1; turn <= 22; turn++ {
		page = v.Post("/story/toll", fmt.Sprint("turn=", turn-1), "X-Fragment", "true").WantStatus(http.StatusOK)
		if size := len(page.Header.Get("Set-Cookie")); size == 0 || size > 3000 {
			t.Fatalf("turn %d: the cookie has %d bytes", turn, size)
		}
		if turn == 21 {
			Equal(t, "lines of transcript", v.Get("/story/toll").Find("#transcript li").Length(), 20)
		}
	}
	Contains(t, "the menu's question", v.Get("/story/toll").Text("#message"), "-9223372036854775746 -9223372036854775745")
}

func TestCheckCoversStories(t *testing.T) {
	notes, err := web.Check(storyFolder(map[string]string{
		"bad.txt": "MB: fine\nGOTO: nowhere\nCALL: ../names/english/last", "edit.txt": "MB: a", "read me.md": "",
		"last-lantern/shop.txt": "SET: coins = coin - 1\nSET: buns = 1\nSET: slippers = 1\nSET: jar = 1",
	}))
	Equal(t, "faults", fmt.Sprint(err), strings.Join([]string{
		"stories/bad.txt:2: This script has no label “nowhere”. Add the line “LABEL: nowhere” where the story should go on.",
		"stories/bad.txt:3: “../names/english/last” is outside the stories folder. CALL takes a path within it, as in “last-lantern/shop”.",
		"stories/edit.txt: “edit” is the editor’s address. Give this story another name.",
		"stories/last-lantern/shop.txt:1: Nothing sets the variable “coin”. Did you mean “coins”?",
	}, "\n"))
	Equal(t, "notes", fmt.Sprint(notes), "[stories/read me.md: This was skipped, because a script’s name ends in .txt.]")
}

func TestStoriesKnowEveryLanguage(t *testing.T) {
	languages, files := NewSite(t, Config{}).Router.Site.Languages, map[string]string{}
	for _, language := range languages {
		files["stories/own."+language.Code+".txt"] = "MB: in " + language.Name
	}
	s := NewSite(t, Config{Data: ListFiles(files)})
	for _, language := range languages {
		s.Visit(t).Get("/story/own?lang="+language.Code).WantText("#message", "in "+language.Name)
	}
}
