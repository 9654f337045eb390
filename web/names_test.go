package web

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
)

// Links depend on these results, so they can never change.
func TestGoldenNameLinks(t *testing.T) {
	v := generatorSite(t).visit(t)
	for i, c := range [][2]string{
		{"count=4&gender=any&seed=tavern&set=marsh", "Martin Ashford | Roland Lockhart | Rosalind Woodley | Osric Blackwood"},
		{"count=3&gender=female&invent=true&seed=tavern&set=marsh", "Carina Lockwood | Selind Blackhart | Selinda Hartlard"},
	} {
		if got := v.get("/names?" + c[0]).text(".batch b"); got != c[1] {
			t.Errorf("case %d: got %q, want %q", i, got, c[1])
		}
		equal(t, "JSON", fmt.Sprint(v.get("/api/v1/names?" + c[0]).json()["names"]), "["+strings.ReplaceAll(c[1], " | ", " ")+"]")
	}
}

func TestOneClickGivesTenNamesAndALink(t *testing.T) {
	v := generatorSite(t).visit(t)
	first, second := v.get("/names"), v.get("/names?set=Marsh&gender=&count=")
	equal(t, "names", first.find(".batch li").Length(), 10)
	equal(t, "address", second.url.RequestURI(), second.attr("#link", "href"))
	equal(t, "copy all", second.attr(".pills [data-copy]", "data-copy"), strings.ReplaceAll(second.text(".batch b"), " | ", "\n"))

	fragment := v.get("/names?set=marsh", "X-Fragment", "true")
	equal(t, "forms in a fragment", fragment.page.Find("form").Length(), 0)
	equal(t, "same names twice", fragment.text(".batch b") == second.text(".batch b"), false)
	v.get(fragment.attr("#outcome", "data-url")).wantText(".batch b", fragment.text(".batch b"))

	fresh := v.get("/api/v1/names")
	equal(t, "by its seed", v.get("/api/v1/names?seed="+fresh.json()["seed"].(string)).body, fresh.body)
}

func TestAskingForMoreNamesThanExistGivesAllAndSaysSo(t *testing.T) {
	v := generatorSite(t).visit(t)
	const query, note = "/names?set=marsh&gender=male&count=21", "You asked for 21, but there are no more than these 20."
	equal(t, "names", v.get(query).wantText(".shortfall", note).find(".batch li").Length(), 20)
	equal(t, "note", v.get("/api/v1" + query).json()["note"], note)
	contains(t, "nothing to invent from", v.get("/api/v1/names?set=custom&invent=true").body, `"names":[],"note":"No new name`)
}

func TestANameStaysTextInThePageAndItsLink(t *testing.T) {
	const name = `<i>"Al" & Co?#1</i>`
	page := generatorSite(t).visit(t).get("/names?set=odd+%3Cb%3E").wantText(".batch b", name).wantText(".batch-title", "odd <b> names")
	equal(t, "copy", page.attr(".batch button", "data-copy"), name)
	equal(t, "link", page.attr(".batch a[rel=nofollow]", "href"), "/character?name="+url.QueryEscape(name))
}

func TestPastedNames(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	const columns = "| Given | Family |\r\n|-|-|\r\n| 青禾 | 沈 |"
	together := v.pasteLists("/names", map[string]string{"given": columns}).wantStatus(http.StatusOK)
	together.wantText("#given-reading td", "青禾 | 50% | 沈 | 50%").wantText("#own[open] option", "All of them together | Given (1) | Family (1)")
	equal(t, "language link", together.attr(".language", "href"), "/names?lang=zh")

	options := together.find("option")
	v.pasteLists("/names", map[string]string{
		"given": columns, "given_list": options.Eq(1).AttrOr("value", ""), "family": columns, "family_list": options.Eq(2).AttrOr("value", ""),
	}, "X-Fragment", "true").wantText(".batch b", "沈青禾").wantText("[selected]", "Given (1) | Family (1)")

	invented := v.pasteLists("/names", map[string]string{"given": "Shiro\nChira", "invent": "true", "count": "2"}).text(".batch b")
	equal(t, "invented "+invented, invented == "Shira | Chiro" || invented == "Chiro | Shira", true)
}

func TestRefusedPastedNamesKeepTheForm(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	long := "Pike\n" + strings.Repeat("x", 121)
	for _, c := range [][5]string{
		{"", "", "3", "#given-problem", "Paste a list"},
		{"Ada", long, "3", "#family-problem", "Line 2: This is over 120 characters"},
		{"\n\nAda</textarea>", "Pike", "0", ".own-result .alert", "from 1 to 1000"},
	} {
		page := v.pasteLists("/names", map[string]string{"given": c[0], "family": c[1], "count": c[2]}).wantStatus(http.StatusBadRequest)
		contains(t, "message", page.text(c[3]), c[4])
		equal(t, "form", [3]string{page.find("#given").Text(), page.find("#family").Text(), page.attr("#own-count", "value")}, [3]string(c[:3]))
	}
}
