package web

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestBrowserPlaysAWholeGameByKeyboard(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := newTab(t, newSite(t, Config{BaseURL: "http://booth.test/play"}))
			if !scripts {
				b.disableScripts()
			}
			b.open("/")
			equal(t, "a secure context", b.eval("isSecureContext"), "false")
			b.tabTo("#play")
			b.key(kb.Enter)
			b.waitForRound(1)
			b.eval("window.firstLoad = true")
			for round := 2; round <= 9; round++ {
				b.waitFor("#stay:focus")
				b.key(kb.Enter)
				b.waitForRound(round)
			}
			b.tabTo("#leave")
			b.key(" ")
			b.waitFor("#headline:focus")
			equal(t, "result", b.text("#headline"), "You win!")
			equal(t, "played without a page load", b.eval("!!window.firstLoad"), strconv.FormatBool(scripts))
			b.tabTo("#again")
			b.key(kb.Enter)
			b.waitForRound(1)
		})
	}
}

func TestBrowserAnnouncesMovesAndPlaysOutTheEnd(t *testing.T) {
	b := newTab(t, newSite(t, Config{}))
	b.open("/")
	b.tap("#play")
	b.waitFor("#stay:focus")
	b.key("s")
	b.waitForRound(2)
	contains(t, "announcement", b.text("#announcer"), "Four stars")
	contains(t, "announcement", b.text("#announcer"), "Leave with 5 + 3")

	b.eval(`window.tables = [];
		new MutationObserver(() => document.querySelector(".playing") && tables.push(
			document.querySelectorAll(".drawn li:not([hidden])").length + " cards: " +
			[...document.querySelectorAll(".seats li")].map(e => e.querySelector(".coins").textContent + " " + e.dataset.mood).join(", ")
		)).observe(announcer, { childList: true })`)
	b.key("l")
	b.waitFor(`.playing [data-who="zia"][data-mood="safe"]`)
	equal(t, "result on show early", b.eval("headline.checkVisibility()"), "false")
	equal(t, "first steps", b.eval(`tables.slice(0, 3).join("\n")`), strings.Join([]string{
		"2 cards: 8 safe, 5 in, 5 in, 5 in",
		"3 cards: 8 safe, 6 in, 6 in, 6 in",
		"3 cards: 8 safe, 6 in, 7 safe, 6 in",
	}, "\n"))
	b.tap("#skip")
	b.waitFor("#headline:focus")
	equal(t, "final coins", b.text(".seats .coins"), "8 | 12 | 7 | 17")

	b.tap("#replay")
	b.waitFor(".playing #skip")
	b.tap("#skip")
	b.waitFor("#headline")
	equal(t, "replay", b.text("#headline"), "Kit wins")
}

func TestBrowserDoubleTapBackAndReloadDrawNothing(t *testing.T) {
	b := newTab(t, newSite(t, Config{}))
	b.open("/")
	b.tap("#play")
	b.waitForRound(1)
	// One tap lands while the move is on its way, and one just as its reply is shown.
	b.eval(`new MutationObserver((_, observer) => {
			observer.disconnect();
			const box = stay.getBoundingClientRect();
			document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).click();
		}).observe(document.querySelector("main"), { childList: true });
		stay.click(); stay.click()`)
	b.waitFor(`:root:not([data-busy]) #game[data-round="2"]:not(.settling)`)

	b.open("/game/rules")
	b.eval("history.back()")
	b.waitForRound(2)
	b.do(chromedp.Reload())
	b.waitForRound(2)
}

func TestBrowserStaysWhenTimeRunsOut(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			s := newSite(t, Config{})
			b := newTab(t, s)
			if !scripts {
				b.disableScripts()
			}
			b.open("/")
			b.tap("#play")
			b.waitForRound(1)
			s.wait(9 * time.Second)
			b.open("/game")
			s.wait(time.Second)
			b.waitForRound(2)
			equal(t, "notice", b.text(".late"), "Time ran out, so you stayed.")
		})
	}
}

