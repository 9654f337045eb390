package solo_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestALeavePressedInTimeCountsHoweverLateItComes(t *testing.T) {
	for said, want := range map[string]string{"&ms_left=1": "safe", "&ms_left=0": "in", "": "in"} {
		s := NewSite(t, Config{})
		v := s.Visit(t)
		v.Post("/game/new", "")
		s.Wait(time.Hour)
		mood := v.Post("/game/move", "round=1&choice=leave"+said).Attr(".seats [data-who=you]", "data-mood")
		Equal(t, said, strings.Replace(mood, "won", "safe", 1), want)
	}
}

func TestARepeatedPressShowsItsCardWithAFullTimer(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	first := v.Post("/game/new", "")
	v.Press(first, "#stay", "X-Fragment", "true", "X-Press", "a1")
	s.Wait(time.Minute)
	again := v.Press(first, "#stay", "X-Fragment", "true", "X-Press", "a1").WantRound("2")
	Equal(t, "time left", again.Attr(".countdown", "data-ms"), "10000")
	Equal(t, "said not to count", again.Page.Find("#missed").Length(), 0)
	v.Press(first, "#leave", "X-Fragment", "true", "X-Press", "b2").WantText("#missed", "That press did not count: the game had already moved on.")
}

func TestPlayOffersToContinueAGameInProgress(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	v.Press(v.Get("/"), "#play").WantRound("1")
	s.Wait(time.Hour)
	for _, page := range []string{"/", "/game/rules", "/game/replay/1-3-l-" + ZeroSeed} {
		cookie := v.GameCookie()
		offer := v.Press(v.Get(page), "#play, #again").WantText("h1", "You have a game in progress")
		Equal(t, "time left", v.Get(offer.Attr("#continue", "href")).WantRound("1").Attr(".countdown", "data-ms"), "10000")
		Equal(t, page+": the game", v.GameCookie(), cookie)
	}
	offer := v.Post("/game/new", "replaces=&rivals=6")
	Equal(t, "seats once it is given up", v.Press(offer, "#start-over").Find(".seats li").Length(), 7)
	Equal(t, "seats by a form that does not ask", v.Post("/game/new", "").Find(".seats li").Length(), 4)
}

func TestBrowserEveryPlayButtonUsesWhatWasTicked(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		b := NewTab(t, NewSite(t, Config{}))
		if !scripts {
			b.DisableScripts()
		}
		b.Open("/")
		b.Eval(`document.querySelector("[name=rivals][value='5']").click()`)
		b.Tap("#play")
		b.WaitFor(".seats li:nth-child(6):last-child")
		b.Tap("#leave")
		b.WaitFor("#again, #skip")
		b.Reload()
		b.Eval(`document.querySelector("[name=rivals][value='1']").click()`)
		b.Tap("#again")
		b.WaitFor(".seats li:nth-child(2):last-child")
	}
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/")
	b.Eval(`document.querySelector("[name=rivals][value='1']").click()`)
	b.Open("/game/rules")
	b.Tap("#play")
	b.WaitFor(".seats li:nth-child(2):last-child")
}

func TestBrowserALeaveOutlastsTheTimerAndAReload(t *testing.T) {
	s := NewSite(t, Config{})
	line := NewNetwork(t, s)
	b := NewTabAt(t, line.URL)
	b.Open("/")
	b.Tap("#play")
	b.WaitForRound(1)
	line.SetDown(true)
	b.Tap("#leave")
	b.WaitFor("body:has(#problem:not(:empty)) #leave[data-sending]")
	b.Tap("#stay")
	s.Wait(time.Minute)
	b.Reload()
	b.WaitFor("#leave[data-sending]")
	line.SetDown(false)
	b.Tap("#skip")
	b.WaitFor("#headline")
	Contains(t, "steps", b.Text(".steps li:nth-child(2)"), "You leave")
}

