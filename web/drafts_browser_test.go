package web_test

import (
	"strconv"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// These hold no typing: they tick what is on the table, choose what to show, or are sent as they change.
// A table's options follow the table, and a pairing number or a ticket is good only once.
const findFields = `[...document.querySelectorAll(":is(input, textarea, select)[name]")].filter(f => f.form &&
	!f.matches("[type=hidden], [type=file], [data-send], #number, #ticket, #settings *, [name=card], [name=lock], [name=mode], #item, #coin, #names"))`

const changeFields = findFields + `.map(field => {
	if (field.matches("select")) field.selectedIndex = field.options.length - 1;
	else if (field.matches("[type=radio], [type=checkbox]")) field.checked = !field.checked;
	else field.value = field.type === "number" ? "3" : "typed in " + field.name;
	field.dispatchEvent(new Event("input", { bubbles: true }));
}).length`

const readFields = findFields + `.map(f => f.name + "=" + (f.matches("[type=radio], [type=checkbox]") ? f.checked : f.value)).join(" ")`

func TestBrowserWhatIsTypedIsKept(t *testing.T) {
	line := NewNetwork(t, newSceneSite(t))
	b := NewTabAt(t, line.URL)
	// Nothing that is typed here may reach the server.
	line.SetDown(true)
	fields := 0
	for _, c := range append(scenes(t), scene{name: "screen", path: "/table"}) {
		if c.enter(b); c.name == "screen" {
			b.Eval(`document.querySelector("#open").form.submit()`)
			b.WaitFor("#arena")
		}
		count, _ := strconv.Atoi(b.Eval(changeFields))
		fields += count
		typed, address := b.Eval(readFields), b.Eval("location.pathname + location.search")
		b.Reload()
		Equal(t, c.name+", after a reload", b.Eval(readFields), typed)
		b.Tap("a[hreflang]")
		b.WaitFor("html[lang=zh-Hans]")
		Equal(t, c.name+", in another language", b.Eval(readFields), typed)

		b.Open("/healthz")
		b.Eval("sessionStorage.clear()")
		// A link's own values win, so the way back to a draft is the plain address.
		if path, _, _ := strings.Cut(address, "?"); c.name != "sheet" && c.name != "attract" {
			address = path
		}
		b.Open(address)
		Contains(t, c.name+", after its tab was closed", typed, b.Eval(readFields))
	}
	Equal(t, "it found the forms", fields > 100, true)
}

func TestBrowserWorksWithoutStorageAndSaysSoOnce(t *testing.T) {
	for name, breakage := range map[string]string{
		"full":    `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`,
		"blocked": `for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })`,
	} {
		b := NewTab(t, NewSite(t, Config{}))
		b.OnEachPage(breakage)
		b.Open("/deck")
		b.Type("#deck-faces", "Hit")
		Contains(t, name, b.Text("#problem"), "is not kept")
		b.Tap("#deck-draw")
		b.WaitFor(".deck-cards")
		Equal(t, name+": the text after a swap", b.Eval(`window["deck-faces"].value`), "Hit")
		b.Open("/story/edit")
		b.Type("#script", "MB: a")
		Equal(t, name+": said again", b.Text("#problem"), "")
	}
}

// Browsers hold drafts like this one, in version 1, so it must open in every release.
func TestBrowserOpensAGoldenDraft(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/healthz")
	b.Eval(`localStorage["archdemon.draft./story/edit script"] = '{"version":1,"value":"MB: 你好","place":"/story/edit","earlier":["MB: before"]}'`)
	b.Open("/story/edit")
	Equal(t, "draft", b.Eval("script.value"), "MB: 你好")
	b.Tap(".bring-back")
	Equal(t, "the one before", b.Eval("script.value"), "MB: before")
}
