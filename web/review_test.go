package web

import (
	"strings"
	"testing"
	"time"
)

func TestTheReviewOfABadChoice(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.stayUntil(v.post("/game/new", "timer=30"), 3)
	equal(t, "reviews before the end", page.page.Find(".review").Length(), 0)
	result := v.press(page, "#leave").wantText("#judgement", "A costly choice")
	result.wantText("#evidence", "Leaving after card 3 cut the chance to win from 63% to 0%.")
	result.wantText(".fortunes [data-move] text", "+39 | +35 | −63").wantText(".ledger dd", "50% | −63 | +13 | 0%")
	result.wantText(".review tr:last-child td", "3 | 63% | 0% | Left | −63")
	contains(t, "line", result.attr("polyline", "points"), "3.8,50 11.5,47 19.2,43 26.9,37 26.9,100 34.6,100")
	equal(t, "next cards", result.attr(".undrawn li", "data-card"), "four four archdemon archdemon")

	replay := newSite(t, Config{}).visit(t).get(result.attr("#replay", "href"))
	equal(t, "the replay's review", replay.text(".review header, .review figure, .ledger"), result.text(".review header, .review figure, .ledger"))
	equal(t, "offers of a coach to a spectator", replay.page.Find("#try-coach").Length(), 0)

	coached := v.press(result, "#try-coach").wantRound("1")
	equal(t, "options", coached.attr(".options [checked]", "value"), "3 classic true 30 shown")
}

func TestTheReviewOfBadLuck(t *testing.T) {
	page := newSite(t, Config{}).visit(t).get("/game/replay/1-3-ssssl-"+zeroSeed).wantText("#judgement", "Bad luck")
	page.wantText(".undrawn + p", "The second archdemon would have been card 12.")
	if line := page.attr("polyline", "points"); !strings.HasSuffix(line, " 95.8,37 95.8,100") {
		t.Errorf("the line %q does not fall when Juno leaves last", line)
	}
}

func TestTheReviewRemembersEveryTimeout(t *testing.T) {
	s := newSite(t, Config{})
	v := s.visit(t)
	v.post("/game/new", "")
	s.wait(time.Minute)
	page := v.stayUntil(v.get("/game/timeout?round=1"), 9)
	s.wait(time.Minute)
	result := v.press(v.press(page, "#leave").wantRound("10"), "#leave")
	link := result.attr("#replay", "href")
	equal(t, "link", link, "/game/replay/2-classic-3-tssssssstl-"+zeroSeed)
	for _, page := range []reply{result, v.get(link)} {
		equal(t, "marks", page.attr(".fortunes [data-move]", "data-move"), "timeout"+strings.Repeat(" stay", 7)+" timeout leave")
		contains(t, "evidence", page.text("#evidence"), "The clock made 2 of the 10 moves.")
		// Leaving after card 9 was certain to win. Staying risked 3 archdemons in 7 cards.
		page.wantText(".ledger div:nth-child(3) > *", "Clock | −43")
	}
}
