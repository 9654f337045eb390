package lists_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/internal/textlink"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const goldenLink = "/lists?count=6&seed=golden&text=1U1YIyk9MUdBIMdHkMtQ1VjBKMVPILc1JLeYyUajOyc8vqeXiUlbwATKAaoyAahSe7Gh4Nm_Wy8lzXk7ayGWk4KiQnVrJBQA"

func rollJSON(t *testing.T, v *Visitor, fields map[string]any) (texts []string) {
	t.Helper()
	body, _ := json.Marshal(fields)
	for _, result := range v.PostJSON("/api/v1/lists/roll", string(body)).WantStatus(http.StatusOK).JSON()["results"].([]any) {
		texts = append(texts, result.(map[string]any)["text"].(string))
	}
	return texts
}

func TestAGoldenLinkGivesTheSameOnAnyServer(t *testing.T) {
	for _, secret := range []string{"first", "other"} {
		v := NewSite(t, Config{Secrets: []string{strings.Repeat(secret, 8)}}).Visit(t)
		v.Get(goldenLink).WantStatus(http.StatusOK).WantText(".table-results li", "5 (2d6) mules | A key | 5 (2d6) mules | 4 (2d6) mules | 一枚铜钱 | 2 (2d6) mules")
	}
}

func TestWhatAnEntryRollsOutAs(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for source, want := range map[string]string{
		"# a\nsome 2d1 mules":                                   "some 2 mules",
		"# a\nsome [[3d1]] or `dice: 4d1`":                      "some 3 or 4",
		"# a\n有2d1+1只狼":                                         "有3只狼",
		"# a\nworth 2d1 x 1,000 gp, or 2d1×10":                  "worth 2000 gp, or 20",
		"# a\nsee [[Old Mill]], area D12 and R2d2":              "see [[Old Mill]], area D12 and R2d2",
		"# a\nfind {loot}\n# Loot (d2)\n1 5d1 gems\n2 5d1 gems": "find 5 gems",
		"|d2|Charm|Use|\n|-|-|-|\n|1-2|Pin|Glows|":              "Charm: Pin\nUse: Glows",
	} {
		Equal(t, source, rollJSON(t, v, map[string]any{"text": source})[0], want)
	}
}

func TestOneTableIsRolledUnlessAMixtureIsAskedFor(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	const source = "# Sky\nFog\nSun\n# Loot (d2)\n1 Key\n2 Map\n# Folk\n|Who|Mood|\n|-|-|\n|Ann|sad|\n|Bo|glad|"
	different := func(fields map[string]any) string {
		fields["text"], fields["seed"], fields["count"] = source, "a", 100
		return strings.Join(slices.Compact(slices.Sorted(slices.Values(rollJSON(t, v, fields)))), ",")
	}
	Equal(t, "the first", different(map[string]any{}), "Fog,Sun")
	Equal(t, "by name", different(map[string]any{"list": "loot"}), "Key,Map")
	Equal(t, "one column", different(map[string]any{"list": "Mood"}), "glad,sad")
	Equal(t, "whole rows", strings.Count(different(map[string]any{"list": 3}), "Who"), 2)
	Equal(t, "each column", strings.Count(different(map[string]any{"list": 3, "columns": true}), "Who"), 4)
	Equal(t, "a mixture", strings.Count(different(map[string]any{"list": "*"}), ","), 5)
	Equal(t, "no repeats", len(rollJSON(t, v, map[string]any{"text": source, "count": 9, "unique": true})), 2)
	for body, code := range map[string]string{
		`{}`: "problem.missing", `{"text": "a", "list": "b"}`: "lists.no_such_table", `{"text": "a", "count": 101}`: "problem.range",
		`{"text": "a\nb {c}"}`: "scenario.cause.unknown",
	} {
		Equal(t, body, v.PostJSON("/api/v1/lists/roll", body).JSON()["code"], any(code))
	}
}

func TestThePageLogsEachRollAndLinksToIt(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	rolled := v.PasteLists("/lists", map[string]string{"text": "# Road\n<b>{loot}", "with": "# Loot\nkey", "list": "Road", "log": "earlier"})
	rolled.WantStatus(http.StatusOK).WantText(".table-results li", "<b>key")
	Equal(t, "log", rolled.Find("#log").Text(), "[Road] <b>key\nearlier")
	v.Get(rolled.Attr("#link", "href")).WantText(".table-results li", "<b>key")
	for _, language := range []string{"en", "zh"} {
		Equal(t, "the example's tables", v.Post("/lists?lang="+language, "example=").WantStatus(http.StatusOK).Find(".table-buttons button").Length(), 2)
	}
}

func TestEachButtonRollsItsOwnTable(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	const source = "# -1\nworse\n# +1\nbetter\n# Loot d6 (d6)\nkey"
	buttons := v.PasteLists("/lists", map[string]string{"text": source}).Find(".table-buttons button")
	for i, want := range []string{"worse", "better", "key"} {
		v.PasteLists("/lists", map[string]string{"text": source, "list": buttons.Eq(i).AttrOr("value", "")}).WantText(".table-results li", want)
	}
}

func TestAKeptTableInJSONGoesByItsNameOnTheShelf(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.PasteLists("/lists", map[string]string{"text": "find {loot}", "with": "# Loot\r\n[\r\n\"a key\"\r\n]", "list": "1"}).WantText(".table-results li", "find a key")
}

func TestBadLinksAndLongTexts(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for link, says := range map[string]string{
		goldenLink[:len(goldenLink)-9]:                               "cut short",
		"/lists?text=" + textlink.Pack(strings.Repeat("a", 1<<20+1)): "1024 KiB",
		"/lists?text=" + strings.Repeat("1", 8001):                   "8000 characters",
	} {
		Contains(t, says, v.Get(link).WantStatus(http.StatusBadRequest).Text(".detail"), says)
	}
	var long strings.Builder
	for i := range 300 {
		fmt.Fprintf(&long, "x%x\n", sha256.Sum256([]byte(strconv.Itoa(i))))
	}
	v.PasteLists("/lists", map[string]string{"text": long.String()}).Find("[name=save]")
	Equal(t, "the file", v.PasteLists("/lists", map[string]string{"text": long.String(), "save": ""}).Body, long.String())
}

func TestAChanceIsWithinItsOwnTable(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	const source = "# Sky (d4)\n1-3 Fog\n4 Sun\n# Loot\nKey\nMap"
	v.PasteLists("/lists", map[string]string{"text": source}).WantText(".read-entries td:last-child", "75% | 25% | 50% | 50%")
	var long strings.Builder
	for i := range 200 {
		fmt.Fprintf(&long, "\nCoin no%d", i)
	}
	v.PasteLists("/lists", map[string]string{"text": source + long.String()}).WantText(".as-read > .quiet", "Not shown, but used: 4 more.")
}
