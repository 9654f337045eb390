package web

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"testing/fstest"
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

func siteWithStory(t *testing.T, script string) *site {
	t.Helper()
	return newSite(t, Config{Data: storyFolder(map[string]string{"toll.txt": script})})
}

func (v *visitor) setStoryCookie(value string) {
	u, _ := url.Parse(v.url + "/story/toll")
	v.client.Jar.SetCookies(u, []*http.Cookie{{Name: "story", Value: value, Path: u.Path}})
}

func TestAStoryPlaysToItsEndWithoutScripts(t *testing.T) {
	v := siteWithStory(t, tollScript).visit(t)
	page := v.get("/story/toll").wantStatus(http.StatusOK).wantText("h1, .caption, .speaker", "The Toll | The old forest | Kit")
	equal(t, "picture", page.attr(".scene", "data-backdrop")+page.attr(".face", "data-who")+page.attr(".face", "data-mood"), "forestkitsafe")
	first := page.text("#message")

	page = v.press(page, "#next").wantText(".speaker, #message", "Ferryman | Well?")
	equal(t, "portraits of a stranger", page.page.Find(".face").Length(), 0)
	page = v.press(page, "#next").wantText("#message, .menu button", "Well? | Pay | Spin")
	page = v.press(page, "[name=choice][value='1']").wantText("#next", "Skip")
	equal(t, "wait", page.attr("#next", "data-wait"), "1200")
	contains(t, "refresh", page.body, `content="2; url=/story/toll?waited=3"`)

	v.send(http.MethodHead, "/story/toll?waited=3", nil)
	v.get("/story/toll?waited=2").wantText("#next", "Skip")
	page = v.get("/story/toll?waited=3").wantText("#next", "Next")
	equal(t, "a message is not waited out", v.get("/story/toll?waited=4").text("#message"), page.text("#message"))

	page = v.press(page, "#next").wantText("#the-end", "The end")
	contains(t, "transcript", page.text("#transcript li"), "Kit "+first+" | Ferryman Well? | You chose Pay | Ferryman Now ")
	if again := v.press(page, "#again").text("#message"); again == first || !strings.HasPrefix(again, "You have") {
		t.Errorf("a second play began with %q, and the first with %q", again, first)
	}
}

func TestAReloadResumesAStoryAndADoubleTapSkipsNothing(t *testing.T) {
	s := siteWithStory(t, "LABEL: a\nSET: n = n + 1\nSET: roll = 1d1000000\nMB: {n}: {roll}\nGOTO: a")
	v := s.visit(t)
	first := v.get("/story/toll")
	v.get("/story/toll").wantText("#message", first.text("#message"))

	second := v.press(first, "#next", "X-Fragment", "true")
	contains(t, "fragment", second.body[:20]+second.text("#message"), `<div id="story" clas2: `)
	twice := v.press(first, "#next", "X-Fragment", "true").wantText("#message", second.text("#message"))
	equal(t, "cookie from a stale tap", twice.header.Get("Set-Cookie"), "")

	// The reply was lost, so the old cookie comes again, to another replica.
	cookie, _ := http.ParseSetCookie(first.header.Get("Set-Cookie"))
	v.setStoryCookie(cookie.Value)
	v.at(siteWithStory(t, "LABEL: a\r\nSET: n = n + 1\r\nSET: roll = 1d1000000\r\nMB: {n}: {roll}\r\nGOTO: a\r\n")).
		press(first, "#next").wantText("#message", second.text("#message"))
}

func TestEachStoryKeepsItsOwnPlace(t *testing.T) {
	s := newSite(t, Config{BaseURL: "http://example.com/fun", Data: storyFolder(map[string]string{"渡口 (2).txt": "MB: 一\nMB: 二"})})
	v := s.visit(t)
	list := v.get("/fun/story").wantText(".cover h2", "How to play | The Last Lantern | 渡口 (2) | Write your own")
	links := strings.Fields(list.attr(".cover a", "href"))
	v.press(v.get(links[2]), "#next")
	v.get(links[0]).wantText(".speaker", "Aster")
	v.get(links[2]).wantText("#message", "二")
	v.get("/fun/story/渡口-2").wantText("#message", "二")
	v.get("/fun/story/last-lantern/shop").wantStatus(http.StatusNotFound)
	v.post("/fun/story/nothing", "turn=0").wantStatus(http.StatusNotFound)
}

