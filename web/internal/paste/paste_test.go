package paste_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/web"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestCheckReportsEachListFaultWithItsFileAndLine(t *testing.T) {
	notes, err := web.Check(ListFiles(map[string]string{
		"names/a/female.txt":          "\n",
		"names/a/last.txt":            "Pike\n" + strings.Repeat("long ", 30),
		"names/a/male.txt":            "Jos\xe9",
		"names/a/first.txt":           "Ada",
		"names/a/male.csv":            "Ada",
		"names/male.txt":              "Ada",
		"names/custom/male.txt":       "|Name|Remark|\n|-|-|\n|Ada|checked|",
		"names.male.txt":              "Ada",
		"scenarios.settings.txt":      "a cave",
		"scenarios/b/settings.txt":    "a cave\n\na {ghost}\n{2d}\n{broken} and {loop}",
		"scenarios/b/_broken.txt":     "1-3. fine\n6-4. backward",
		"scenarios/b/_loop.txt":       "more {loop}",
		"scenarios/b/old/weather.txt": "rain",
		"scenarios/c/_only.txt":       "x",
	}))
	for what, c := range map[string][2][]string{
		"faults": {strings.Split(fmt.Sprint(err), "\n"), {
			"names/a/female.txt: There are no entries", "names/a/last.txt:2: This is over 120 characters",
			"scenarios/b/_broken.txt:2: ", "scenarios/b/_loop.txt:1: {loop} leads back to itself",
			"scenarios/b/settings.txt:3: {ghost} is an unknown reference", "scenarios/b/settings.txt:4: {2d} cannot be rolled",
			"scenarios/c/_only.txt: There is no part",
		}},
		"notes": {notes, {
			"names.male.txt: This is not read, because names/custom/male.txt", "names/a/first.txt: This is not read. The files of a name set",
			"names/a/male.csv: This is not read, because its name", "names/a/male.txt: This is not UTF-8",
			"names/custom/male.txt: This holds 2 lists, from “Name” to “Remark”", "names/male.txt: This is not read. Lists go",
			"scenarios.settings.txt: This is not read. Lists go", "scenarios/b/old: This is not read. Lists go",
		}},
	} {
		if len(c[0]) != len(c[1]) {
			t.Fatalf("%s: got %q, want %q", what, c[0], c[1])
		}
		for i, want := range c[1] {
			Contains(t, what, c[0][i], want)
		}
	}
}

func TestFlatFilesAreTheCustomSetAndPack(t *testing.T) {
	v := GeneratorSite(t).Visit(t)
	Equal(t, "names", fmt.Sprint(v.Get("/api/v1/names?set=custom").JSON()["names"]), "[Flat File]")
	Equal(t, "scenario", v.Get("/api/v1/scenario?pack=custom").JSON()["paragraph"], "Flat File meets an elk.")
}

func TestAnOperatorsFileReplacesAShippedOneOrAddsAPart(t *testing.T) {
	v := NewSite(t, Config{Data: ListFiles(map[string]string{
		"names/english/Male.txt": "Only", "scenarios/space/weather.txt": "Solar wind.",
	})}).Visit(t)
	for _, name := range v.Get("/api/v1/names?gender=male").JSON()["names"].([]any) {
		Contains(t, "name", name.(string), "Only ")
	}
	Equal(t, "last lock", v.Get("/scenario?pack=space").Find(".locks span").Last().Text(), "Weather")
}

func TestPagesFollowTheLanguageButLinksAndJSONDoNot(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	chinese := []string{"Accept-Language", "zh"}
	for _, c := range [][5]string{
		{"/names", "set", "english", "chinese", ".batch b"}, {"/scenario", "pack", "fantasy", "jianghu", ".telling"},
	} {
		path, menu, result := c[0], c[1], c[4]
		Equal(t, "English page", v.Get(path).Attr("[checked][name="+menu+"]", "value"), c[2])
		page := v.Get(path, chinese...)
		Equal(t, "Chinese page", page.Attr("[checked][name="+menu+"]", "value"), c[3])
		v.Get(page.Attr("#link[rel=nofollow]", "href")).WantText(result, page.Text(result))
		Equal(t, "pinned", v.Get(path+"?seed=a", chinese...).URL.Query().Get(menu), c[3])
		Equal(t, "JSON", v.Get("/api/v1"+path+"?seed=a", chinese...).Body, v.Get("/api/v1"+path+"?seed=a&"+menu+"="+c[2]).Body)
	}
}

func TestBadGeneratorInputNamesItsCause(t *testing.T) {
	v := GeneratorSite(t).Visit(t)
	for path, want := range map[string]string{
		"/names?count=0":                           "from 1 to 1000, not “0”",
		"/names?count=1001":                        "from 1 to 1000, not “1001”",
		"/names?count=ten":                         "not “ten”",
		"/names?set=../x":                          "“set” cannot be “../x”. The choices are: custom, marsh, odd <b>, english",
		"/names?gender=x":                          "any, female, male",
		"/names?invent=x":                          "true, false",
		"/names?set=custom&gender=female":          "no female names",
		"/names?seed=" + strings.Repeat("s", 201):  "200 characters",
		"/scenario?complications=6":                "from 0 to 5, not “6”",
		"/scenario?complications=-1":               "not “-1”",
		"/scenario?pack=x":                         "“pack” cannot be “x”",
		"/scenario?lock=10abc":                     "A lock in this link is damaged",
		"/scenario?pack=wild":                      "weather.txt: Line 1: {1000d1000!>1} cannot be rolled",
		"/scenario?" + strings.Repeat("lock&", 20): "A lock in this link is damaged",
	} {
		refusal := v.Get("/api/v1" + path).WantStatus(http.StatusBadRequest)
		Equal(t, "type", refusal.Header.Get("Content-Type"), "application/problem+json")
		Contains(t, path, refusal.JSON()["detail"].(string), want)
		Contains(t, path, v.Get(path).WantStatus(http.StatusBadRequest).Text("#generator + #outcome .alert"), want)
		v.Get(path, "Accept-Language", "zh", "X-Fragment", "true").WantStatus(http.StatusBadRequest).Find("#outcome .alert")
	}
	kept := v.Get("/names?set=norse&gender=male&count=5000")
	Equal(t, "form", kept.Attr("[checked], #count", "value"), "norse male 5000")
}

func TestAMistypedCorrectionIsRefusedAndKeepsTheText(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	const table = "Hat\tShoe\nCap\tClog"
	id := v.PasteLists("/scenario", map[string]string{"table": table}).Attr("[name=table_1_id]", "value")
	for _, c := range []struct{ field, good, bad, says string }{
		{"table_1_header", "TRUE", "yes", "“table_1_header” cannot be “yes”. The choices are: true, false."},
		{"table_1_role2", "Detail", "details", "“table_1_role2” cannot be “details”. The choices are: roll, weight, text, detail, unused."},
	} {
		v.PasteLists("/scenario", map[string]string{"table": table, "table_1_id": id, c.field: c.good}).WantStatus(http.StatusOK)
		refused := v.PasteLists("/scenario", map[string]string{"table": table, "table_1_id": id, c.field: c.bad})
		refused.WantStatus(http.StatusBadRequest).WantText(".alert", c.says)
		Equal(t, "the box", refused.Find("textarea[name=table]").Text(), table)
	}
}

func BenchmarkLoadData(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		_, err := web.Check(nil)
		Equal(b, "faults", err, nil)
	}
}

func TestTheShippedDataNeedsNoNotes(t *testing.T) {
	notes, err := web.Check(nil)
	Equal(t, "findings", fmt.Sprint(notes, err), "[] <nil>")
}
