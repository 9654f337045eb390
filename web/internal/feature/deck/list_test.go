package deck_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/archdemon/archdemon/internal/textlink"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const (
	sixty      = "# Lands\nForest x24\n# Spells\nBolt x4: Deal <b>3</b>\n巨龙 x32"
	goldenLink = "/deck?text=1U1bwScxLKeZyyy9KLS5RqDAy4VJWCC5Izckp5nLKzwGKmFgpuKQm5ijYJNkZ2-gn2XE93b7i5b6ZChXGRgA"
	titles     = ".deck-pile .playing strong"
)

func TestAGoldenLinkDealsTheSameOnAnyServer(t *testing.T) {
	for _, secret := range []string{TestSecret, OtherSecret} {
		v := NewSite(t, Config{Secrets: []string{secret}}).Visit(t)
		// The second time, the cookie holds the first deal.
		for range 2 {
			opened := v.Get(strings.Replace(goldenLink, "?", "?seed=golden&", 1)).WantStatus(http.StatusOK).WantText("#deck-left", "60")
			dealt := v.Press(opened, "#deck-deal").WantText(titles, "Forest | Forest | 巨龙 | Forest | 巨龙 | Forest | Forest | Forest | Bolt | 巨龙")
			v.Press(dealt, "#deck-draw").WantText("#deck-left", "49")
			v.Get(goldenLink).WantText("#deck-left", "49")
		}
	}
}

func TestALinkLeavesTheSavedDeckUntilItsFirstAction(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.Press(v.Get("/deck"), "#deck-deal")
	opened := v.Get(goldenLink)
	Contains(t, "the news", opened.Text("#deck-news"), "replaces your saved deck")
	Equal(t, "a card's text", opened.Find(".deck-sample .playing > span").Eq(1).Text(), "Deal <b>3</b>")
	v.Get("/deck").WantText("#deck-left", "42")

	v.Press(opened, "#deck-draw").WantText("#deck-left", "59")
	Contains(t, "a second press", v.Press(opened, "#deck-draw").WantText("#deck-left", "59").Text("#deck-news"), "did not count")
	Contains(t, "without the list", v.Get("/deck").WantStatus(http.StatusOK).Text("#deck-news"), "made from a list")
	v.PasteLists("/deck", map[string]string{"list_file": "\uFEFF" + strings.ReplaceAll(sixty, "\n", "\r\n")}).WantText("#deck-left", "59")
}

func TestAListThatNoLinkHoldsStillPlays(t *testing.T) {
	var long strings.Builder
	for i := range 624 {
		fmt.Fprintf(&long, "Card %d: %x\n", i, sha256.Sum256([]byte(strconv.Itoa(i))))
	}
	v := NewSite(t, Config{}).Visit(t)
	dealt := v.Press(v.PasteLists("/deck", map[string]string{"list": long.String()}), "#deck-deal").WantText("#deck-left", "614")
	Equal(t, "the odds' method", dealt.Attr("#deck-odds", "method"), "post")
	v.Press(dealt, "#deck-ask").WantStatus(http.StatusOK).WantText("#deck-left", "614").Find("#deck-list-save")
	Equal(t, "the file", v.PasteLists("/deck", map[string]string{"list": long.String(), "save": ""}).Body, long.String())
}

func TestBadListsAndLinks(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.Press(v.Get(goldenLink), "#deck-draw")
	for list, says := range map[string]string{
		"a x600\nb x25": "625 cards", "a\nb ^0.5": "Line 2", "a: " + strings.Repeat("b", 2000): "2001 bytes", " ": "no entries",
	} {
		refused := v.PasteLists("/deck", map[string]string{"list": list, "text": textlink.Pack(sixty)}).WantText("#deck-left", "59")
		Contains(t, "the refusal", refused.Text("#deck-list .alert"), says)
		Equal(t, "what was typed", refused.Find("#list").Text() == list, true)
	}
	Contains(t, "too large", v.PasteLists("/deck", map[string]string{"list": strings.Repeat("a\n", 140<<10)}).WantStatus(http.StatusRequestEntityTooLarge).Text(".detail"), "256 KiB")
	for link, says := range map[string]string{goldenLink[:len(goldenLink)-9]: "cut short", "/deck?text=" + textlink.Pack(strings.Repeat("a", 1<<20)): "256 KiB"} {
		Contains(t, says, v.Get(link).WantStatus(http.StatusBadRequest).Text(".detail"), says)
	}
}

