package lists_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/archdemon/archdemon/internal/textlink"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestBrowserRollsByKeyboardAndKeepsALog(t *testing.T) {
	axe, s := ReadAxe(t), NewSite(t, Config{})
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := NewTab(t, s)
			b.ReduceMotion() // axe would judge a result as it fades in
			if b.Resize(320, 568); !scripts {
				b.DisableScripts()
			}
			b.Open("/lists")
			b.Type("#text", "# Road\n2d1 mules with {loot}\n# Loot\na key")
			b.Tap("#read")
			for _, roll := range []struct{ button, log string }{{"#table-1", "[Road] 2 mules with a key"}, {"#table-2", "[Loot] a key\n[Road] 2 mules with a key"}} {
				b.WaitFor(roll.button)
				b.TabTo(roll.button)
				b.Key(kb.Enter)
				b.WaitFor(map[string]string{"#table-1": ".table-results mark", "#table-2": ".table-results:not(:has(mark))"}[roll.button])
				Equal(t, "the log", strings.TrimSpace(b.Eval("log.value")), roll.log)
			}
			if scripts {
				b.Audit(axe, "English")
				b.Open(goldenLink + "&lang=zh")
				b.Audit(axe, "Chinese")
			}
		})
	}
}

func TestBrowserALinkLeavesTheLogAsItWas(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/lists?text=" + textlink.Pack("# Sky\nFog"))
	b.Type("#log", "my notes")
	b.Open("/lists?text=" + textlink.Pack("# Cellar\nrat"))
	b.Tap("#table-1")
	b.WaitFor(".table-results")
	b.Open("/lists")
	Equal(t, "the log", strings.TrimSpace(b.Eval("log.value")), "[Cellar] rat\nmy notes")
}
