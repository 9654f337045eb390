package dice_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func diceQuery(pairs ...string) string {
	query := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		query.Add(pairs[i], pairs[i+1])
	}
	return "?" + query.Encode()
}

// typeAndPress sends the dice form as a browser without scripts would.
func typeAndPress(v *Visitor, on Reply, text string, button ...string) Reply {
	v.T.Helper()
	pairs := append([]string{"expr", text}, button...)
	typedVs := slices.Contains(button, "vs")
	for _, field := range on.Page.Find("input[form=roller]:not(#expr):not([type=radio]), input[form=roller][checked]").EachIter() {
		if name := field.AttrOr("name", ""); name != "vs" || !typedVs {
			pairs = append(pairs, name, field.AttrOr("value", ""))
		}
	}
	return v.Get(on.Attr("#roller", "action") + diceQuery(pairs...))
}

func TestARollShowsItsDiceWordsAndOdds(t *testing.T) {
	page := NewSite(t, Config{}).Visit(t).Get("/dice" + diceQuery("expr", "4d6kh3+2", "seed", "golden"))
	page.WantText(".total", "12").WantText(".thrown .die", "5 | 3 | 2 | 2")
	Equal(t, "dropped dice", page.Find(`[data-fate="dropped"]`).Length(), 1)
	page.WantText(".reading", "4 dice with 6 sides (keeping the highest 3) plus 2")
	page.WantText(".summary dd", "14.24 | ± 2.85 | 5 to 20")
	page.WantText(`table[data-mode="exactly"] tbody tr:last-child > *`, "20 | 1.62%")
	page.WantText(`table[data-mode="at_least"] tbody tr:first-child > *`, "5 | 100%")
	page.WantText(`table[data-mode="at_most"] tbody tr:nth-child(2) > *`, "6 | 0.39%")
	page.WantText(`table[data-mode="exactly"] [data-rolled] th`, page.Text(".total"))
	Equal(t, "bars", strings.Count(page.Attr(`[data-mode="exactly"] .bars`, "d"), "z"), 15)
	Equal(t, "marked bars", strings.Count(page.Attr(`[data-mode="exactly"] .rolled`, "d"), "z"), 1)
}

func TestEachRollIsALinkAndRecentOnesStay(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Get("/dice")
	var earlier []string
	for i := range 9 {
		text := fmt.Sprintf("1d1000+%d a:b", i)
		page = typeAndPress(v, page, text)
		Equal(t, "after a reload", v.Get(page.URL.RequestURI()).Body, page.Body)
		elsewhere := NewSite(t, Config{Secrets: []string{OtherSecret}}).Visit(t).Get(page.Attr("#link", "href"))
		Equal(t, "on another server", elsewhere.Text(".total"), page.Text(".total"))
		if i > 0 {
			page.WantText(".recent a", strings.Join(earlier[:min(i, 6)], " | "))
		}
		earlier = append([]string{text + " " + page.Text(".total")}, earlier...)
	}
	refused := typeAndPress(v, page, "2d").WantStatus(http.StatusBadRequest)
	refused.WantText(".recent a", strings.Join(earlier[:6], " | "))

	v.Get("/dice?expr=d6&seed=a&was=:d8&was=d8&was=a:2d&was=a:5").WantText(".recent a", "5 5")

	for range 3 {
		page = typeAndPress(v, page, "1d6 "+strings.Repeat("火", 100))
	}
	if length := len(page.URL.RequestURI()); length > 3000 {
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
		{"1d20+5 to hit", "4", "1d20+5+1d4 to hit"}, {"1d20 vs 15", "4", "1d20+1d4 vs 15"}, {"d8 épée", "8", "2d8 épée"}, {"1d20 (a trap)", "4", "1d20+1d4 (a trap)"},
		{"1d20 DC15", "4", "1d20+1d4 DC15"}, {"4 d 6 kh 3", "4", "4 d 6 kh 3+1d4"}, {"2 x max(1, d4)", "4", "2 x max(1, d4)+1d4"}, {"1d6 max hit", "6", "2d6 max hit"},
		{"4d6 drop lowest", "6", "5d6 drop lowest"}, {"6#", "6", "6#1d6"}, {"6#1d6", "6", "6#2d6"}, {".r d20 adv", "4", ".r d20+1d4 adv"},
		{"1d20 to hit;", "8", "1d20 to hit; 1d8"}, {"1d20 to hit; 1d8 fire", "8", "1d20 to hit; 2d8 fire"}, {"a =", "20", "a = 1d20"},
		{"a = d20; if a > 9 then", "6", "a = d20; if a > 9 then 1d6"}, {"a = d20; if a >", "6", "a = d20; if a >1d6"}, {"1d20 if able", "4", "1d20+1d4 if able"},
	}
}

func TestButtonsBuildTheExpression(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	start := v.Get("/dice")
	Equal(t, "buttons", start.Attr("[name=add]", "value"), "4 6 8 10 12 20 100 ")
	for _, c := range buttonCases() {
		page := typeAndPress(v, start, c[0], "add", c[1]).WantStatus(http.StatusOK)
		Equal(t, fmt.Sprint(c), page.Attr("#expr", "value"), c[2])
		Equal(t, "rolls", page.Page.Find(".total").Length(), 0)
	}
}

