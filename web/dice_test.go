package web

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
)

func diceQuery(pairs ...string) string {
	query := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		query.Add(pairs[i], pairs[i+1])
	}
	return "?" + query.Encode()
}

// typeAndPress sends the dice form as a browser without scripts would.
func (v *visitor) typeAndPress(on reply, text string, button ...string) reply {
	v.t.Helper()
	pairs := append([]string{"expr", text}, button...)
	for _, field := range on.page.Find("[form=roller]").EachIter() {
		pairs = append(pairs, field.AttrOr("name", ""), field.AttrOr("value", ""))
	}
	return v.get(on.attr("#roller", "action") + diceQuery(pairs...))
}

func TestARollShowsItsDiceWordsAndOdds(t *testing.T) {
	page := newSite(t, Config{}).visit(t).get("/dice" + diceQuery("expr", "4d6kh3+2", "seed", "golden"))
	page.wantText(".total", "12").wantText(".thrown .die", "5 | 3 | 2 | 2")
	equal(t, "dropped dice", page.find(`[data-fate="dropped"]`).Length(), 1)
	page.wantText(".reading", "4 dice with 6 sides (keeping the highest 3) plus 2")
	page.wantText(".summary dd", "14.24 | ± 2.85 | 5 to 20")
	page.wantText(`table[data-mode="exactly"] tbody tr:last-child > *`, "20 | 1.62%")
	page.wantText(`table[data-mode="at_least"] tbody tr:first-child > *`, "5 | 100%")
	page.wantText(`table[data-mode="at_most"] tbody tr:nth-child(2) > *`, "6 | 0.39%")
	page.wantText(`table[data-mode="exactly"] [data-rolled] th`, page.text(".total"))
	equal(t, "bars", strings.Count(page.attr(`[data-mode="exactly"] .bars`, "d"), "z"), 15)
	equal(t, "marked bars", strings.Count(page.attr(`[data-mode="exactly"] .rolled`, "d"), "z"), 1)
}

func TestEachRollIsALinkAndRecentOnesStay(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.get("/dice")
	var earlier []string
	for i := range 9 {
		text := fmt.Sprintf("1d1000+%d a:b", i)
		page = v.typeAndPress(page, text)
		equal(t, "after a reload", v.get(page.url.RequestURI()).body, page.body)
		elsewhere := newSite(t, Config{Secrets: []string{otherSecret}}).visit(t).get(page.attr("#link", "href"))
		equal(t, "on another server", elsewhere.text(".total"), page.text(".total"))
		if i > 0 {
			page.wantText(".recent a", strings.Join(earlier[:min(i, 6)], " | "))
		}
		earlier = append([]string{text + " " + page.text(".total")}, earlier...)
	}
	refused := v.typeAndPress(page, "2d").wantStatus(http.StatusBadRequest)
	refused.wantText(".recent a", strings.Join(earlier[:6], " | "))

	for range 3 {
		page = v.typeAndPress(page, "1d6 "+strings.Repeat("火", 100))
	}
	if length := len(page.url.RequestURI()); length > 3000 {
		t.Errorf("the address grew to %d bytes", length)
	}
}

// buttonCases hold for the server and for the script: what is in the box, the button, and the result.
func buttonCases() [][3]string {
	return [][3]string{
		{"", "20", "1d20"}, {"1d6", "6", "2d6"}, {"D6 ", "6", "2d6"}, {"1d20 + 9d6", "6", "1d20 + 10d6"},
		{"1d10", "100", "1d10+1d100"}, {"1d100", "10", "1d100+1d10"}, {"2*1d6", "6", "2*1d6+1d6"},
		{"1d8-", "4", "1d8-1d4"}, {"4d6d6", "6", "4d6d6+1d6"}, {"2d6", "", ""},
		{"6x ", "6", "6x 1d6"}, {"6x 1d6", "6", "6x 2d6"}, {"/r ", "20", "/r 1d20"}, {"1d20 # [a] hit", "4", "1d20+1d4 # [a] hit"},
		{"2d6 fire damage", "6", "3d6 fire damage"}, {"1d20攻击", "4", "1d20+1d4攻击"}, {"1d6[hot blue fire]", "4", "1d6[hot blue fire]+1d4"},
	}
}

func TestButtonsBuildTheExpression(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	start := v.get("/dice")
	equal(t, "buttons", start.attr("[name=add]", "value"), "4 6 8 10 12 20 100 ")
	for _, c := range buttonCases() {
		page := v.typeAndPress(start, c[0], "add", c[1]).wantStatus(http.StatusOK)
		equal(t, fmt.Sprint(c), page.attr("#expr", "value"), c[2])
		equal(t, "rolls", page.page.Find(".total").Length(), 0)
	}
}

