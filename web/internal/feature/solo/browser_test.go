package solo_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestBrowserPlaysAWholeGameByKeyboard(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := NewTab(t, NewSite(t, Config{BaseURL: "http://booth.test/play"}))
			if !scripts {
				b.DisableScripts()
			}
			b.Open("/")
			Equal(t, "a secure context", b.Eval("isSecureContext"), "false")
			b.TabTo("#play")
			b.Key(kb.Enter)
			b.WaitForRound(1)
			b.Eval("window.firstLoad = true")
			for round := 2; round <= 9; round++ {
				b.WaitFor("#stay:focus")
				b.Key(kb.Enter)
				b.WaitForRound(round)
			}
			b.TabTo("#leave")
			b.Key(" ")
			b.WaitFor("#headline:focus")
			Equal(t, "result", b.Text("#headline"), "You win!")
			Equal(t, "played without a page load", b.Eval("!!window.firstLoad"), strconv.FormatBool(scripts))
			b.TabTo("#again")
			b.Key(kb.Enter)
			b.WaitForRound(1)
		})
	}
}

func TestBrowserAnnouncesMovesAndPlaysOutTheEnd(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/")
	b.Tap("#play")
	b.WaitFor("#stay:focus")
	b.Key("s")
	b.WaitForRound(2)
	Contains(t, "announcement", b.Text("#announcer"), "Four stars")
	Contains(t, "announcement", b.Text("#announcer"), "Leave with 5 + 3")

	b.Eval(`window.tables = [];
		new MutationObserver(() => document.querySelector(".playing") && tables.push(
			document.querySelectorAll(".drawn li:not([hidden])").length + " cards: " +
			[...document.querySelectorAll(".seats li")].map(e => e.querySelector(".coins").textContent + " " + e.dataset.mood).join(", ")
		)).observe(announcer, { childList: true })`)
	b.Key("l")
	b.WaitFor(`.playing [data-who="zia"][data-mood="safe"]`)
	Equal(t, "result on show early", b.Eval("headline.checkVisibility()"), "false")
	Equal(t, "first steps", b.Eval(`tables.slice(0, 3).join("\n")`), strings.Join([]string{
		"2 cards: 8 safe, 5 in, 5 in, 5 in",
		"3 cards: 8 safe, 6 in, 6 in, 6 in",
		"3 cards: 8 safe, 6 in, 7 safe, 6 in",
	}, "\n"))
	b.Tap("#skip")
	b.WaitFor("#headline:focus")
	Equal(t, "final coins", b.Text(".seats .coins"), "8 | 12 | 7 | 17")

	b.Tap("#replay")
	b.WaitFor(".playing #skip")
	b.Tap("#skip")
	b.WaitFor("#headline")
	Equal(t, "replay", b.Text("#headline"), "Kit wins")
}

func TestBrowserDoubleTapBackAndReloadDrawNothing(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/")
	b.Tap("#play")
	b.WaitForRound(1)
	// One tap lands while the move is on its way, and one just as its reply is shown.
	b.Eval(`new MutationObserver((_, observer) => {
			observer.disconnect();
			const box = stay.getBoundingClientRect();
			document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).click();
		}).observe(document.querySelector("main"), { childList: true });
		stay.click(); stay.click()`)
	b.WaitFor(`:root:not([data-busy]) #game[data-round="2"]:not(.settling)`)

	b.Eval(`game.dataset.round = "before Back"`)
	b.Open("/game/rules")
	b.Eval("history.back()")
	b.WaitForRound(2)
	b.Do(chromedp.Reload())
	b.WaitForRound(2)
}

func TestBrowserStaysWhenTimeRunsOut(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			s := NewSite(t, Config{})
			b := NewTab(t, s)
			if !scripts {
				b.DisableScripts()
			}
			b.Open("/")
			b.Tap("#play")
			b.WaitForRound(1)
			s.Wait(9 * time.Second)
			b.OnEachPage(`{ const now = Date.now; Date.now = () => now() + 9000 }`)
			b.Open("/game")
			s.Wait(time.Second)
			b.WaitForRound(2)
			Equal(t, "notice", b.Text(".late"), "Time ran out, so you stayed.")
		})
	}
}

func TestBrowserKeepsTheGameThroughFaults(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	block := func(patterns ...*network.BlockPattern) {
		_, err := chromedp.Call(b.Ctx, network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: patterns})
		b.Must(err)
	}
	b.Open("/")
	b.Tap("#play")
	b.WaitForRound(1)
	block(&network.BlockPattern{URLPattern: b.URL + "/game/move", Block: true})
	b.Tap("#stay")
	b.WaitFor("#problem:not(:empty)")
	Contains(t, "message", b.Text("#problem"), "being sent again")
	block(&network.BlockPattern{URLPattern: b.URL + "/game/move", Block: false})
	b.WaitForRound(2)
	Equal(t, "message after the retry", b.Text("#problem"), "")

	_, err := chromedp.Call(b.Ctx, network.SetCookie, network.SetCookieParams{Name: "game", Value: "damaged", URL: b.URL, Path: "/game"})
	b.Must(err)
	b.Tap("#stay")
	b.Tap("#problem button")
	b.WaitForRound(1)
}

