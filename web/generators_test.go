package web

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/archdemon/archdemon/data"
	"github.com/archdemon/archdemon/web/internal/view"
)

func listFiles(files map[string]string) fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

// generatorSite has fixed lists beside the shipped ones, so that editing those breaks no golden result.
func generatorSite(t *testing.T) *site {
	t.Helper()
	return newSite(t, Config{Data: listFiles(map[string]string{
		"names/marsh/female.txt":            "Marina\nCarisa\nRosalind\nBelinda\nHelena\nSelina",
		"names/marsh/male.txt":              "Roland ^3\nMartin\nAlaric\nOsric",
		"names/marsh/last.txt":              "Ashford\nBlackwood\nHartley\nLockhart\nWoodley",
		"names/odd <b>/male.txt":            `<i>"Al" & Co?#1</i>`,
		"scenarios/marsh/settings.txt":      "You wade into {a place}.\nFog hides the {place}.\nYou wake in {a place}.",
		"scenarios/marsh/objectives.txt":    "{name#1} owes you {2d6*10} crowns.\nFind {name#1} in {1d20+1} days.",
		"scenarios/marsh/antagonists.txt":   "{a place} hides {name#1} from {name#2}.\n{name#2} hunts {name#1}.",
		"scenarios/marsh/complications.txt": "It rains.\nNight falls.\n{name#1} lies.",
		"scenarios/marsh/_place.txt":        "inn\nabbey\nmine",
		"scenarios/bits/settings.txt":       "A ruined tower",
		"scenarios/bits/objectives.txt":     "rescue the *heir*",
		"scenarios/bits/antagonists.txt":    "The Red Baron",
		"scenarios/bits/complications.txt":  "a flood\nyou are late",
		"scenarios/bits/1-big_rewards.txt":  "<b>gold</b>",
		"scenarios/place/settings.txt":      "Aboard a barge",
		"scenarios/碎片/settings.txt":         "一座破庙",
		"scenarios/碎片/objectives.txt":       "{name}请你送信。",
		"scenarios/wild/weather.txt":        "{1000d1000!>1} flies",
		"names.male.txt":                    "Flat",
		"Names.Last.TXT":                    "File",
		"scenario.settings.txt":             "{name} meets {a beast}.",
		"scenario._beast.txt":               "elk",
	})})
}

// pasteLists posts a multipart form. A field whose name ends in _file goes as a file.
func (v *visitor) pasteLists(path string, fields map[string]string, headers ...string) reply {
	v.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, value := range fields {
		if strings.HasSuffix(name, "_file") {
			file, _ := form.CreateFormFile(name, "list.txt")
			_, _ = file.Write([]byte(value))
		} else {
			_ = form.WriteField(name, value)
		}
	}
	_ = form.Close()
	return v.send(http.MethodPost, path, &body, append(headers, "Content-Type", form.FormDataContentType())...)
}

func TestCheckReportsEachListFaultWithItsFileAndLine(t *testing.T) {
	notes, err := Check(listFiles(map[string]string{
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
			contains(t, what, c[0][i], want)
		}
	}
}

func TestFlatFilesAreTheCustomSetAndPack(t *testing.T) {
	v := generatorSite(t).visit(t)
	equal(t, "names", fmt.Sprint(v.get("/api/v1/names?set=custom").json()["names"]), "[Flat File]")
	equal(t, "scenario", v.get("/api/v1/scenario?pack=custom").json()["paragraph"], "Flat File meets an elk.")
}

func TestAnOperatorsFileReplacesAShippedOneOrAddsAPart(t *testing.T) {
	v := newSite(t, Config{Data: listFiles(map[string]string{
		"names/english/Male.txt": "Only", "scenarios/space/weather.txt": "Solar wind.",
	})}).visit(t)
	for _, name := range v.get("/api/v1/names?gender=male").json()["names"].([]any) {
		contains(t, "name", name.(string), "Only ")
	}
	equal(t, "last lock", v.get("/scenario?pack=space").find(".locks span").Last().Text(), "Weather")
}

func TestEveryShippedSetAndPackHasItsLabelAndWorks(t *testing.T) {
	s := newSite(t, Config{})
	_, findings := loadGenerators(data.Files(), view.Page{Language: s.server.site.Languages[0]})
	equal(t, "notes", fmt.Sprint(findings), "[]")
	equal(t, "sets", fmt.Sprint(s.server.generators.setNames), fmt.Sprint(view.ShippedSets()))
	equal(t, "packs", fmt.Sprint(s.server.generators.packNames), fmt.Sprint(view.ShippedPacks()))
	v := s.visit(t)
	for _, set := range view.ShippedSets() {
		equal(t, set, len(v.get("/api/v1/names?count=1000&set=" + set).json()["names"].([]any)), 1000)
		equal(t, set+", invented", v.get("/names?invent=true&gender=female&count=100&seed=a&set="+set).find(".batch li").Length(), 100)
	}
	for _, pack := range view.ShippedPacks() {
		equal(t, pack, v.get("/scenario?complications=5&pack="+pack).find(".hook .telling span").Length(), 8)
	}
}

func TestPagesFollowTheLanguageButLinksAndJSONDoNot(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	chinese := []string{"Accept-Language", "zh"}
	for _, c := range [][5]string{
		{"/names", "set", "english", "chinese", ".batch b"}, {"/scenario", "pack", "fantasy", "jianghu", ".telling"},
	} {
		path, menu, result := c[0], c[1], c[4]
		equal(t, "English page", v.get(path).attr("[checked][name="+menu+"]", "value"), c[2])
		page := v.get(path, chinese...)
		equal(t, "Chinese page", page.attr("[checked][name="+menu+"]", "value"), c[3])
		v.get(page.attr("#link[rel=nofollow]", "href")).wantText(result, page.text(result))
		equal(t, "pinned", v.get(path+"?seed=a", chinese...).url.Query().Get(menu), c[3])
		equal(t, "JSON", v.get("/api/v1"+path+"?seed=a", chinese...).body, v.get("/api/v1"+path+"?seed=a&"+menu+"="+c[2]).body)
	}
}

func TestBadGeneratorInputNamesItsCause(t *testing.T) {
	v := generatorSite(t).visit(t)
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
		refusal := v.get("/api/v1" + path).wantStatus(http.StatusBadRequest)
		equal(t, "type", refusal.header.Get("Content-Type"), "application/problem+json")
		contains(t, path, refusal.json()["detail"].(string), want)
		contains(t, path, v.get(path).wantStatus(http.StatusBadRequest).text("#generator + #outcome .alert"), want)
		v.get(path, "Accept-Language", "zh", "X-Fragment", "true").wantStatus(http.StatusBadRequest).find("#outcome .alert")
	}
	kept := v.get("/names?set=norse&gender=male&count=5000")
	equal(t, "form", kept.attr("[checked], #count", "value"), "norse male 5000")
}

func BenchmarkLoadGenerators(b *testing.B) {
	words := view.Page{Language: newSite(b, Config{}).server.site.Languages[0]}
	b.ReportAllocs()
	for b.Loop() {
		loadGenerators(data.Files(), words)
	}
}
