package paste_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const pasteWeather = `own.open = true; table.value = "2-6,Fog,3\n7-12,Rain,1"; window["own-roll"].click()`

func TestBrowserCorrectsATableByKeyboard(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := NewTab(t, NewSite(t, Config{}))
			if !scripts {
				b.DisableScripts()
			}
			// With scripts a change is sent by itself.
			press := func(selector, key string) {
				b.TabTo(selector)
				b.Key(key)
				if !scripts {
					b.TabTo("#table_1-send")
					b.Key(kb.Enter)
				}
			}
			b.Open("/scenario")
			b.Eval(pasteWeather)
			b.WaitFor(".correct")
			b.TabTo(".correct summary")
			b.Key(kb.Enter)
			press("#table_1_role3-text", kb.ArrowLeft)
			b.WaitFor(".correct mark")
			Equal(t, "weighed", b.Text("td:last-child"), "75% | 25%")

			press("#table_1_forget", " ")
			b.WaitFor(".as-read:not(:has(mark))")
			Equal(t, "as first read", b.Text("td:last-child"), "41.67% | 58.33%")
		})
	}
}

func TestBrowserFindsCorrectionsAccessible(t *testing.T) {
	axe, b := ReadAxe(t), NewTab(t, NewSite(t, Config{}))
	b.ReduceMotion()
	for language, width := range map[string]int64{"en": 320, "zh": 1920} {
		b.Resize(width, 1080)
		b.Open("/scenario?lang=" + language)
		b.Eval(pasteWeather)
		b.WaitFor(".correct")
		b.Eval(`window["table_1_role3-detail"].click()`)
		b.WaitFor(".correct[open] mark")
		b.Audit(axe, "corrections in "+language)
	}
}

func TestBrowserCorrectionsOutlastASlowReplyAndAReload(t *testing.T) {
	line := NewNetwork(t, NewSite(t, Config{}))
	b := NewTabAt(t, line.URL)
	b.Open("/scenario")
	b.Type("#table", "2-6,Fog,3"+kb.Enter+"7-12,Rain,1")
	b.Tap("#own-roll")
	b.WaitFor(".correct")
	line.SetDown(true)
	b.Eval(`window["table_1_role3-detail"].click(); window["table_1_role3-weight"].click()`)
	line.SetDown(false)
	isWeighed := func() bool { return b.Text("td:last-child") == "75% | 25%" }
	Eventually(t, "the later correction counts", isWeighed)
	b.Reload()
	b.Tap("#own-roll")
	Eventually(t, "it counts after a reload", isWeighed)
}

func TestBrowserSendsACorrectionOnce(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/scenario")
	b.Eval(pasteWeather)
	b.WaitFor(".correct")
	b.Eval(`window.changes = 0; addEventListener("change", () => changes++);
		addEventListener("swapped", () => setTimeout(() => document.body.id = "settled"));
		window["table_1_role3-weight"].click()`)
	b.WaitFor("#settled .correct mark")
	Equal(t, "times sent", b.Eval("changes"), "1")
}
