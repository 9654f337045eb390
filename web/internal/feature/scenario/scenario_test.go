package scenario_test

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/tools/list"
	. "github.com/archdemon/archdemon/web/internal/webtest"
	ui "github.com/archdemon/archdemon/web/templates/scenario"
)

// Links depend on these results, so they can never change.
func TestGoldenScenarioLinks(t *testing.T) {
	v := GeneratorSite(t).Visit(t)
	const lock = "10CS2zcWbVRo-jEHRkPPBayOas1eoAAAAAAAAAAPRO3VU"
	if got := v.Get("/scenario?complications=2&pack=marsh&seed=tavern").Attr("#lock1", "value"); got != lock {
		t.Errorf("the lock: got %q", got)
	}
	for i, c := range [][2]string{
		{"complications=2&pack=marsh&seed=tavern", "Fog hides the mine. Rosalind Blackwood owes you 100 crowns. A mine hides Rosalind Blackwood from Rosalind Lockhart. It rains. Rosalind Blackwood lies."},
		{"complications=1&pack=marsh&lock=" + lock + "&seed=road", "You wake in a mine. Rosalind Blackwood owes you 100 crowns. An inn hides Rosalind Blackwood from Osric Blackwood. Night falls."},
	} {
		if got := v.Get("/scenario?" + c[0]).Text(".telling"); got != c[1] {
			t.Errorf("case %d: got %q, want %q", i, got, c[1])
		}
		Equal(t, "JSON", v.Get("/api/v1/scenario?" + c[0]).JSON()["paragraph"], any(c[1]))
	}
}

func TestScenarioJSONHasAnItemForEachComplication(t *testing.T) {
	v := GeneratorSite(t).Visit(t).Loosely()
	for count, want := range map[string]int{"": 1, "0": 0, "2": 2, "5": 3} {
		answer, got := v.Get("/api/v1/scenario?pack=marsh&complications="+count).JSON(), ""
		for _, part := range answer["parts"].([]any) {
			got += fmt.Sprint(" ", part.(map[string]any)["name"])
		}
		Equal(t, "parts", got, " settings objectives antagonists"+strings.Repeat(" complications", want))
		Equal(t, "says that there are fewer", answer["note"] != nil, count == "5")
	}
}

func TestTooManyLocksAreRefusedWithTheLimit(t *testing.T) {
	refusal := GeneratorSite(t).Visit(t).Get("/api/v1/scenario?" + strings.Repeat("lock=a&", 200+1))
	Contains(t, "message", refusal.WantStatus(http.StatusBadRequest).Body, "200 locks at most")
}

func TestTheLinkKeepsItsLocks(t *testing.T) {
	v := GeneratorSite(t).Visit(t)
	first := v.Get("/scenario?pack=marsh&seed=a")
	const objective, antagonist = ".telling :nth-child(2)", ".telling :nth-child(3)"
	lock, seen := first.Attr("#lock1", "value"), map[string]bool{}
	patron := regexp.MustCompile(`(\w+ \w+) (?:owes|in)`).FindStringSubmatch(first.Text(objective))[1]
	for range 5 {
		page := v.Get("/scenario?from=marsh&pack=marsh&lock="+lock).WantText("[data-locked]", first.Text(objective))
		Contains(t, "the same person in the new part", page.Text(antagonist), patron)
		Equal(t, "ticked", page.Attr(".locks [checked]", "id"), "lock1")
		v.Get(page.URL.RequestURI()).WantText(".telling", page.Text(".telling")).Find("#lock1[checked]")
		seen[page.Text(".telling")] = true
	}
	Equal(t, "different scenarios", len(seen), 5)

	kept := v.Get("/scenario?pack=marsh&seed=b&keep="+lock).WantText(objective, first.Text(objective))
	Equal(t, "ticked when only kept", kept.Page.Find(".locks [checked]").Length(), 0)
	Equal(t, "link", kept.Attr("#link", "href"), "/scenario?complications=1&keep="+lock+"&pack=marsh&seed=b")
	Equal(t, "locks in another pack", v.Get("/scenario?from=marsh&pack=space&lock="+lock).WantStatus(http.StatusOK).URL.Query().Has("lock"), false)
}

