package dice_test

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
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
			Contains(t, "address", b.Eval("location.search"), "mode=at_least")
			Equal(t, "the roll after comparing", b.Text(".total"), first)

			b.Eval(`document.querySelector("[name=by]").focus()`) // the examples lie between here and the top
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

func TestBrowserKeepsTheWayBackToALongSheet(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	notes := url.QueryEscape(strings.Repeat(strings.Repeat("n", 399)+"\n", 4))
	code := v.Post("/character/edit", "code="+v.Get("/character?seed=a").Text("#sheet-code")+"&notes="+notes).URL.Query().Get("code")
	if len(code) < 1600 {
		t.Fatalf("the code has only %d characters", len(code))
	}
	b := NewTab(t, s)
	b.Open("/dice" + diceQuery("expr", "d6", "seed", "a", "character", code))
	b.Tap("#roll")
	b.WaitFor(".recent")
	Equal(t, "the code in the address", b.Eval(`String(new URLSearchParams(location.search).get("character"))`), code)
}

func TestBrowserComparesWhatIsInTheBoxesAndShowsTheChart(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := NewTab(t, NewSite(t, Config{}))
			if !scripts {
				b.DisableScripts()
			}
			b.Resize(320, 568)
			b.Open("/dice?expr=2d6&seed=a&vs=d4")
			b.Eval(`expr.value = "3d6"; vs0.value = "1d20"; vs1.value = "2d10"`)
			b.Tap("#compare")
			b.WaitFor(`.summary[data-series="2"]`)
			Equal(t, "compared", b.Text(".summary h3"), "3d6 | 1d20 | 2d10")
			Eventually(t, "the chart is on the screen", func() bool {
				return b.Eval(`(({top, bottom}) => top >= 0 && bottom <= innerHeight)(document.querySelector(".plot").getBoundingClientRect())`) == "true"
			})
		})
	}
}

func TestBrowserEnterDoesTheActionOfItsField(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/dice?expr=d1000&seed=a&vs=d4")
	b.Eval(`vs0.focus()`)
	b.Key(kb.Enter)
	b.WaitFor("#dice[data-compared]")
	Contains(t, "after Enter in an unchanged comparison", b.Eval("location.search"), "seed=a&")

	b.Eval(`vs0.value = "d8"; expr.focus()`)
	b.Key(kb.Enter)
	b.WaitFor(".recent")
	Equal(t, "after Enter in the main box", b.Text(".summary h3"), "d1000 | d8")

	b.Tap("#mode-at_most")
	b.WaitFor(`.plot[data-mode="at_most"]`)
	Contains(t, "address", b.Eval("location.search"), "mode=at_most")
	Contains(t, "link", b.Eval("link.href"), "mode=at_most")
	Equal(t, "charts on show", b.Eval(`String([...document.querySelectorAll(".plot")].filter(plot => plot.checkVisibility()).length)`), "1")
}

func TestBrowserDicePagesPassAxe(t *testing.T) {
	axe, b := ReadAxe(t), NewTab(t, NewSite(t, Config{}))
	b.Resize(320, 640)
	for _, query := range []string{
		diceQuery("expr", ".ra 侦查 60", "lang", "zh"), diceQuery("expr", "a = d20; {a+7}>14; 2d66kh1", "lang", "en"),
		diceQuery("expr", "{1d20+5}>=15", "vs", "2d8ro<2", "mode", "at_least"),
	} {
		b.Open("/dice" + query + "&seed=a")
		b.Eval("figures.open = true")
		b.Audit(axe, query)
	}
}