func TestListsNamesAndOddsInJSON(t *testing.T) {
	v, state := NewSite(t, Config{}).Visit(t), any(nil)
	call := func(route, fields string) map[string]any {
		quoted, _ := json.Marshal(state)
		if route != "new" {
			fields = fmt.Sprintf(`"state": %s, %s`, quoted, fields)
		}
		answer := v.PostJSON("/api/v1/deck/"+route, "{"+fields+"}").JSON()
		if answer["state"] != nil {
			state = answer["state"]
		}
		return answer
	}
	WantFields(t, call("new", fmt.Sprintf(`"text": %q`, sixty)), `{"remaining": 60}`)
	// Counted apart from the product, with Python's math.comb.
	p := call("odds", `"draws": 7, "kinds": [{"suit": "lands", "at_least": 2, "at_most": 4}, {"face": "Bolt"}]`)["p"].(float64)
	Equal(t, "two to four lands and a bolt", math.Abs(p-0.3057308657234831) < 1e-12, true)
	WantFields(t, call("odds", `"face": "Bolt", "at_most": 4, "draws": 7`), `{"p": 1, "matching": 4}`)
	WantFields(t, call("odds", `"face": "Bolt", "at_least": 2, "at_most": 1`), `{"code": "deck.cause.out_of_range"}`)
	WantFields(t, call("odds", `"kinds": [{"at_least": 1}]`), `{"code": "deck.problem.kinds"}`)

	call("new", `"text": "Storm x3: Lose a turn"`)
	WantFields(t, call("name", `"names": ["Ann", "Bo", "Cy"]`), `{"names": ["Ann", "Bo", "Cy"]}`)
	const hand = `[{"face": "Storm", "suit": "", "text": "Lose a turn"}]`
	WantFields(t, call("deal", `"cards": 1`), `{"hands": [`+hand+","+hand+","+hand+`]}`)
	state = strings.Split(state.(string), ".")[0] + "." + textlink.Pack("Storm x3: Win")
	WantFields(t, call("sort", `"a": 1`), `{"code": "deck.problem.damaged"}`)

	call("new", `"preset": "tarot", "reversals": true`)
	Contains(t, "a draw", fmt.Sprint(call("draw", `"cards": 40`)["cards"]), "reversed:true")
}

func TestBrowserPlaysAListWithNamedHands(t *testing.T) {
	b, axe := NewTab(t, NewSite(t, Config{})), ReadAxe(t)
	await := func(selector, want string) {
		t.Helper()
		Eventually(t, selector+" says "+want, func() bool { return strings.Contains(b.Text(selector), want) })
	}
	b.Resize(320, 568)
	b.Open("/deck")
	b.Type("#list", sixty)
	b.Tap("#deck-use")
	await("#deck-left", "60")
	b.WaitFor("#deck-names")
	b.Type("#deck-names", "Ann, 小波, Cy"+kb.Enter)
	await("#deck-news", "names")
	b.Tap("#deck-deal")
	b.Tap("#deck-sort")
	await("#deck-news", "Sorted")
	Equal(t, "the hands", b.Text(".deck-pile h2 bdi"), "Ann | 小波 | Cy")
	b.Tap("#deck-more summary")
	b.Type("#deck-at_most", "4")
	await(".deck-answer", "1 to 4 × Forest")
	b.Eval(`{ const menu = document.querySelector("#deck-face2"); menu.value = "Bolt"; menu.dispatchEvent(new Event("input", { bubbles: true })) }`)
	await(".deck-answer", "and at least 1 × Bolt")
	b.WaitFor("#deck-face3")
	b.Audit(axe, "a list in play")

	cards := b.Text(titles)
	b.Reload()
	Equal(t, "after a reload", b.Text(titles), cards)
	b.Open("/deck?lang=zh")
	await(titles, cards)
	b.Audit(axe, "found again from the draft")
}
