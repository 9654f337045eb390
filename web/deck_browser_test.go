package web

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func (b *tab) waitForDeck(selector string) {
	b.t.Helper()
	b.waitFor("#deck:has(" + selector + ")")
}

func TestBrowserPlaysTheDeckByKeyboard(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := newTab(t, newSite(t, Config{BaseURL: "http://booth.test/play"}))
			if !scripts {
				b.disableScripts()
			}
			press := func(selector, key string) {
				b.tabTo(selector)
				b.key(key)
			}
			b.open("/deck")
			b.eval("window.firstLoad = true")
			press("#deck-deal", kb.Enter)
			b.waitForDeck(`[data-pile="2"]`)
			if scripts {
				contains(t, "announcement", b.text("#announcer"), "Hand 2: "+b.eval(`document.querySelector('[data-pile="2"] .playing').title`))
				equal(t, "focus", b.eval("document.activeElement.id"), "deck-deal")
			}
			press("[name=card]", " ")
			press("#deck-discard", kb.Enter)
			b.waitForDeck("#deck-discards")
			equal(t, "hands", b.text(".deck-pile small"), "4 cards | 5 cards")

			b.eval(`document.querySelector("#deck-suit").focus()`)
			b.key(kb.ArrowDown)
			if !scripts {
				press("#deck-ask", kb.Enter)
			}
			b.waitForDeck(`option[value="Spades"][selected]`)
			equal(t, "question", b.text(".deck-answer bdi"), "Ace of Spades")
			equal(t, "played without a page load", b.eval("!!window.firstLoad"), strconv.FormatBool(scripts))
		})
	}
}

func TestBrowserDeckTakesOneOfADoubleTapAndKeepsTyping(t *testing.T) {
	b := newTab(t, newSite(t, Config{}))
	b.reduceMotion()
	b.open("/deck")
	b.eval(`document.querySelector("#deck-own").open = true; document.querySelector("#deck-faces").focus()`)
	b.key("Hit, Miss")
	// The second tap lands the moment that the first is answered.
	equal(t, "the second tap finds a button", b.eval(`new Promise(done => {
		const draw = () => document.querySelector("#deck-draw");
		scrollTo(0, 0);
		document.addEventListener("swapped", () => {
			const { x, y, width, height } = draw().getBoundingClientRect();
			done(document.elementFromPoint(x + width / 2, y + height / 2) === draw());
		}, { once: true });
		draw().click();
		draw().click();
	})`), "false")
	b.eval(`Promise.all(document.getAnimations().map(animation => animation.finished))`)
	equal(t, "left", b.text("#deck-left"), "51")
	b.tap("#deck-draw")
	b.waitForDeck(".deck-cards label:nth-child(2)")

	b.eval(`document.querySelector("[name=card]").click(); document.querySelector("#deck-kind-0").click()`)
	b.waitForDeck("#deck-kind-0[data-asked]")
	equal(t, "ticks after asking the odds", b.eval(`document.querySelectorAll("[name=card]:checked").length`), "1")
	b.eval(`document.querySelector("#deck-new").click()`)
	b.waitForDeck(".deck-sample")
	equal(t, "the deck that was typed before all that", b.text("#deck-left"), "8")
}

func TestBrowserDeckIsAccessible(t *testing.T) {
	axe := readAxe(t)
	b := newTab(t, newSite(t, Config{}))
	b.reduceMotion()
	b.resize(320, 640)
	b.open("/deck")
	b.audit(axe, "first visit")
	for _, c := range []struct {
		spec, language string
		width          int64
	}{
		{"preset=tarot&jokers=1", "en", 1920},
		{"decks=2&suits=火,Hearts,نار,d,e,f,g,h&faces=命中,Supercalifragilisticexpialidocious", "zh", 320},
	} {
		for _, step := range [][2]string{{"new", c.spec}, {"deal", "hands=2&each=3"}, {"discard", "from=1"}} {
			b.eval(fmt.Sprintf(`fetch("/deck/%s", { method: "POST", body: new URLSearchParams(%q) }).then(r => r.ok)`, step[0], step[1]))
		}
		b.resize(c.width, 1080)
		b.open("/deck?lang=" + c.language)
		b.eval(`document.querySelectorAll("details").forEach(d => d.open = true); document.querySelector("[name=card]").click()`)
		b.audit(axe, c.spec)
	}
}
