package character_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func edit(v *Visitor, sheet Reply, form string) Reply {
	v.T.Helper()
	return v.Post("/character/edit", "code="+sheet.Text("#sheet-code")+"&"+form)
}

func TestHealthStaysWithinItsBoundsAndAHealedCodeIsTheOldOne(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	sheet := v.Get("/character?code=" + timCode)
	traits := sheet.Text(".traits dd")
	for _, step := range [][2]string{{"do=hurt", "19"}, {"do=hurt&by=５", "14"}, {"do=hurt&by=99", "0"}, {"do=heal&by=2", "2"}} {
		sheet = edit(v, sheet, step[0]).WantStatus(http.StatusOK).WantText("#health", step[1]).WantText(".traits dd", traits)
		Equal(t, "the version", sheet.Text("#sheet-code")[:1], "2")
	}
	Contains(t, "a refusal", edit(v, sheet, "do=hurt&by=lots").WantStatus(http.StatusBadRequest).Text(".pulse .alert"), "“lots”")
	edit(v, sheet, "do=heal&by=99").WantText("#sheet-code", timCode)
}

func TestNotesAndBelongingsGoInTheCode(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	tim := v.Get("/character?code=" + timCode)
	sheet := edit(v, tim, url.Values{"notes": {" <b>Owes</b>  Bo 10 \r\n\r\n欠债"}, "belongings": {"a brass key"}}.Encode())
	sheet.WantText("[data-lines=notes] li", "<b>Owes</b> Bo 10 | 欠债").WantText("[data-lines=belongings] li", "a brass key")
	opened := v.Get("/api/v1/character?code=" + sheet.Text("#sheet-code")).JSON()["character"].(map[string]any)
	WantFields(t, opened, `{"notes": ["<b>Owes</b> Bo 10", "欠债"], "belongings": ["a brass key"]}`)
	const fixed = `{"wounds": 3, "notes": ["a", "b"], "belongings": ["c"]}`
	WantFields(t, v.PostJSON(newCharacterPath, fixed).JSON()["character"].(map[string]any), fixed)
	edit(v, sheet, "notes=&belongings=").WantText("#sheet-code", timCode)

	for typed, says := range map[string]string{
		strings.Repeat("a\n", 13): "13 lines", strings.Repeat("a", 401): "401 characters", "a\x07": "U+0007",
		strings.Repeat(strings.Repeat("龙", 300)+"\n", 2): "2000 characters",
	} {
		refused := edit(v, tim, "notes="+url.QueryEscape(typed)).WantStatus(http.StatusBadRequest)
		Contains(t, "the refusal", refused.Text("#edit-notes .alert"), says)
		Equal(t, "what was typed", refused.Find("#notes").Text(), typed)
	}
}

func TestTraitsAreTheSameInEveryReleaseAndLanguage(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.Get("/character?lang=en&code="+timCode).WantText(".traits dd", "To hear a dragon’s side of it | Cannot pass a crooked picture | Is third in line to a small throne")
	v.Get("/character?lang=zh&code="+timCode).WantText(".traits dd", "听听龙是怎么说的 | 见不得挂歪的画 | 是某个小国的第三顺位继承人")
}

func TestANameBringsItsPeople(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for set, want := range map[string]string{"dwarven": "Dwarf", "goblin": "Goblin", "japanese": "Mist Isles"} {
		for _, link := range strings.Fields(v.Get("/names?count=4&set="+set).Attr(".batch a[rel=nofollow]", "href")) {
			Contains(t, link, v.Get(link).Text(".calling"), want)
		}
	}
}

func TestBrowserPlaysOnTheSheet(t *testing.T) {
	b, axe := NewTab(t, NewSite(t, Config{})), ReadAxe(t)
	b.Resize(320, 568)
	b.Open("/character?code=" + timCode)
	b.WantInView("on a phone's first screen", "#health", "#do-hurt", "#do-heal", ".purse")
	b.Tap("[data-keep]")
	b.Tap("[data-slip=done]")
	b.Type("#by", "7"+kb.Enter)
	Eventually(t, "health is lost", func() bool { return b.Text("#health") == "13" })
	Equal(t, "the kept one follows", b.Eval(`JSON.stringify(localStorage).includes(document.querySelector("#sheet-code").textContent)`), "true")

	address := b.Eval("location.href")
	b.Tap(".talents a")
	b.WaitFor("#tray")
	Equal(t, "the address", b.Eval("location.href"), address)
	Equal(t, "the total is the dice and the bonus", b.Eval(`[...tray.querySelectorAll("i")].reduce((sum, die) => sum + +die.textContent, +document.querySelector(".talents b").textContent)`), b.Text("#tray > b"))
	b.Audit(axe, "a sheet with a roll")
	total := b.Text("#tray > b")
	b.Tap("#tray a")
	b.WaitFor(".total")
	Equal(t, "the same roll on the dice page", b.Text(".total"), total)
}
