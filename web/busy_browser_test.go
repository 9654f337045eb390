package web_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/archdemon/archdemon/web/internal/pool"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestBrowserALinkThatWasTurnedAwayCanBeTriedAgain(t *testing.T) {
	s, ticket := WithBusyPool(t, pool.Limits{})
	b := NewTab(t, s)
	b.Open("/dice?seed=a&expr=100d100#odds")
	ticket.Close()
	b.Tap("#retry")
	b.WaitFor("#expr[value='100d100']")
}

// On a small phone, a refusal covers the very box and button that would try again.
func TestBrowserANoticeCanBePutAway(t *testing.T) {
	s, _ := WithBusyPool(t, pool.Limits{})
	b := NewTab(t, s)
	b.Resize(320, 568)
	b.Open("/dice")
	b.Type("#expr", "100d100")
	for _, putAway := range []func(){func() { b.Tap("#problem") }, func() { b.Key(kb.Escape) }} {
		b.Tap("#roll")
		b.WaitFor("#problem .detail")
		b.WaitFor("#roll:not(.settling)")
		putAway()
		Equal(t, "the notice", b.Eval(`document.querySelector("#problem").textContent`), "")
	}
}
