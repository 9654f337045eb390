package solo_test

import (
	"strings"
	"testing"
	"time"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestTheReviewOfABadChoice(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.StayUntil(v.Post("/game/new", "timer=30"), 3)
	Equal(t, "reviews before the end", page.Page.Find(".review").Length(), 0)
	result := v.Press(page, "#leave").WantText("#judgement", "A costly choice")
	result.WantText("#evidence", "Leaving after card 3 cut the chance to win from 63% to 0%.")
	result.WantText(".fortunes [data-move] text", "+39 | +35 | −63").WantText(".ledger dd", "50% | −63 | +13 | 0%")
	result.WantText(".review tr:last-child td", "3 | 63% | 0% | Left | −63")
	Contains(t, "line", result.Attr("polyline", "points"), "3.8,50 11.5,47 19.2,43 26.9,37 26.9,100 34.6,100")
	Equal(t, "next cards", result.Attr(".undrawn li", "data-card"), "four four archdemon archdemon")

	replay := NewSite(t, Config{}).Visit(t).Get(result.Attr("#replay", "href"))
	Equal(t, "the replay's review", replay.Text(".review header, .review figure, .ledger"), result.Text(".review header, .review figure, .ledger"))
	Equal(t, "offers of a coach to a spectator", replay.Page.Find("#try-coach").Length(), 0)

	coached := v.Press(result, "#try-coach").WantRound("1")
	Equal(t, "options", coached.Attr(".options [checked]", "value"), "3 classic true 30 shown")
}

func TestTheReviewOfBadLuck(t *testing.T) {
	page := NewSite(t, Config{}).Visit(t).Get("/game/replay/1-3-ssssl-"+ZeroSeed).WantText("#judgement", "Bad luck")
	page.WantText(".undrawn + p", "The second archdemon would have been card 12.")
	if line := page.Attr("polyline", "points"); !strings.HasSuffix(line, " 95.8,37 95.8,100") {
		t.Errorf("the line %q does not fall when Juno leaves last", line)
	}
}

func TestTheReviewRemembersEveryTimeout(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	v.Post("/game/new", "")
	s.Wait(time.Minute)
	page := v.StayUntil(v.Get("/game/timeout?round=1"), 9)
	s.Wait(time.Minute)
	result := v.Press(v.Press(page, "#leave").WantRound("10"), "#leave")
	link := result.Attr("#replay", "href")
	Equal(t, "link", link, "/game/replay/2-classic-3-tssssssstl-"+ZeroSeed)
	for _, page := range []Reply{result, v.Get(link)} {
		Equal(t, "marks", page.Attr(".fortunes [data-move]", "data-move"), "timeout"+strings.Repeat(" stay", 7)+" timeout leave")
		Contains(t, "evidence", page.Text("#evidence"), "The clock made 2 of the 10 moves.")
		// Leaving after card 9 was certain to win. Staying risked 3 archdemons in 7 cards.
		page.WantText(".ledger div:nth-child(3) > *", "Clock | −43")
	}
}
