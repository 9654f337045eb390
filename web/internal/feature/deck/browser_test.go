package deck_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func waitForDeck(b *Tab, selector string) {
	b.T.Helper()
	b.WaitFor("#deck:has(" + selector + ")")
}

func TestBrowserPlaysTheDeckByKeyboard(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := NewTab(t, NewSite(t, Config{BaseURL: "http://booth.test/play"}))
			if !scripts {
				b.DisableScripts()
			}
			press := func(selector, key string) {
				b.TabTo(selector)
				b.Key(key)
			}
			b.Open("/deck")
			b.Eval("window.firstLoad = true")
			press("#deck-deal", kb.Enter)
			waitForDeck(b, `[data-pile="2"]`)
			if scripts {
				Contains(t, "announcement", b.Text("#announcer"), "Hand 2: "+b.Eval(`document.querySelector('[data-pile="2"] .playing').title`))
				Equal(t, "focus", b.Eval("document.activeElement.id"), "deck-deal")
			}
			press("[name=card]", " ")
			press("#deck-discard", kb.Enter)
			waitForDeck(b, "#deck-discards")
			Equal(t, "hands", b.Text(".deck-pile small"), "4 cards | 5 cards")

			b.Eval(`document.querySelector("#deck-suit").focus()`)
			b.Key(kb.ArrowDown)
			if !scripts {
				press("#deck-ask", kb.Enter)
			}
			waitForDeck(b, `option[value="Spades"][selected]`)
			Equal(t, "question", b.Text(".deck-answer bdi"), "Ace of Spades")
			Equal(t, "played without a page load", b.Eval("!!window.firstLoad"), strconv.FormatBool(scripts))
		})
	}
}

func TestBrowserDeckTakesOneOfADoubleTapAndKeepsTyping(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.ReduceMotion()
	b.Open("/deck")
	b.Eval(`document.querySelector("#deck-own").open = true; document.querySelector("#deck-faces").focus()`)
	b.Key("Hit, Miss")
	// The second tap lands the moment that the first is answered.
	Equal(t, "the second tap finds a button", b.Eval(`new Promise(done => {
		const draw = () => document.querySelector("#deck-draw");
		scrollTo(0, 0);
		document.addEventListener("swapped", () => {
			const { x, y, width, height } = draw().getBoundingClientRect();
			done(document.elementFromPoint(x + width / 2, y + height / 2) === draw());
		}, { once: true });
		draw().click();
		draw().click();
	})`), "false")
	b.WaitFor("#deck")
	Equal(t, "left", b.Text("#deck-left"), "51")
	b.Tap("#deck-draw")
	waitForDeck(b, ".deck-cards label:nth-child(2)")

	b.Eval(`document.querySelector("[name=card]").click(); document.querySelector("#deck-kind-0").click()`)
	waitForDeck(b, "#deck-kind-0[data-asked]")
	Equal(t, "ticks after asking the odds", b.Eval(`document.querySelectorAll("[name=card]:checked").length`), "1")
	b.Eval(`document.querySelector("#deck-new").click()`)
	waitForDeck(b, ".deck-sample")
	Equal(t, "the deck that was typed before all that", b.Text("#deck-left"), "8")
}

func TestBrowserDeckIsAccessible(t *testing.T) {
	axe := ReadAxe(t)
	b := NewTab(t, NewSite(t, Config{}))
	b.ReduceMotion()
	b.Resize(320, 640)
	b.Open("/deck")
	b.Audit(axe, "first visit")
	for _, c := range []struct {
		spec, language string
		width          int64
	}{
		{"preset=tarot&jokers=1", "en", 1920},
		{"decks=2&suits=火,Hearts,نار,d,e,f,g,h&faces=命中,Supercalifragilisticexpialidocious", "zh", 320},
	} {
		for _, step := range [][2]string{{"new", c.spec}, {"deal", "hands=2&each=3"}, {"discard", "from=1"}} {
			b.Eval(fmt.Sprintf(`fetch("/deck/%s", { method: "POST", body: new URLSearchParams(%q) }).then(r => r.ok)`, step[0], step[1]))
		}
		b.Resize(c.width, 1080)
		b.Open("/deck?lang=" + c.language)
		b.Eval(`document.querySelectorAll("details").forEach(d => d.open = true); document.querySelector("[name=card]").click()`)
		b.Audit(axe, c.spec)
	}
}