func TestBrowserWithoutScriptsOneAbsenceIsOneStay(t *testing.T) {
	s := NewSite(t, Config{})
	b := NewTab(t, s)
	b.DisableScripts()
	b.Open("/")
	b.Tap("#play")
	b.WaitForRound(1)
	s.Wait(time.Hour)
	b.Open("/game")
	b.WaitFor("#timer-waits")
	Equal(t, "refreshes", b.Eval(`document.querySelectorAll("[http-equiv=refresh]").length`), "0")
	s.Wait(time.Hour)
	b.Tap("#leave")
	b.WaitFor("#headline")
	Equal(t, "coins", b.Text("[data-who=you] .coins"), "8")
}

func TestBrowserWithoutScriptsANewPageTakesNoTapAtOnce(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.DisableScripts()
	b.ReduceMotion()
	b.Open("/")
	b.Tap("#play")
	b.WaitForRound(1)
	// This runs the page's first moment again, and holds it there.
	Equal(t, "the button takes taps", b.Eval(`(main => {
		main.replaceWith(main = main.cloneNode(true));
		main.getAnimations().forEach(animation => animation.pause());
		return getComputedStyle(stay).pointerEvents;
	})(document.querySelector("main"))`), "none")
}

func TestBrowserHiddenCoinsStayHiddenUntilTheResult(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/")
	b.Eval(`document.querySelector("[name=coins][value=hidden]").click()`)
	b.Tap("#play")
	b.Tap("#leave")
	b.Eval(`window.told = []; new MutationObserver(() => told.push(announcer.textContent)).observe(announcer, { childList: true })`)
	b.WaitFor(`.playing [data-mood="safe"]:not([data-who="you"])`)
	Equal(t, "coins", b.Text(".seats .coins"), "4 | ? | ? | ?")
	Equal(t, "a rival's coins are told", b.Eval(`told.some(news => /leaves.*\d/.test(news))`), "false")
	b.Tap("#skip")
	b.WaitFor("#headline")
	Equal(t, "coins hidden at the end", strings.Contains(b.Text(".seats .coins"), "?"), false)
}

func TestBrowserARoundFitsSmallScreens(t *testing.T) {
	axe, b := ReadAxe(t), NewTab(t, NewSite(t, Config{}))
	b.ReduceMotion()
	for _, size := range [][2]int64{{320, 568}, {667, 375}, {360, 640}} {
		for language, form := range map[string]string{"en": "rivals=7&coach=true&timer=30", "zh": "timer=30"} {
			b.Resize(size[0], size[1])
			b.Open("/?lang=" + language)
			b.Eval(fmt.Sprintf(`fetch("/game/new", { method: "POST", body: new URLSearchParams(%q) }).then(() => 0)`, form))
			b.Open("/game")
			b.WaitForRound(1)
			b.WantInView(fmt.Sprint(size, language), ".dealt", "#news p:last-child", "[data-who=you] .coins", ".countdown", "#stay", "#leave")
			b.Audit(axe, fmt.Sprint(size, language))
		}
	}
	b.Open("/game/continue")
	b.Audit(axe, "the offer to continue")
}

func TestBrowserAResultOpensAtItsTopAndItsLinkCanBeCopied(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Resize(320, 568)
	b.Open("/")
	b.Tap("#play")
	for range 2 {
		b.Tap("#leave")
		b.Tap("#skip")
		b.WaitFor("#headline")
		b.WantInView("the result", ".seats", "#headline")
		b.Eval(`document.addEventListener("copy", () => window.copied = document.activeElement.value); scrollTo(0, 200)`)
		b.Tap("#copy-replay")
		Equal(t, "copied", b.Eval("copied"), b.Eval("replay.href"))
		b.Tap("#again")
		b.WaitForRound(1)
		b.WantInView("the next game", ".seats", "#leave")
	}
}

func TestADamagedLinkCostsNoGameInProgress(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.Press(v.Post("/game/new", "hands=3"), "#leave")
	cookie := v.GameCookie()
	for _, link := range []string{"/game/challenge/3-3-l", "/game/replay/1-3-l", "/game/challenge/9-9"} {
		v.Press(v.Get(link), ".problem button").WantText("h1", "You have a game in progress")
		Equal(t, link+": the game is kept", v.GameCookie() == cookie, true)
	}
}
