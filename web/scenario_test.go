package web

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/tools/list"
)

// Links depend on these results, so they can never change.
func TestGoldenScenarioLinks(t *testing.T) {
	v := generatorSite(t).visit(t)
	const lock = "10CS2zcWbVRo-jEHRkPPBayOas1eoAAAAAAAAAAPRO3VU"
	if got := v.get("/scenario?complications=2&pack=marsh&seed=tavern").attr("#lock1", "value"); got != lock {
		t.Errorf("the lock: got %q", got)
	}
	for i, c := range [][2]string{
		{"complications=2&pack=marsh&seed=tavern", "Fog hides the mine. Rosalind Blackwood owes you 100 crowns. A mine hides Rosalind Blackwood from Rosalind Lockhart. It rains. Rosalind Blackwood lies."},
		{"complications=1&pack=marsh&lock=" + lock + "&seed=road", "You wake in a mine. Rosalind Blackwood owes you 100 crowns. An inn hides Rosalind Blackwood from Osric Blackwood. Night falls."},
	} {
		if got := v.get("/scenario?" + c[0]).text(".telling"); got != c[1] {
			t.Errorf("case %d: got %q, want %q", i, got, c[1])
		}
		equal(t, "JSON", v.get("/api/v1/scenario?" + c[0]).json()["paragraph"], any(c[1]))
	}
}

func TestScenarioJSONHasAnItemForEachComplication(t *testing.T) {
	v := generatorSite(t).visit(t)
	for count, want := range map[string]int{"": 1, "0": 0, "2": 2, "5": 3} {
		answer, got := v.get("/api/v1/scenario?pack=marsh&complications="+count).json(), ""
		for _, part := range answer["parts"].([]any) {
			got += fmt.Sprint(" ", part.(map[string]any)["name"])
		}
		equal(t, "parts", got, " settings objectives antagonists"+strings.Repeat(" complications", want))
		equal(t, "says that there are fewer", answer["note"] != nil, count == "5")
	}
}

func TestTooManyLocksAreRefusedWithTheLimit(t *testing.T) {
	refusal := generatorSite(t).visit(t).get("/api/v1/scenario?" + strings.Repeat("lock=a&", maxScenarioLocks+1))
	contains(t, "message", refusal.wantStatus(http.StatusBadRequest).body, "200 locks at most")
}

func TestTheLinkKeepsItsLocks(t *testing.T) {
	v := generatorSite(t).visit(t)
	first := v.get("/scenario?pack=marsh&seed=a")
	const objective, antagonist = ".telling :nth-child(2)", ".telling :nth-child(3)"
	lock, seen := first.attr("#lock1", "value"), map[string]bool{}
	patron := regexp.MustCompile(`(\w+ \w+) (?:owes|in)`).FindStringSubmatch(first.text(objective))[1]
	for range 5 {
		page := v.get("/scenario?from=marsh&pack=marsh&lock="+lock).wantText("[data-locked]", first.text(objective))
		contains(t, "the same person in the new part", page.text(antagonist), patron)
		equal(t, "ticked", page.attr(".locks [checked]", "id"), "lock1")
		v.get(page.url.RequestURI()).wantText(".telling", page.text(".telling")).find("#lock1[checked]")
		seen[page.text(".telling")] = true
	}
	equal(t, "different scenarios", len(seen), 5)

	kept := v.get("/scenario?pack=marsh&seed=b&keep="+lock).wantText(objective, first.text(objective))
	equal(t, "ticked when only kept", kept.page.Find(".locks [checked]").Length(), 0)
	equal(t, "link", kept.attr("#link", "href"), "/scenario?complications=1&keep="+lock+"&pack=marsh&seed=b")
	equal(t, "locks in another pack", v.get("/scenario?from=marsh&pack=space&lock="+lock).wantStatus(http.StatusOK).url.Query().Has("lock"), false)
}

func TestFragmentsAreFramedInTheirOwnLanguage(t *testing.T) {
	v := generatorSite(t).visit(t)
	for _, language := range []string{"en", "zh"} {
		for pack, want := range map[string]string{
			"bits": `^You find yourself in a ruined tower\. Your goal: rescue the \*heir\*\. Standing in your way: The Red Baron\. ` +
				`(To make matters worse: a flood\. You are late\.|You are late\. On top of that: a flood\.) Big rewards: <b>gold</b>\.$`,
			"place": `^You find yourself aboard a barge\.$`,
			"碎片":    `^你身处一座破庙。\p{Han}{2,4}请你送信。$`,
		} {
			page := v.get("/scenario?complications=2&pack="+url.QueryEscape(pack), "Accept-Language", language)
			if got := page.text(".telling"); !regexp.MustCompile(want).MatchString(got) {
				t.Errorf("got %q, want %s", got, want)
			}
			equal(t, "copied text", page.attr(".hook .pills :nth-child(1)", "data-copy"), page.text(".telling"))
		}
	}
	equal(t, "Markdown", v.get("/scenario?complications=0&pack=bits").attr(".hook .pills :nth-child(2)", "data-copy"),
		"- **Setting:** A ruined tower\n- **Objective:** rescue the \\*heir\\*\n- **Antagonist:** The Red Baron\n- **Big rewards:** \\<b\\>gold\\</b\\>\n")
}

func TestAPastedTableIsRolledAndShownAsItWasRead(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.pasteLists("/scenario", map[string]string{"table": "# Road (2d6)\n2-6. {a beast} waits.\n8-12. {2d1} {beast}s\n# _beast\nelk"})
	page.wantStatus(http.StatusOK).wantText("#table-reading td", "{a beast} waits. | 50% | {2d1} {beast}s | 50%")
	contains(t, "the note on the gap", page.text(".read-notes"), "7")
	contains(t, "results", "|An elk waits.|2 elks|", "|"+page.text(".table-roll")+"|")

	// The first list is another now, so the choice of it has lapsed.
	v.pasteLists("/scenario", map[string]string{"table": "# Sea\nx\n# Sky\ny", "table_list": page.find("option").Eq(1).AttrOr("value", "")}).
		wantText("#table-reading td", "x | 50% | y | 50%")
}

func TestAnUploadFillsTheBox(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.pasteLists("/scenario", map[string]string{"table": "old", "table_file": "caf\xe9\r"}).wantText(".table-roll", "café")
	equal(t, "box", page.find("#table").Text(), "café\n")
	contains(t, "note", page.text(".read-notes"), "Windows-1252")
}

func TestARefusedTableKeepsWhatWasTyped(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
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
		page := v.pasteLists("/scenario", map[string]string{"table": c.typed, "table_file": c.file}).wantStatus(c.status)
		contains(t, "message", page.text("#table-problem"), c.says)
		equal(t, "box", page.find("#table[aria-invalid=true]").Text(), c.box)
	}
}

func TestTheLongestPasteGivesABoundedPage(t *testing.T) {
	var table strings.Builder
	for i := range list.MaxEntries {
		fmt.Fprintf(&table, "x%08d\r\n", i) // over the limit only if each CR counts
	}
	page := newSite(t, Config{}).visit(t).pasteLists("/scenario", map[string]string{"table": table.String()}).wantStatus(http.StatusOK)
	equal(t, "rows", page.find("tbody tr").Length(), 200)
	page.wantText(".as-read > .quiet", "Not shown, but used: 99800 more, with a chance of 99.8% in all.")
	equal(t, "within 50 KB of the paste", len(page.body) < list.MaxBytes+50_000, true)
}