func TestFragmentsAreFramedInTheirOwnLanguage(t *testing.T) {
	v := GeneratorSite(t).Visit(t)
	for _, language := range []string{"en", "zh"} {
		for pack, want := range map[string]string{
			"bits": `^You find yourself in a ruined tower\. Your goal: rescue the \*heir\*\. Standing in your way: The Red Baron\. ` +
				`(To make matters worse: a flood\. You are late\.|You are late\. On top of that: a flood\.) Big rewards: <b>gold</b>\.$`,
			"place": `^You find yourself aboard a barge\.$`,
			"碎片":    `^你身处一座破庙。\p{Han}{2,4}请你送信。$`,
		} {
			page := v.Get("/scenario?complications=2&pack="+url.QueryEscape(pack), "Accept-Language", language)
			if got := page.Text(".telling"); !regexp.MustCompile(want).MatchString(got) {
				t.Errorf("got %q, want %s", got, want)
			}
			Equal(t, "copied text", page.Attr(".hook .pills :nth-child(1)", "data-copy"), page.Text(".telling"))
		}
	}
	Equal(t, "Markdown", v.Get("/scenario?complications=0&pack=bits").Attr(".hook .pills :nth-child(2)", "data-copy"),
		"- **Setting:** A ruined tower\n- **Objective:** rescue the \\*heir\\*\n- **Antagonist:** The Red Baron\n- **Big rewards:** \\<b\\>gold\\</b\\>\n")
}

func TestAPastedTableIsRolledAndShownAsItWasRead(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.PasteLists("/scenario", map[string]string{"table": "# Road (2d6)\n2-6. {a beast} waits.\n8-12. {2d1} {beast}s\n# _beast\nelk"})
	page.WantStatus(http.StatusOK).WantText("#table-reading td", "{a beast} waits. | 50% | {2d1} {beast}s | 50%")
	Contains(t, "the note on the gap", page.Text(".read-notes"), "7")
	Contains(t, "results", "|An elk waits.|2 elks|", "|"+page.Text(".table-roll")+"|")

	// The first list is another now, so the choice of it has lapsed.
	v.PasteLists("/scenario", map[string]string{"table": "# Sea\nx\n# Sky\ny", "table_list": page.Find("option").Eq(1).AttrOr("value", "")}).
		WantText("#table-reading td", "x | 50% | y | 50%")
}

func TestAnUploadFillsTheBox(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.PasteLists("/scenario", map[string]string{"table": "old", "table_file": "caf\xe9\r"}).WantText(".table-roll", "café")
	Equal(t, "box", page.Find("#table").Text(), "café\n")
	Contains(t, "note", page.Text(".read-notes"), "Windows-1252")
}

func TestARefusedTableKeepsWhatWasTyped(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	const backward = "1-3. a\n6-4. b"
	for _, c := range []struct {
		typed, file, box, says string
		status                 int
	}{
		{" ", "", " ", "Paste a list", 400},
		{"a\n{ghost}", "", "a\n{ghost}", "Line 2: {ghost} is an unknown reference", 400},
		{"# x\n{x}", "", "# x\n{x}", "Line 2: {x} leads back to itself", 400},
		{"# _x\na", "", "# _x\na", "no part to roll", 400},
		{"", backward, backward, "Line 2", 400},
		{"mine", backward, "mine", "Line 2", 400},
		{"", "PK\x03\x04\x00\x00", "", "text", 400},
		{"mine", strings.Repeat("x", list.MaxBytes+1), "mine", "1 MiB", 413},
	} {
		page := v.PasteLists("/scenario", map[string]string{"table": c.typed, "table_file": c.file}).WantStatus(c.status)
		Contains(t, "message", page.Text("#table-problem"), c.says)
		Equal(t, "box", page.Find("#table[aria-invalid=true]").Text(), c.box)
	}
}

func TestTheLongestPasteGivesABoundedPage(t *testing.T) {
	var table strings.Builder
	for i := range list.MaxEntries {
		fmt.Fprintf(&table, "x%08d\r\n", i) // over the limit only if each CR counts
	}
	page := NewSite(t, Config{}).Visit(t).PasteLists("/scenario", map[string]string{"table": table.String()}).WantStatus(http.StatusOK)
	Equal(t, "rows", page.Find("tbody tr").Length(), 200)
	page.WantText(".as-read > .quiet", "Not shown, but used: 99800 more, with a chance of 99.8% in all.")
	Equal(t, "within 50 KB of the paste", len(page.Body) < list.MaxBytes+50_000, true)
}

func TestEveryShippedPackHasItsLabelAndWorks(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	Equal(t, "packs", v.Get("/scenario").Attr("[name=pack]", "value"), strings.Join(ui.ShippedPacks(), " "))
	for _, pack := range ui.ShippedPacks() {
		Equal(t, pack, v.Get("/scenario?complications=5&pack="+pack).Find(".hook .telling span").Length(), 8)
	}
}
