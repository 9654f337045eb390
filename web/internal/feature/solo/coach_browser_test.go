package solo_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestBrowserPlaysWithTheCoachAndReadsTheReview(t *testing.T) {
	axe := ReadAxe(t)
	for _, c := range []struct {
		language      string
		width, height int64
		advice        string
	}{{"en", 320, 568, "If you leave: 12% to win"}, {"zh", 1920, 1080, "离场： 胜率 12%"}} {
		t.Run(fmt.Sprint(c.language, " ", c.width), func(t *testing.T) {
			b := NewTab(t, NewSite(t, Config{}))
			b.Resize(c.width, c.height)
			b.ReduceMotion()
			b.Open("/game?lang=" + c.language)
			for _, option := range []string{"style", "coach"} {
				b.TabTo("[name=" + option + "]")
				b.Key(kb.ArrowRight)
			}
			b.Tap(`[name=timer][value="0"]`)
			b.Tap(".options button")
			b.WaitFor("#stay:focus")
			b.Key("s")
			b.WaitForRound(2)
			Contains(t, "announcement", b.Text("#announcer"), c.advice)
			b.Audit(axe, "a round with the coach")
			b.Key("l")
			b.WaitFor("#skip")
			Equal(t, "review on show early", b.Eval(`!!document.querySelector(".playing .review")?.checkVisibility()`), "false")
			b.Eval(`document.querySelector("#skip")?.click()`)
			b.WaitFor("#headline:focus")
			b.TabTo(".review summary")
			b.Key(kb.Enter)
			b.WaitFor(".review table")
			b.Audit(axe, "the review")

			// No game has more moves than this one.
			b.Open("/game/replay/2-classic-7-sstssssstsssl-2c05" + strings.Repeat("0", 28))
			b.Tap("#skip")
			b.WaitFor(".review")
			b.Audit(axe, "the longest review")
			Equal(t, "labels, and pairs of them that overlap", b.Eval(`(() => {
				const boxes = [...document.querySelectorAll(".fortunes text")].map(label => label.getBoundingClientRect());
				const overlap = (a, b) => a.left < b.right && b.left < a.right && Math.abs(a.y - b.y) < 0.8 * a.height;
				return boxes.length + " " + boxes.flatMap((a, i) => boxes.slice(0, i).filter(b => overlap(a, b))).length;
			})()`), "16 0")
		})
	}
}
