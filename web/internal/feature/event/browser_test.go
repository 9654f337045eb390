package event_test

import (
	"image/color"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestABrandedSiteInABrowser(t *testing.T) {
	axe := ReadAxe(t)
	s := NewSite(t, Config{Data: files{
		"event.txt": "colour: navy\nlink: https://example.com\nname: " + strings.Repeat("Moth & Co ", 6),
		"logo.svg":  strings.Replace(plainSVG, "<rect", `<script>document.documentElement.id = "ran"</script><rect`, 1),
		"coin.png":  pngOf(8, 8, color.White),
	}.folder()})
	b := NewTab(t, s)
	b.ReduceMotion()
	b.Resize(320, 640)
	b.Open("/")
	b.WantInView("home", "#play", "h1 .logo")
	b.Audit(axe, "home")
	Equal(t, "a PNG draws under our coin's name", b.Eval(`(async () => {
		const coin = Object.assign(new Image(), { src: document.querySelector("link[rel=icon]").href });
		await coin.decode();
		return coin.naturalWidth;
	})()`), "8")
	b.Tap("#play")
	b.Tap("#leave")
	b.WaitFor("#studio-link")
	b.Audit(axe, "the result")

	// In a tab of its own, since b takes the browser's word of a blocked script for a fault.
	ctx, closeTab := chromedp.NewContext(b.Ctx)
	defer closeTab()
	alone := &Tab{T: t, Ctx: ctx, URL: b.URL}
	alone.Open(s.Router.Site.Static("event/logo.svg"))
	Equal(t, "the logo, opened as a page, has its styles and has run nothing",
		alone.Eval(`getComputedStyle(document.querySelector("rect")).fill + document.documentElement.id`), "rgb(255, 255, 255)")
}
