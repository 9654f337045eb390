package scenario_test

import (
	"net/http"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const charms = "| d4 | Charm | Cost | Use |\n|-|-|-|-|\n| 1-3 | Moth pin | 5 | Glows. |\n| 4 | Salt ring | 9 | Dries. |"

func TestAPastedTableRollsAWholeRow(t *testing.T) {
	v, seen := NewSite(t, Config{}).Visit(t), map[string]bool{}
	for _, seed := range "abcdefghijklmnopqrst" {
		page := v.PasteLists("/scenario", map[string]string{"table": charms, "seed": string(seed)}).WantStatus(http.StatusOK)
		seen[page.Find(".table-roll").Text()] = true
	}
	Equal(t, "only the two rows", len(seen) == 2 && seen["Charm: Moth pin\nCost: 5\nUse: Glows."] && seen["Charm: Salt ring\nCost: 9\nUse: Dries."], true)

	page := v.PasteLists("/scenario", map[string]string{"table": charms})
	page.WantText("thead th", "d4 | Charm | Cost | Use | Chance").WantText("tbody tr:first-child > *", "1-3 | Moth pin | 5 | Glows. | 75%")
	page.WantText("option", "Whole rows | All of them together | Charm (2) | Use (2)")
	Contains(t, "the note above the result", page.Text(".own-result > :first-child"), "“Cost”")
	for option, want := range map[int]string{1: "Moth pin | 37.5% | Salt ring | 12.5% | Glows. | 37.5% | Dries. | 12.5%", 3: "Glows. | 75% | Dries. | 25%"} {
		v.PasteLists("/scenario", map[string]string{"table": charms, "table_list": page.Find("option").Eq(option).AttrOr("value", "")}).WantText("#table-reading td", want)
	}
}

func TestHeadersStayTextAndReferenceColumnsStayOutOfARow(t *testing.T) {
	page := NewSite(t, Config{}).Visit(t).PasteLists("/scenario", map[string]string{"table": "|{Who}|<b>|_pet|\n|-|-|-|\n|Ann|a {pet}|elk|"}, "Accept-Language", "zh")
	Equal(t, "row", page.Find(".table-roll").Text(), "{Who}：Ann\n<b>：a elk")
}

func TestCorrectionsOverruleTheReading(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	const text = "2-6,Fog,3\n7-12,Rain,1"
	first := v.PasteLists("/scenario", map[string]string{"table": text}).WantText("td:last-child", "41.67% | 58.33%")
	Equal(t, "the reader's own answers send nothing", first.Attr(".correct [checked]", "value"), "   ")
	send := func(text, field, value string) Reply {
		return v.PasteLists("/scenario", map[string]string{"table": text, "table_1_id": first.Attr("[name=table_1_id]", "value"), "table_1_" + field: value})
	}
	send(text, "die", "d11+1").WantText("td:last-child", "45.45% | 54.55%").WantText(".correct[open] mark", "corrected")
	send(text, "header", "true").WantText("tbody td", "Rain | 1 | 100%")
	weighed := send(text, "role3", "weight").WantText("td:last-child", "75% | 25%")
	Equal(t, "a correction is sent again", weighed.Attr("[name=table_1_role3][checked]", "value"), "weight")
	send("2-6,Sun,3\n7-12,Rain,1", "role3", "weight").WantText("td:last-child", "41.67% | 58.33%")

	for field, c := range map[string][2]string{"role2": {"weight", "The weight “Fog”"}, "die": {"soup", "“soup” is not a die"}} {
		refused := send(text, field, c[0]).WantStatus(http.StatusBadRequest)
		Equal(t, "box", refused.Find("#table").Text(), text)
		Contains(t, "refusal", refused.Text("#table-problem"), c[1])
		refused.Find(".correct[open] #table_1_forget")
	}
	v.PasteLists("/scenario", map[string]string{
		"table": text, "table_1_id": first.Attr("[name=table_1_id]", "value"), "table_1_die": "soup", "table_1_forget": "on",
	}).WantText("td:last-child", "41.67% | 58.33%")
}
