package solo_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// leaveHand leaves a hand at the card on show, and waits for what follows it.
func leaveHand(b *Tab, hand int) {
	b.T.Helper()
	b.Tap(fmt.Sprintf(`[data-hand="%d"] #leave`, hand))
	b.WaitFor("#skip, #headline")
	b.Eval(`document.querySelector("#skip")?.click()`)
	b.WaitFor("#standings")
}

func leaveHands(b *Tab, from, to int) {
	b.T.Helper()
	for hand := from; hand <= to; hand++ {
		if hand > 1 {
			b.Tap("#next")
		}
		leaveHand(b, hand)
	}
}

func TestBrowserPlaysAMatchThroughReloads(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Resize(320, 568)
	b.Open("/")
	b.Tap("#match-3")
	b.Tap("#stay")
	b.WaitForRound(2)
	b.Reload()
	b.WaitForRound(2)
	b.WantInView("a round", "#hand", ".seats", "#news", "#stay", "#leave")
	leaveHand(b, 1)
	b.WantInView("between hands", "#headline", "#standings", "#next")
	standings := b.Text("#standings td")
	b.Reload()
	Equal(t, "the standings after a reload", b.Text("#standings td"), standings)
	b.WaitFor("#headline:focus")
	b.Key("n")
	leaveHand(b, 2)
	leaveHands(b, 3, 3)
	Equal(t, "the finale", b.Text("#headline, [data-you] td"), "You and Eira share the win | 8 | 6 | 6 | 20")
}

func TestBrowserShowsTheTemperamentsBesideAWideTable(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/")
	b.Eval(`document.querySelector("[name=timer][value='0']").click()`)
	b.Tap("#match-3")
	b.WaitForRound(1)
	for _, size := range [][2]int64{{1920, 1080}, {1280, 800}, {1366, 650}} {
		b.Resize(size[0], size[1])
		b.WantInView(fmt.Sprint(size), ".tempers li:first-child", ".tempers li:last-child", "#leave")
		Equal(t, fmt.Sprint(size, ": it scrolls sideways"), b.Eval("document.documentElement.scrollWidth > innerWidth"), "false")
	}
}

func TestBrowserPlaysAMatchByKeyboardWithoutScripts(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.DisableScripts()
	b.Open("/")
	for _, button := range []string{"#match-3", "#leave", "#next", "#leave", "#next", "#leave", "#challenge summary"} {
		b.WaitFor(button)
		b.TabTo(button)
		b.Key(kb.Enter)
	}
	b.WaitFor("#challenge-link")
	Equal(t, "the link", b.Text("#challenge-link"), b.URL+"/game/challenge/3-3-l-l-l-"+ZeroSeed)
	Equal(t, "a mute button", b.Eval("mute.checkVisibility()"), "false")
}

func TestBrowserPlaysTheDailyOnTwoReplicas(t *testing.T) {
	replicas := []*Site{NewSite(t, Config{}), NewSite(t, Config{})}
	var turn atomic.Int32
	balancer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		replicas[turn.Add(1)%2].Router.ServeHTTP(w, r)
	}))
	t.Cleanup(balancer.Close)
	b := NewTabAt(t, balancer.URL)
	b.Open("/game/daily")
	b.Tap("#daily")
	leaveHands(b, 1, 5)
	for _, replica := range replicas {
		startDaily(replica.Visit(t)).WantText("#commitment code", b.Text("#commitment code"))
	}

	b.Eval(`addEventListener("copy", () => window.copied = document.activeElement.value || document.querySelector("textarea").value)`)
	b.Tap("#share")
	b.WaitFor("#share.copied")
	Equal(t, "what plain HTTP copied", b.Eval("copied"), b.Text("#share-text"))
	b.Open("/")
	Equal(t, "the streak", b.Text("#streak"), "Days in a row: 1")
}

func TestBrowserTakesAChallengeOnAServerWithAnotherSecret(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	link := playOn(v, v.Post("/game/new", "hands=3"), 2, nil).Attr("#challenge-link", "href")
	b := NewTab(t, NewSite(t, Config{Secrets: []string{OtherSecret}}))
	b.Open(link)
	b.Tap("#accept")
	leaveHands(b, 1, 3)
	Equal(t, "the verdict", b.Text("#duel h3"), "Your friend beat you by 8")
}

