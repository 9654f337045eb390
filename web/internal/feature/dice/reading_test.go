package dice_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestATestShowsItsDiceAndItsVerdict(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Get("/dice" + diceQuery("expr", "{d{12}+5}>=15", "seed", "a"))
	page.WantText(".total", "17").WantText(".verdict", "Success").WantText(".thrown .die", "12")
	typeAndPress(v, page, "1d20<=(0-1)").WantText(".verdict", "Failure").WantText(".recent b", "17 Success").WantText(".luck", "Chance of success: 0%.")
	v.Get("/dice"+diceQuery("expr", "3d{9}>=8", "seed", "a")).WantText(".score > *", "3 | successes")
}

func TestAPercentileCheckShowsItsGrades(t *testing.T) {
	page := NewSite(t, Config{}).Visit(t).Get("/dice" + diceQuery("expr", ".ra 侦查 60", "seed", "a", "lang", "zh"))
	page.WantText(".total", page.Text(".thrown .die"))
	page.WantText(".grades td", "1% | 11% | 18% | 30% | 39% | 1%").WantText(".grades small", "1 | 2–12 | 13–30 | 31–60 | 61–99 | 100")
	page.WantText(".reading", "技能值为 60 的百分骰检定，备注“侦查”")
	Contains(t, "the marked grade", page.Text("[data-got] th"), page.Text(".verdict"))
}

func TestALineShowsEachResultAndChartsTheLast(t *testing.T) {
	page := NewSite(t, Config{}).Visit(t).Get("/dice" + diceQuery("expr", "hit = d{100}; hit+7; 1d2+4", "seed", "a"))
	page.WantText(".part", "hit+7 | 1d2+4").WantText(".named code", "hit = 100").WantText(".of-last code", "1d2+4")
	page.WantText(`table[data-mode="exactly"] tbody th`, "5 | 6")
}

func TestEveryExampleRollsWithoutANote(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for _, language := range []string{"en", "zh"} {
		for link := range strings.FieldsSeq(v.Get("/dice?lang="+language).Attr(".examples a", "href")) {
			page := v.Get(link).WantStatus(http.StatusOK)
			page.Find(".total")
			Equal(t, link+": notes and estimates", page.Page.Find(".notes, .estimate").Length(), 0)
		}
	}
}

func TestComparingSaysWhoWins(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Get("/dice" + diceQuery("expr", "1d4", "seed", "a", "vs", "1d2", "vs", "d66"))
	page.WantText(`[data-series="1"] .contest p`, "Against the first: beats it 12.5%, ties 25%, loses 62.5%.")
	v.Get(page.Attr(".summary .notes a", "href")).WantText(".summary h3", "1d4 | 1d2 | 1d6*10+1d6")
}

func TestCompareTakesTheMainBoxAsItStands(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Get("/dice" + diceQuery("expr", "d1000", "seed", "a", "was", "b:d4"))
	for _, by := range []string{"compare", "enter"} {
		kept := typeAndPress(v, page, "d1000", "by", by, "vs", "d8")
		kept.WantText(".total", page.Text(".total")).WantText(".summary h3", "d1000 | d8").WantText(".recent code", "d4")
		edited := typeAndPress(v, page, "3d6", "by", by, "vs", "d8")
		edited.WantText(".summary h3", "3d6 | d8").WantText(".recent code", "d1000 | d4")
	}
	typeAndPress(v, page, "d1000", "by", "enter").WantText(".recent code", "d1000 | d4")
	typeAndPress(v, page, "d1000", "vs", "d8").WantText(".recent code", "d1000 | d4")
}

func TestTheTablesOfAtLeastAndAtMostSkipNothing(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for _, text := range []string{"1d6!", "d200", "100d6", "d1000", "2*1d6"} {
		page := v.Get("/dice" + diceQuery("expr", text, "seed", "a"))
		for _, mode := range []string{"at_least", "at_most"} {
			rows := strings.Split(page.Text(`table[data-mode="`+mode+`"] tbody th`), " | ")
			first, _ := strconv.Atoi(rows[0])
			Equal(t, text+": the last row", rows[len(rows)-1], strconv.Itoa(first+len(rows)-1))
		}
	}
	v.Get("/dice?expr=1d6!&seed=a").WantText(`table[data-mode="at_least"] tbody tr:nth-child(6) > *`, "6 | 16.67%")
	v.Get("/dice?expr=d200&seed=a").WantText(`table[data-mode="at_least"] tbody tr:nth-child(150) > *`, "150 | 25.5%")
	Contains(t, "caption", v.Get("/dice?expr=d2000&seed=a").Text(`[data-mode="at_least"] caption`), "in steps")
}

func TestTheModeIsInTheLink(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Get(v.Get("/dice?expr=2d6&seed=a").Attr(`[data-mode="at_least"] .chart-link`, "href"))
	for name, page := range map[string]Reply{
		"the chart's link": page, "the roll's link": v.Get(page.Attr("#link", "href")), "the next roll": typeAndPress(v, page, "d8"),
		"a roll after a refusal": typeAndPress(v, typeAndPress(v, page, "2d"), "d8"),
	} {
		Equal(t, name, page.Attr("[name=mode][checked]", "value"), "at_least")
	}
	v.Get("/dice?expr=2d6&mode=roughly").WantStatus(http.StatusBadRequest)
}
