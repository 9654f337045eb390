package dice_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestBrowserRollsDiceByKeyboard(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := NewTab(t, NewSite(t, Config{BaseURL: "http://booth.test/play"}))
			if !scripts {
				b.DisableScripts()
			}
			typeInto := func(selector, text string) {
				b.TabTo(selector)
				b.Eval(`document.activeElement.select()`)
				b.Key(text + kb.Enter)
			}
			b.Open("/dice")
			b.Eval("window.firstLoad = true")
			typeInto("#expr", "2d6 3")
			b.WaitFor(`body:has(#expr[aria-invalid="true"]) .hints`)
			Equal(t, "box", b.Eval("expr.value"), "2d6 3")

			typeInto("#expr", "1d1000")
			b.WaitFor(".total")
			first := b.Text(".total")
			b.TabTo("[name=mode]")
			b.Key(kb.ArrowRight)
			b.WaitFor(`.plot[data-mode="at_least"]`)

			b.TabTo("#comparison summary")
			b.Key(kb.Enter)
			typeInto("#vs0", "10d100")
			b.WaitFor(`.summary[data-series="1"]`)
			Equal(t, "the roll after comparing", b.Text(".total"), first)

			typeInto("#expr", "2d4")
			b.WaitFor(".recent")
			Equal(t, "earlier roll", b.Text(".recent b"), first)
			Equal(t, "rolled without a page load", b.Eval("!!window.firstLoad"), strconv.FormatBool(scripts))
			if scripts {
				b.WaitFor(`body:has(#expr:focus) .plot[data-mode="at_least"]`)
				Contains(t, "announcement", b.Text("#announcer"), "2 dice with 4 sides")
				Contains(t, "language link", b.Eval(`document.querySelector(".language").href`), "expr=2d4")
			}

			b.Eval("history.back()")
			b.WaitFor("body:not(:has(.recent)) .total")
			Equal(t, "the roll after Back", b.Text(".total"), first)
		})
	}
}

func TestBrowserButtonsBuildTheExpression(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/dice")
	for _, c := range buttonCases() {
		b.Eval(fmt.Sprintf("expr.value = %q", c[0]))
		b.Tap(fmt.Sprintf("[name=add][value=%q]", c[1]))
		Equal(t, fmt.Sprint(c), b.Eval("expr.value"), c[2])
	}
	b.Tap(`[data-expr="4dF"]`)
	b.WaitFor(".total")
	Equal(t, "example", b.Text(".reading"), "4 Fudge dice")
}

func TestBrowserLosesNoDiceInput(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/dice?expr=1d6&seed=a#main")
	b.Eval(`vs0.value = "3d8"; expr.value = "1d10"; roll.click(); expr.value = "1d4"; roll.click()`)
	b.WaitFor(`.summary[data-series="1"]`)
	Equal(t, "the last roll asked for, and the unsent comparison", b.Text(".summary h3"), "1d4 | 3d8")

	b.Eval("history.back()")
	b.WaitFor("body:not(:has(.recent)) .total")
	Equal(t, "after Back to an address with a hash", b.Text(".summary h3"), "1d6")

	b.Eval(`expr.value = "1+".repeat(1_000_000); roll.click()`)
	b.WaitFor("#expr-problem")
	Contains(t, "message", b.Text("#expr-problem"), "1000 characters")
	Equal(t, "length in the box", b.Eval("String(expr.value.length)"), "2000000")
}
