package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestBrowserPlaysWithTheCoachAndReadsTheReview(t *testing.T) {
	axe := readAxe(t)
	for _, c := range []struct {
		language      string
		width, height int64
		advice        string
	}{{"en", 320, 568, "If you leave: 12% to win"}, {"zh", 1920, 1080, "离场： 胜率 12%"}} {
		t.Run(fmt.Sprint(c.language, " ", c.width), func(t *testing.T) {
			b := newTab(t, newSite(t, Config{}))
			b.resize(c.width, c.height)
			b.reduceMotion()
			b.open("/game?lang=" + c.language)
			for _, option := range []string{"style", "coach"} {
				b.tabTo("[name=" + option + "]")
				b.key(kb.ArrowRight)
			}
			b.tap(`[name=timer][value="0"]`)
			b.tap(".options button")
			b.waitFor("#stay:focus")
			b.key("s")
			b.waitForRound(2)
			contains(t, "announcement", b.text("#announcer"), c.advice)
			b.audit(axe, "a round with the coach")
			b.key("l")
			b.waitFor("#skip")
			equal(t, "review on show early", b.eval(`!!document.querySelector(".playing .review")?.checkVisibility()`), "false")
			b.eval(`document.querySelector("#skip")?.click()`)
			b.waitFor("#headline:focus")
			b.tabTo(".review summary")
			b.key(kb.Enter)
			b.waitFor(".review table")
			b.audit(axe, "the review")

			// No game has more moves than this one.
			b.open("/game/replay/2-classic-7-sstssssstsssl-2c05" + strings.Repeat("0", 28))
			b.tap("#skip")
			b.waitFor(".review")
			b.audit(axe, "the longest review")
			equal(t, "labels, and pairs of them that overlap", b.eval(`(() => {
				const boxes = [...document.querySelectorAll(".fortunes text")].map(label => label.getBoundingClientRect());
				const overlap = (a, b) => a.left < b.right && b.left < a.right && Math.abs(a.y - b.y) < 0.8 * a.height;
				return boxes.length + " " + boxes.flatMap((a, i) => boxes.slice(0, i).filter(b => overlap(a, b))).length;
			})()`), "16 0")
		})
	}
}