func TestBrowserLoadsHomeAndAMatchInTenRequestsAnd60KB(t *testing.T) {
	s := NewSite(t, Config{})
	var requests atomic.Int32
	counter := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		s.Router.ServeHTTP(w, r)
	}))
	t.Cleanup(counter.Close)
	b := NewTabAt(t, counter.URL)
	transferred := func() int {
		bytes, err := strconv.Atoi(b.Eval(`String(performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0))`))
		b.Must(err)
		return bytes
	}
	b.Open("/")
	home := transferred()
	b.Tap(`[name="match"][value="3"]`)
	b.WaitForRound(1)
	b.Key("x") // which wakes the sound
	total := home + transferred()
	if t.Logf("home %d bytes, with the game %d in %d requests", home, total, requests.Load()); home == 0 || total == home || total > 60_000 || requests.Load() > 10 {
		t.Fail()
	}
}

func TestBrowserTheTimerWaitsForTheCardToBeSeen(t *testing.T) {
	s, arrive := NewSite(t, Config{}), make(chan struct{})
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/game" {
			s.Wait(time.Minute) // since the deal
		} else if strings.HasSuffix(r.URL.Path, "/cards.svg") {
			select {
			case <-arrive:
			case <-r.Context().Done():
			}
		}
		s.Router.ServeHTTP(w, r)
	}))
	t.Cleanup(slow.Close)
	b := NewTabAt(t, slow.URL)
	b.Open("/healthz")
	b.Eval(`fetch("/game/new", { method: "POST", headers: { "X-Press": "a" } }).then(() => { location = "/game"; return 0 })`)
	Eventually(t, "the page has its script, and no picture", func() bool {
		isHeld, _ := chromedp.Run(b.Ctx, chromedp.Evaluate[bool](`document.querySelector(".countdown.stopped") !== null`))
		return isHeld
	})
	time.Sleep(1500 * time.Millisecond)
	Equal(t, "seconds, with no picture yet", b.Text(".seconds"), "10")
	close(arrive)
	b.WaitFor(".countdown:not(.stopped)")
}

func TestBrowserFindsNoAccessibilityFaults(t *testing.T) {
	axe := ReadAxe(t)
	for _, c := range []struct {
		language      string
		width, height int64
	}{{"en", 320, 568}, {"zh", 320, 568}, {"en", 1920, 1080}} {
		t.Run(fmt.Sprint(c.language, " ", c.width), func(t *testing.T) {
			b := NewTab(t, NewSite(t, Config{}))
			b.Resize(c.width, c.height)
			b.ReduceMotion()
			for _, path := range []string{
				"/?lang=" + c.language, "/game/rules", "/game/check?seed=" + ZeroSeed + "&commitment=" + ZeroCommitment,
				"/game/check?seed=x", "/game/replay/1", "/nowhere",
				"/dice", "/dice?expr=2d6+d8", "/dice?expr=100d6&seed=a", "/dice?expr=3x+4d6dl1&seed=a&vs=d20&vs=2d",
				"/dice?expr=6d4r1!kh4>=3f2&seed=a&was=a:2d6", "/game",
			} {
				b.Open(path)
				b.Eval(`document.querySelectorAll("details").forEach(drawer => drawer.open = true)`)
				b.Audit(axe, path)
			}
			b.Tap(`[name=rivals][value="7"]`)
			b.Tap(`[name=timer][value="30"]`) // an audit must end before the clock replaces the table
			b.Tap(".options button")
			for round := 1; round < 5; round++ {
				b.WaitForRound(round)
				b.Tap("#stay")
			}
			b.WaitForRound(5)
			Equal(t, "animations outside the countdown", b.Eval(`document.getAnimations().filter(a => !a.effect.target.closest(".countdown")).length`), "0")
			b.Audit(axe, "a round")
			b.Tap("#leave")
			b.WaitFor("#skip")
			b.Audit(axe, "the play-out")
			b.Eval(`document.querySelector("#skip")?.click()`)
			b.Tap(".after summary")
			b.Audit(axe, "the result")
			b.Open("/game/replay/1-3-ssssssssl-" + ZeroSeed)
			b.Tap("#skip")
			b.WaitFor("#headline")
			b.Audit(axe, "a replay")
		})
	}
}

func TestBrowserReachesAToolThroughThePhoneMenu(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Resize(320, 568)
	b.Open("/game/rules")
	b.TabTo("[popovertarget]")
	b.Key(kb.Enter)
	b.WaitFor(`#site-pages [href="/deck"]`)
	b.Audit(ReadAxe(t), "the open menu")
	b.TabTo(`#site-pages [href="/deck"]`)
	b.Key(kb.Enter)
	b.WaitFor("#deck-deal")
}
