package character_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestOnlyAddAndSpendMoveCoins(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	sheet := v.Get(timPath)
	wealth := sheet.Text(".wealth b")
	refused := editSheet(v, sheet, "do=spend&coins=5000&coin=gold").WantStatus(http.StatusBadRequest)
	saved := v.Post("/character/edit", "code="+timCode+"&do=money&coins=5000&spending="+refused.Attr("[name=spending]", "value"), "X-Fragment", "true")
	Equal(t, "Enter in the box, after Save", editSheet(v, sheet, "do=coins&coins=5000&coin=gold&spending="+saved.Attr("[name=spending]", "value")).Text(".wealth b"), wealth)
	for _, action := range []string{"money", "identity", "find&item=plate"} {
		editSheet(v, sheet, "coins=5000&coin=gold&do="+action).WantStatus(http.StatusOK).WantText(".wealth b", wealth)
	}
	Contains(t, "Enter without scripts", editSheet(v, sheet, "coins=5&coin=gold&do=enter").WantText(".wealth b", wealth).Text("#money-fields .alert"), "Add or Spend")
}

func TestACodeOpensWhateverWordsAreAroundIt(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for _, message := range []string{"My code: %s", "my code is %s thanks", "我的角色码：%s，请查收", "Tim 1 of 2 (%s)."} {
		Equal(t, message, v.Get("/character?code="+url.QueryEscape(fmt.Sprintf(message, timCode))).URL.RequestURI(), timPath)
	}
}

func TestBrowserASumInANumberBoxIsRefusedBesideIt(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	for _, field := range []string{"#item-rations", "#honour", "[id^=skill-]"} {
		b.Open(timPath)
		b.Type(field, "2+1"+kb.Enter)
		b.WaitFor(field + `[aria-invalid][value="2+1"]`)
		Equal(t, field+": code", b.Text("#sheet-code"), timCode)
		b.Eval("localStorage.clear()")
	}
}

func TestBrowserUnsavedEditsLastAndAreSavedBeforeACopy(t *testing.T) {
	line := NewNetwork(t, NewSite(t, Config{}))
	b := NewTabAt(t, line.URL)
	b.Open(timPath)
	Equal(t, "a skill's row is easy to tap", b.Eval(`document.querySelector(".talents a").offsetHeight >= 44`), "true")
	b.Type("#name", "Tom")
	b.Tap(".talents a")
	b.Tap("#tray a")
	b.Tap("#to-sheet")
	b.WaitFor("#unsaved")
	Equal(t, "after a skill roll", b.Eval(`document.querySelector("#name").value`), "Tom")

	b.Eval(`document.addEventListener("copy", () => window.copied = document.activeElement.value)`)
	b.Tap("#copy-code")
	b.WaitFor(`#name[value="Tom"]`)
	Equal(t, "copied", b.Eval("copied"), b.Text("#sheet-code"))

	line.SetDown(true)
	b.Type("#name", "Ann"+kb.Enter)
	b.WaitFor("[data-sending]")
	b.Type("#honour", "7")
	line.SetDown(false)
	b.WaitFor(`#name[value="Ann"]`)
	b.Reload()
	Equal(t, "typed during a slow save", b.Eval("honour.value"), "7")
	b.Tap("#discard")
	b.WaitFor("#editor:has(#unsaved[hidden])")
	Equal(t, "discarded", b.Eval("honour.value === honour.defaultValue"), "true")
	b.Open(timPath)
	Equal(t, "the sheet before the saves", b.Eval(`document.querySelector("#name").value`), "Tim")
}