func TestARefusalKeepsTheBoxAndOffersASpelling(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.get("/dice" + diceQuery("expr", " 2d6 d8")).wantStatus(http.StatusBadRequest)
	equal(t, "box", page.attr("#expr", "value"), " 2d6 d8")
	page.wantText(".alert p:first-child", "Character 6: An operator is missing before “d”.").wantText("mark", "d")
	page.wantText(".hints a", "2d6 +d8 | 2d6 dl8")
	v.get(page.attr(".hints a:first-of-type", "href")).wantText(".reading", "2 dice with 6 sides plus 1 die with 8 sides")

	fragment := v.get("/dice?expr=1d1!", "X-Fragment", "true").wantStatus(http.StatusBadRequest)
	equal(t, "fragment", strings.HasPrefix(fragment.body, `<div id="dice"`), true)
	v.get("/dice?expr=d6&vs=1&vs=2&vs=3").wantStatus(http.StatusBadRequest)
	contains(t, "seed", v.get("/dice?expr=d6&seed="+strings.Repeat("x", 201)).wantStatus(http.StatusBadRequest).text(".alert"), "200")
}

func TestLabelsStayText(t *testing.T) {
	const text = `1d6 [<img src=x>"{1}] # </code><script>`
	page := newSite(t, Config{}).visit(t).get("/dice" + diceQuery("expr", text, "seed", `"><i>`, "vs", text, "was", "a:"+text))
	equal(t, "elements", page.page.Find("main img, main script, main i").Length(), 0)
	page.wantText(".reading", `1 die with 6 sides “<img src=x>"{1}”, labelled “</code><script>”`)
}

func TestComparingKeepsTheRoll(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	alone := v.get("/dice" + diceQuery("expr", "2d6", "seed", "a"))
	page := v.get("/dice" + diceQuery("expr", "2d6", "seed", "a", "vs", "1d12", "vs", "3d4"))
	page.wantText(".total", alone.text(".total")).wantText(".summary h3", "2d6 | 1d12 | 3d4")
	page.wantText(`table[data-mode="exactly"] tbody tr:nth-child(2) > *`, "2 | 2.78% | 8.33% | 0%")
	equal(t, "lines", page.find(`[data-mode="exactly"] .line`).Length(), 3)
	v.typeAndPress(page, "1d10").wantText(".summary h3", "1d10 | 1d12 | 3d4")

	bad := v.get("/dice" + diceQuery("expr", "2d6", "seed", "a", "vs", "", "vs", "3d")).wantStatus(http.StatusBadRequest)
	bad.wantText(".total", alone.text(".total"))
	equal(t, "boxes", bad.attr("#vs0, #vs1", "value"), " 3d")
	v.get(bad.attr("#vs1-problem a", "href")).wantText(".summary h3", "2d6 | 3d6").wantText(".total", alone.text(".total"))
}

func TestALeadingTimesOffersSeparateRolls(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	repeated := v.get(v.get("/dice?expr=6x4d6k3").attr("#repeat", "href"))
	equal(t, "totals", repeated.find(".total").Length(), 6)
	equal(t, "offers", repeated.page.Find("#repeat").Length(), 0)
}

func TestATestThatNoDieCanPassOffersToTestTheTotal(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.get(v.get("/dice"+diceQuery("expr", "1d20+1d4>=15")).attr("#check", "href"))
	page.wantText(`table[data-mode="exactly"] td`, "57.5% | 42.5%")
}

func TestARollBeyondEverySampleIsNotCalledImpossible(t *testing.T) {
	page := newSite(t, Config{}).visit(t).get("/dice?expr=10000d100&seed=887")
	page.wantText(".luck", "A rare roll: none of 1000 trial rolls reached 514653.")
}

func TestChartsOfEveryShapeAddUpAndStaySmall(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	for _, text := range []string{
		"5", "d%", "1d6!", "100d100", "d100/d100", "100x 100d6", "1d2*1000000+1d4/7", "999999999999000+2d100", "1d6/1000000000", "3d1000000", "-1d200*10",
	} {
		page := v.get("/dice" + diceQuery("expr", text, "seed", "a")).wantStatus(http.StatusOK)
		var total float64
		for cell := range strings.SplitSeq(page.text(`table[data-mode="exactly"] td`), " | ") {
			percent, _ := strconv.ParseFloat(strings.Trim(cell, ">%"), 64)
			total += percent
		}
		if total < 99.5 || total > 100.5 || len(page.body) > 150_000 || strings.Contains(page.body, "NaN") {
			t.Errorf("%s: the table sums to %v%%, in a page of %d bytes", text, total, len(page.body))
		}
		equal(t, text+": estimated", page.page.Find(".estimate").Length() == 1, text == "3d1000000")
		page.find(`[data-rolled]`)
		page.find(`.plot text:not(.up)`)
	}
}
