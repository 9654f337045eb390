package names_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
	ui "github.com/archdemon/archdemon/web/templates/names"
)

// Links depend on these results, so they can never change.
func TestGoldenNameLinks(t *testing.T) {
	v := GeneratorSite(t).Visit(t)
	for i, c := range [][2]string{
		{"count=4&gender=any&seed=tavern&set=marsh", "Martin Ashford | Roland Lockhart | Rosalind Woodley | Osric Blackwood"},
		{"count=3&gender=female&invent=true&seed=tavern&set=marsh", "Carina Lockwood | Selind Blackhart | Selinda Hartlard"},
	} {
		if got := v.Get("/names?" + c[0]).Text(".batch b"); got != c[1] {
			t.Errorf("case %d: got %q, want %q", i, got, c[1])
		}
		Equal(t, "JSON", fmt.Sprint(v.Get("/api/v1/names?" + c[0]).JSON()["names"]), "["+strings.ReplaceAll(c[1], " | ", " ")+"]")
	}
}

func TestOneClickGivesTenNamesAndALink(t *testing.T) {
	v := GeneratorSite(t).Visit(t)
	first, second := v.Get("/names"), v.Get("/names?set=Marsh&gender=&count=")
	Equal(t, "names", first.Find(".batch li").Length(), 10)
	Equal(t, "address", second.URL.RequestURI(), second.Attr("#link", "href"))
	Equal(t, "copy all", second.Attr(".pills [data-copy]", "data-copy"), strings.ReplaceAll(second.Text(".batch b"), " | ", "\n"))

	fragment := v.Get("/names?set=marsh", "X-Fragment", "true")
	Equal(t, "forms in a fragment", fragment.Page.Find("form").Length(), 0)
	Equal(t, "same names twice", fragment.Text(".batch b") == second.Text(".batch b"), false)
	v.Get(fragment.Attr("#outcome", "data-url")).WantText(".batch b", fragment.Text(".batch b"))

	fresh := v.Get("/api/v1/names")
	Equal(t, "by its seed", v.Get("/api/v1/names?seed="+fresh.JSON()["seed"].(string)).Body, fresh.Body)
}

func TestAskingForMoreNamesThanExistGivesAllAndSaysSo(t *testing.T) {
	v := GeneratorSite(t).Visit(t)
	const query, note = "/names?set=marsh&gender=male&count=21", "You asked for 21, but there are no more than these 20."
	Equal(t, "names", v.Get(query).WantText(".shortfall", note).Find(".batch li").Length(), 20)
	Equal(t, "note", v.Get("/api/v1" + query).JSON()["note"], note)
	Contains(t, "nothing to invent from", v.Get("/api/v1/names?set=custom&invent=true").Body, `"names":[],"note":"No new name`)
}

func TestANameStaysTextInThePageAndItsLink(t *testing.T) {
	const name = `<i>"Al" & Co?#1</i>`
	page := GeneratorSite(t).Visit(t).Get("/names?set=odd+%3Cb%3E").WantText(".batch b", name).WantText(".batch-title", "odd <b> names")
	Equal(t, "copy", page.Attr(".batch button", "data-copy"), name)
	Equal(t, "link", page.Attr(".batch a[rel=nofollow]", "href"), "/character?name="+url.QueryEscape(name)+"&set=odd+%3Cb%3E")
}

func TestPastedNames(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	const columns = "| Given | Family |\r\n|-|-|\r\n| 青禾 | 沈 |"
	together := v.PasteLists("/names", map[string]string{"given": columns}).WantStatus(http.StatusOK)
	together.WantText("#given-reading td", "青禾 | 50% | 沈 | 50%").WantText("#own[open] option", "All of them together | Given (1) | Family (1)")
	Equal(t, "language link", together.Attr(".language", "href"), "/names?lang=zh")

	options := together.Find("option")
	v.PasteLists("/names", map[string]string{
		"given": columns, "given_list": options.Eq(1).AttrOr("value", ""), "family": columns, "family_list": options.Eq(2).AttrOr("value", ""),
	}, "X-Fragment", "true").WantText(".batch b", "沈青禾").WantText("[selected]", "Given (1) | Family (1)")

	invented := v.PasteLists("/names", map[string]string{"given": "Shiro\nChira", "invent": "true", "count": "2"}).Text(".batch b")
	Equal(t, "invented "+invented, invented == "Shira | Chiro" || invented == "Chiro | Shira", true)
}

func TestRefusedPastedNamesKeepTheForm(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	long := "Pike\n" + strings.Repeat("x", 121)
	for _, c := range [][5]string{
		{"", "", "3", "#given-problem", "Paste a list"},
		{"Ada", long, "3", "#family-problem", "Line 2: This is over 120 characters"},
		{"\n\nAda</textarea>", "Pike", "0", ".own-result .alert", "from 1 to 1000"},
	} {
		page := v.PasteLists("/names", map[string]string{"given": c[0], "family": c[1], "count": c[2]}).WantStatus(http.StatusBadRequest)
		Contains(t, "message", page.Text(c[3]), c[4])
		Equal(t, "form", [3]string{page.Find("#given").Text(), page.Find("#family").Text(), page.Attr("#own-count", "value")}, [3]string(c[:3]))
	}
}

func TestEveryShippedSetHasItsLabelAndWorks(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	Equal(t, "sets", v.Get("/names").Attr("[name=set]", "value"), strings.Join(ui.ShippedSets(), " "))
	for _, set := range ui.ShippedSets() {
		Equal(t, set, len(v.Get("/api/v1/names?count=1000&set=" + set).JSON()["names"].([]any)), 1000)
		Equal(t, set+", invented", v.Get("/names?invent=true&gender=female&count=100&seed=a&set="+set).Find(".batch li").Length(), 100)
	}
}
