package web

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestBrowserRollsDiceByKeyboard(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := newTab(t, newSite(t, Config{BaseURL: "http://booth.test/play"}))
			if !scripts {
				b.disableScripts()
			}
			typeInto := func(selector, text string) {
				b.tabTo(selector)
				b.eval(`document.activeElement.select()`)
				b.key(text + kb.Enter)
			}
			b.open("/dice")
			b.eval("window.firstLoad = true")
			typeInto("#expr", "2d6 3")
			b.waitFor(`body:has(#expr[aria-invalid="true"]) .hints`)
			equal(t, "box", b.eval("expr.value"), "2d6 3")

			typeInto("#expr", "1d1000")
			b.waitFor(".total")
			first := b.text(".total")
			b.tabTo("[name=mode]")
			b.key(kb.ArrowRight)
			b.waitFor(`.plot[data-mode="at_least"]`)

			b.tabTo("#comparison summary")
			b.key(kb.Enter)
			typeInto("#vs0", "10d100")
			b.waitFor(`.summary[data-series="1"]`)
			equal(t, "the roll after comparing", b.text(".total"), first)

			typeInto("#expr", "2d4")
			b.waitFor(".recent")
			equal(t, "earlier roll", b.text(".recent b"), first)
			equal(t, "rolled without a page load", b.eval("!!window.firstLoad"), strconv.FormatBool(scripts))
			if scripts {
				b.waitFor(`body:has(#expr:focus) .plot[data-mode="at_least"]`)
				contains(t, "announcement", b.text("#announcer"), "2 dice with 4 sides")
				contains(t, "language link", b.eval(`document.querySelector(".language").href`), "expr=2d4")
			}

			b.eval("history.back()")
			b.waitFor("body:not(:has(.recent)) .total")
			equal(t, "the roll after Back", b.text(".total"), first)
		})
	}
}

func TestBrowserButtonsBuildTheExpression(t *testing.T) {
	b := newTab(t, newSite(t, Config{}))
	b.open("/dice")
	for _, c := range buttonCases() {
		b.eval(fmt.Sprintf("expr.value = %q", c[0]))
		b.tap(fmt.Sprintf("[name=add][value=%q]", c[1]))
		equal(t, fmt.Sprint(c), b.eval("expr.value"), c[2])
	}
	b.tap(`[data-expr="4dF"]`)
	b.waitFor(".total")
	equal(t, "example", b.text(".reading"), "4 Fudge dice")
}

func TestBrowserLosesNoDiceInput(t *testing.T) {
	b := newTab(t, newSite(t, Config{}))
	b.open("/dice?expr=1d6&seed=a#main")
	b.eval(`vs0.value = "3d8"; expr.value = "1d10"; roll.click(); expr.value = "1d4"; roll.click()`)
	b.waitFor(`.summary[data-series="1"]`)
	equal(t, "the last roll asked for, and the unsent comparison", b.text(".summary h3"), "1d4 | 3d8")

	b.eval("history.back()")
	b.waitFor("body:not(:has(.recent)) .total")
	equal(t, "after Back to an address with a hash", b.text(".summary h3"), "1d6")

	b.eval(`expr.value = "1+".repeat(1_000_000); roll.click()`)
	b.waitFor("#expr-problem")
	contains(t, "message", b.text("#expr-problem"), "1000 characters")
	equal(t, "length in the box", b.eval("String(expr.value.length)"), "2000000")
}