func TestARefusalKeepsTheBoxAndOffersASpelling(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Get("/dice" + diceQuery("expr", " 2d6 d8")).WantStatus(http.StatusBadRequest)
	Equal(t, "box", page.Attr("#expr", "value"), " 2d6 d8")
	page.WantText(".alert p:first-child", "Character 6: An operator is missing before “d”.").WantText("mark", "d")
	page.WantText(".hints a", "2d6 +d8 | 2d6 dl8")
	v.Get(page.Attr(".hints a:first-of-type", "href")).WantText(".reading", "2 dice with 6 sides plus 1 die with 8 sides")

	fragment := v.Get("/dice?expr=1d1!", "X-Fragment", "true").WantStatus(http.StatusBadRequest)
	Equal(t, "fragment", strings.HasPrefix(fragment.Body, `<div id="dice"`), true)
	v.Get("/dice?expr=d6&vs=1&vs=2&vs=3").WantStatus(http.StatusBadRequest)
	Contains(t, "seed", v.Get("/dice?expr=d6&seed="+strings.Repeat("x", 201)).WantStatus(http.StatusBadRequest).Text(".alert"), "200")
}

func TestLabelsStayText(t *testing.T) {
	const text = `1d6 [<img src=x>"{1}] # </code><script>`
	page := NewSite(t, Config{}).Visit(t).Get("/dice" + diceQuery("expr", text, "seed", `"><i>`, "vs", text, "was", "a:"+text))
	Equal(t, "elements", page.Page.Find("main img, main script, main i").Length(), 0)
	page.WantText(".reading", `1 die with 6 sides “<img src=x>"{1}”, labelled “</code><script>”`)
}

func TestComparingKeepsTheRoll(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	alone := v.Get("/dice" + diceQuery("expr", "2d6", "seed", "a"))
	page := v.Get("/dice" + diceQuery("expr", "2d6", "seed", "a", "vs", "1d12", "vs", "3d4"))
	page.WantText(".total", alone.Text(".total")).WantText(".summary h3", "2d6 | 1d12 | 3d4")
	page.WantText(`table[data-mode="exactly"] tbody tr:nth-child(2) > *`, "2 | 2.78% | 8.33% | 0%")
	Equal(t, "lines", page.Find(`[data-mode="exactly"] .line`).Length(), 3)
	typeAndPress(v, page, "1d10").WantText(".summary h3", "1d10 | 1d12 | 3d4")

	bad := v.Get("/dice" + diceQuery("expr", "2d6", "seed", "a", "vs", "", "vs", "3d")).WantStatus(http.StatusBadRequest)
	bad.WantText(".total", alone.Text(".total"))
	Equal(t, "boxes", bad.Attr("#vs0, #vs1", "value"), " 3d")
	v.Get(bad.Attr("#vs1-problem a", "href")).WantText(".summary h3", "2d6 | 3d6").WantText(".total", alone.Text(".total"))

	// A text that moved up would be in both boxes once its draft came back.
	Equal(t, "boxes after a roll", typeAndPress(v, bad, "d4").Attr("#vs0, #vs1", "value"), " 3d")
	Equal(t, "boxes after a refusal", typeAndPress(v, typeAndPress(v, bad, "d"), "d4").Attr("#vs0, #vs1", "value"), " 3d")
	twins := v.Get("/dice" + diceQuery("expr", "2d6", "seed", "a", "vs", "3d", "vs", "3d"))
	Equal(t, "boxes after the second's hint", v.Get(twins.Attr("#vs1-problem a", "href")).Attr("#vs0, #vs1", "value"), "3d 3d6")
}

func TestALeadingTimesOffersSeparateRolls(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	repeated := v.Get(v.Get("/dice?expr=6x4d6k3").Attr("[data-doubt=multiplied] a", "href"))
	Equal(t, "totals", repeated.Find(".total").Length(), 6)
	Equal(t, "offers", repeated.Page.Find(".notes").Length(), 0)
}

func TestATestThatNoDieCanPassOffersToTestTheTotal(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Get(v.Get("/dice"+diceQuery("expr", "1d20+1d4>=15")).Attr("[data-doubt=none_pass] a", "href"))
	page.WantText(`table[data-mode="exactly"] td`, "57.5% | 42.5%")
}

func TestARollBeyondEverySampleIsNotCalledImpossible(t *testing.T) {
	page := NewSite(t, Config{}).Visit(t).Get("/dice?expr=10000d100&seed=887")
	page.WantText(".luck", "A rare roll: none of 1000 trial rolls reached 514653.")
}

func TestChartsOfEveryShapeAddUpAndStaySmall(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for _, text := range []string{
		"5", "d%", "1d6!", "100d100", "d100/d100", "100x 100d6", "1d2*1000000+1d4/7", "999999999999000+2d100", "1d6/1000000000", "3d1000000", "-1d200*10",
	} {
		page := v.Get("/dice" + diceQuery("expr", text, "seed", "a")).WantStatus(http.StatusOK)
		var total float64
		for cell := range strings.SplitSeq(page.Text(`table[data-mode="exactly"] td`), " | ") {
			percent, _ := strconv.ParseFloat(strings.Trim(cell, ">%"), 64)
			total += percent
		}
		if total < 99.5 || total > 100.5 || len(page.Body) > 150_000 || strings.Contains(page.Body, "NaN") {
			t.Errorf("%s: the table sums to %v%%, in a page of %d bytes", text, total, len(page.Body))
		}
		Equal(t, text+": estimated", page.Page.Find(".estimate").Length() == 1, text == "3d1000000")
		page.Find(`[data-rolled]`)
		page.Find(`.plot text:not(.up)`)
	}
}