func TestAChangedScriptStartsAgain(t *testing.T) {
	before, after := siteWithStory(t, "MB: a\nMB: b"), siteWithStory(t, "MB: c\nMB: d")
	const told = "The script has changed since you began, so the story starts again. | c"
	v := before.visit(t)
	page := v.get("/story/toll")
	v.at(after).press(page, "#next").wantStatus(http.StatusOK).wantText(".notice, #message", told)
	v.get("/story/toll")
	v.at(after).get("/story/toll").wantText(".notice, #message", told)
	v.at(after).get("/story/toll").wantText(".notice, #message", "c")
}

func TestSwitchingLanguageKeepsThePlaceInAStory(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.get("/story/last-lantern")
	for range 2 {
		page = v.press(page, "#next")
	}
	coins := strings.Fields(strings.Split(page.text("#message"), "Take these ")[1])[0]
	page = v.get(page.attr(".language", "href")).wantText("h1, .speaker", "最后一盏灯 | 朱诺")
	contains(t, "message", page.text("#message"), "这 "+coins+" 枚币")
	contains(t, "transcript", page.text("#transcript li"), "三百年来")
	equal(t, "portrait", page.attr(".face", "data-who"), "juno")
	v.press(page, "#next").wantText(".caption", "小镇广场")

	v = newSite(t, Config{Data: storyFolder(map[string]string{"toll.txt": "MB: a\nMB: b", "toll.zh.txt": "MB: 甲"})}).visit(t)
	v.press(v.get("/story/toll"), "#next")
	page = v.get("/story/toll?lang=zh").wantText("#message", "b")
	contains(t, "notice", page.text(".notice"), "请从头开始")
	v.press(page, "#restart").wantText("#message", "甲")
}

func TestTheCastIsKnownInBothLanguages(t *testing.T) {
	for typed, want := range map[string]string{
		"KIT": "KIT kit in", "小狐": "小狐 kit in", "紫菀（难过）": "紫菀 aster caught", "Bao (开心)": "Bao bao won", "you": "you you in",
		"Juno (far off)": "Juno (far off) juno in", "Kitty": "Kitty", "Imp (happy)": "Imp (happy)",
	} {
		page := siteWithStory(t, "SPEAKER: "+typed+"\nMB: a").visit(t).get("/story/toll")
		face := page.page.Find(".face")
		equal(t, typed, strings.TrimSpace(page.text(".speaker")+" "+face.AttrOr("data-who", "")+" "+face.AttrOr("data-mood", "")), want)
	}
}

func TestARefusedStepLeavesTheStoryAsItWas(t *testing.T) {
	v := siteWithStory(t, tollScript).visit(t)
	contains(t, "no cookie", v.post("/story/toll", "turn=0").wantStatus(http.StatusBadRequest).text(".alert"), "allows cookies")
	menu := v.press(v.press(v.get("/story/toll"), "#next"), "#next")
	for form, says := range map[string]string{
		"turn=2&choice=3":   "There is no choice “3” here. This menu’s choices are numbered 1 to 2.",
		"turn=2&choice=pay": "There is no choice “pay” here.",
		"turn=2&choice=2":   "In toll.txt. Line 11: This loop showed nothing for 10000 steps",
		"choice=1":          "“turn” is missing",
	} {
		refusal := v.post("/story/toll", form).wantStatus(http.StatusBadRequest)
		contains(t, form, refusal.text(".alert, .detail"), says)
		equal(t, form+": cookie", refusal.header.Get("Set-Cookie"), "")
	}
	v.press(menu, "[name=choice][value='1']").wantText("#next", "Skip")
}