func TestBrowserKeepsTheGameThroughFaults(t *testing.T) {
	b := newTab(t, newSite(t, Config{}))
	block := func(patterns ...*network.BlockPattern) {
		_, err := chromedp.Call(b.ctx, network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: patterns})
		b.must(err)
	}
	b.open("/")
	b.tap("#play")
	b.waitForRound(1)
	block(&network.BlockPattern{URLPattern: b.url + "/game/move", Block: true})
	b.tap("#stay")
	b.waitFor("#problem:not(:empty)")
	contains(t, "message", b.text("#problem"), "did not answer")
	block(&network.BlockPattern{URLPattern: b.url + "/game/move", Block: false})
	b.tap("#stay")
	b.waitForRound(2)
	equal(t, "message after the retry", b.text("#problem"), "")

	_, err := chromedp.Call(b.ctx, network.SetCookie, network.SetCookieParams{Name: "game", Value: "damaged", URL: b.url, Path: "/game"})
	b.must(err)
	b.tap("#stay")
	b.tap("#problem button")
	b.waitForRound(1)
}

func TestBrowserLoadsHomeAndGameIn60KB(t *testing.T) {
	b := newTab(t, newSite(t, Config{}))
	transferred := func() int {
		bytes, err := strconv.Atoi(b.eval(`String(performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0))`))
		b.must(err)
		return bytes
	}
	b.open("/")
	home := transferred()
	b.tap("#play")
	b.waitForRound(1)
	total := home + transferred()
	t.Logf("home %d bytes, with the game %d", home, total)
	if home == 0 || total == home || total > 60_000 {
		t.Errorf("home took %d bytes, and %d with the game", home, total)
	}
}

func TestBrowserFindsNoAccessibilityFaults(t *testing.T) {
	axe := readAxe(t)
	for _, c := range []struct {
		language      string
		width, height int64
	}{{"en", 320, 568}, {"zh", 320, 568}, {"en", 1920, 1080}} {
		t.Run(fmt.Sprint(c.language, " ", c.width), func(t *testing.T) {
			b := newTab(t, newSite(t, Config{}))
			b.resize(c.width, c.height)
			b.reduceMotion()
			for _, path := range []string{
				"/?lang=" + c.language, "/game/rules", "/game/check?seed=" + zeroSeed + "&commitment=" + zeroCommitment,
				"/game/check?seed=x", "/game/replay/1", "/nowhere",
				"/dice", "/dice?expr=2d6+d8", "/dice?expr=100d6&seed=a", "/dice?expr=3x+4d6dl1&seed=a&vs=d20&vs=2d",
				"/dice?expr=6d4r1!kh4>=3f2&seed=a&was=a:2d6", "/game",
			} {
				b.open(path)
				b.eval(`document.querySelectorAll("details").forEach(drawer => drawer.open = true)`)
				b.audit(axe, path)
			}
			b.tap(`[name=rivals][value="7"]`)
			b.tap(`[name=timer][value="30"]`) // an audit must end before the clock replaces the table
			b.tap(".options button")
			for round := 1; round < 5; round++ {
				b.waitForRound(round)
				b.tap("#stay")
			}
			b.waitForRound(5)
			equal(t, "animations outside the countdown", b.eval(`document.getAnimations().filter(a => !a.effect.target.closest(".countdown")).length`), "0")
			b.audit(axe, "a round")
			b.tap("#leave")
			b.waitFor("#skip")
			b.audit(axe, "the play-out")
			b.eval(`document.querySelector("#skip")?.click()`)
			b.tap(".after summary")
			b.audit(axe, "the result")
			b.open("/game/replay/1-3-ssssssssl-" + zeroSeed)
			b.tap("#skip")
			b.waitFor("#headline")
			b.audit(axe, "a replay")
		})
	}
}

func TestBrowserReachesAToolThroughThePhoneMenu(t *testing.T) {
	b := newTab(t, newSite(t, Config{}))
	b.resize(320, 568)
	b.open("/game/rules")
	b.tabTo("[popovertarget]")
	b.key(kb.Enter)
	b.waitFor(`#site-pages [href="/deck"]`)
	b.audit(readAxe(t), "the open menu")
	b.tabTo(`#site-pages [href="/deck"]`)
	b.key(kb.Enter)
	b.waitFor("#deck-deal")
}