func TestBrowserFindsNoAccessibilityFaultsInMatches(t *testing.T) {
	axe := ReadAxe(t)
	for language, size := range map[string][2]int64{"en": {320, 568}, "zh": {1920, 1080}} {
		t.Run(language, func(t *testing.T) {
			b := NewTab(t, NewSite(t, Config{}))
			b.Resize(size[0], size[1])
			b.ReduceMotion()
			audit := func(name string) {
				b.Eval(`document.querySelectorAll("details").forEach(drawer => drawer.open = true)`)
				b.Audit(axe, name)
			}
			b.Open("/game/daily?lang=" + language)
			audit("the daily's page")
			b.Tap("#daily")
			b.WaitForRound(1)
			audit("a round")
			leaveHand(b, 1)
			audit("the standings")
			leaveHands(b, 2, 5)
			audit("the finale")
			for _, path := range []string{"/game/daily", "/", "/game/replay/3-3-l-l-l-" + ZeroSeed, "/game/challenge/3-3-l-l-l-" + ZeroSeed} {
				b.Open(path)
				audit(path)
			}
			b.Tap("#accept")
			leaveHands(b, 1, 3)
			audit("a challenge's end")
		})
	}
}

// In the zero seed's hand, card 5 is an archdemon, so card 6 is the first with a risk.
func TestBrowserHangsARiskyCardAndKeepsTheTimerWhole(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		b := NewTab(t, NewSite(t, Config{}))
		if reduced {
			b.ReduceMotion()
		}
		b.Open("/")
		b.Tap("#play")
		b.WaitForRound(1)
		// A press and a key come while the card hangs.
		b.Eval(`window.seen = [];
			new MutationObserver(() => {
				const hanging = document.querySelector(".hanging");
				const now = game.dataset.round + (hanging ? " hangs" : "") + (document.querySelector(".survived") ? " survived" : "");
				if (now !== seen.at(-1)) seen.push(now), window.seconds = document.querySelector(".seconds").textContent;
				if (hanging && !window.pressed) window.pressed = setTimeout(() => leave.click(), 400);
			}).observe(document.querySelector("main"), { subtree: true, childList: true, attributeFilter: ["class"] })`)
		for round := 2; round <= 6; round++ {
			b.Tap("#stay")
			b.WaitForRound(round)
		}
		Equal(t, "what was seen", b.Eval(`seen.slice(seen.indexOf("4")).join()`), map[bool]string{false: "4,5,5 hangs,5,6 survived", true: "4,5,6 survived"}[reduced])
		Equal(t, "the timer, as the card turned", b.Eval("seconds"), "10")
		Equal(t, "the press during the hang", b.Text("#problem, #missed"), "")
	}
}

func TestBrowserMutesSoundAndBuzzForGood(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.OnEachPage(`window.made = 0; window.buzzed = 0; navigator.vibrate = () => buzzed++;
		{ const start = AudioScheduledSourceNode.prototype.start; AudioScheduledSourceNode.prototype.start = function (at) { made++; start.call(this, at) } }`)
	b.Open("/")
	b.Tap("#play")
	for round := 2; round <= 5; round++ {
		b.Tap("#stay")
		b.WaitForRound(round)
	}
	Eventually(t, "the archdemon sounds and buzzes", func() bool { return b.Eval("made > 0 && buzzed > 0") == "true" })
	b.WantInView("a round", "#mute")
	b.Tap("#mute")
	b.Reload()
	b.Tap("#stay")
	b.WaitForRound(6)
	Equal(t, "muted, sounds and buzzes", b.Eval(`[mute.ariaPressed, made, buzzed].join()`), "true,0,0")
	b.Tap("#mute")
	Eventually(t, "sound is back", func() bool { return b.Eval("made > 0") == "true" })
}

func TestBrowserSharingTwiceOpensOneMenu(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/game/challenge/1-3-l-" + ZeroSeed)
	b.Tap("#accept")
	b.Tap("#leave")
	b.Tap("#skip")
	b.Tap("#challenge summary")
	// A phone refuses to share while its menu is open, and may not allow it at all.
	b.Eval(`window.seen = []; window.refusal = "InvalidStateError";
		window.matchMedia = () => ({ matches: true });
		window.prompt = () => seen.push("prompt");
		addEventListener("copy", () => seen.push("copy"));
		navigator.share = () => seen.push("menu") === 1 ? new Promise(() => {}) : Promise.reject(new DOMException("", seen.pop() && refusal))`)
	b.Tap("#share-challenge")
	b.Tap("#share-challenge")
	Equal(t, "after two presses", b.Eval("seen.join()"), "menu")
	b.Eval(`refusal = "NotAllowedError"`)
	b.Tap("#share-challenge")
	Equal(t, "where sharing is not allowed", b.Eval("seen.join()"), "menu,copy")
}