func TestAStoryCookieThatWillNotOpenOffersAFreshStart(t *testing.T) {
	s := siteWithStory(t, tollScript)
	seal := func(name string, state ...byte) string {
		sealed, _ := s.server.Sealer.Seal(name, state)
		return sealed
	}
	for cookie, says := range map[string]string{"junk": "damaged", seal("game", 1): "damaged", seal("story", 1, 2): "damaged", seal("story", 2): "newer version"} {
		v := s.visit(t)
		v.setStoryCookie(cookie)
		page := v.get("/story/toll").wantStatus(http.StatusBadRequest)
		contains(t, "message", page.text(".alert"), says)
		equal(t, "cookie", page.header.Get("Set-Cookie"), "")
		v.press(page, "#again").wantStatus(http.StatusOK).wantText(".speaker", "Kit")
	}
}

// Never change this sample or tollScript: players hold cookies like it.
func TestGoldenStoryCookie(t *testing.T) {
	v := siteWithStory(t, tollScript).visit(t)
	v.setStoryCookie("MTc5ODE4OTkwN3xObDhqSGFBLXQwVWJrYnhJSndqeGRrQ09YWklTd1pIa3g4LWMzU0UxMzg4R1ZyZktFVTZGTGdJdXFHS1J6c1l6dUlVS2c4SklsX1Q0RHZjeVZlbU9pazlzfLB_RcIQ2t_b-v3JT2_e4i1biaUnOdKfa762d_UfYn1A")
	page := v.get("/story/toll").wantText(".caption, #message, .menu button", "The old forest | Well? | Pay | Spin")
	page.wantText("#transcript li", "Kit You have 519980. | Ferryman Well?")
	v.press(v.press(page, "[name=choice][value='1']"), "#next").wantText("#message", "Now 402800.")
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
	v := newSite(t, Config{Data: storyFolder(scripts)}).visit(t)
	page := v.get("/story/toll")
	for turn := 1; turn <= 22; turn++ {
		page = v.post("/story/toll", fmt.Sprint("turn=", turn-1), "X-Fragment", "true").wantStatus(http.StatusOK)
		if size := len(page.header.Get("Set-Cookie")); size == 0 || size > 3000 {
			t.Fatalf("turn %d: the cookie has %d bytes", turn, size)
		}
		if turn == 21 {
			equal(t, "lines of transcript", v.get("/story/toll").find("#transcript li").Length(), 20)
		}
	}
	contains(t, "the menu's question", v.get("/story/toll").text("#message"), "-9223372036854775746 -9223372036854775745")
}

func TestCheckCoversStories(t *testing.T) {
	notes, err := Check(storyFolder(map[string]string{
		"bad.txt": "MB: fine\nGOTO: nowhere\nCALL: ../names/english/last", "edit.txt": "MB: a", "read me.md": "",
		"last-lantern/shop.txt": "SET: coins = coin - 1\nSET: buns = 1\nSET: slippers = 1\nSET: jar = 1",
	}))
	equal(t, "faults", fmt.Sprint(err), strings.Join([]string{
		"stories/bad.txt:2: This script has no label “nowhere”. Add the line “LABEL: nowhere” where the story should go on.",
		"stories/bad.txt:3: “../names/english/last” is outside the stories folder. CALL takes a path within it, as in “last-lantern/shop”.",
		"stories/edit.txt: “edit” is the editor’s address. Give this story another name.",
		"stories/last-lantern/shop.txt:1: Nothing sets the variable “coin”. Did you mean “coins”?",
	}, "\n"))
	equal(t, "notes", fmt.Sprint(notes), "[stories/read me.md: This was skipped, because a script’s name ends in .txt.]")
}

func TestStoriesKnowEveryLanguage(t *testing.T) {
	languages, _ := loadLanguages()
	var codes []string
	for _, language := range languages {
		codes = append(codes, language.Code)
	}
	equal(t, "languages", fmt.Sprint(storyLanguages()), fmt.Sprint(codes))
}
