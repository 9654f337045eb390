package shelf_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/archdemon/archdemon/internal/textlink"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const (
	rowNames = ".shelves li > a"
	stored   = `Object.keys(localStorage).filter(key => key.includes(".shelf.item.")).length`
)

// keep presses Keep, and gives what was kept a name and a binder.
func keep(b *Tab, kind, name, binder string) {
	b.T.Helper()
	b.Tap("[data-keep=" + kind + "]")
	b.WaitFor(".keep-slip")
	b.Type(".keep-slip [data-label=name]", name)
	b.Type(".keep-slip [data-label=binder]", binder)
	b.Tap(".keep-slip [data-slip=done]")
}

func keepText(b *Tab, page, field, kind, name, text string) {
	b.T.Helper()
	b.Open(page)
	b.Type(field, text)
	keep(b, kind, name, "Mill")
}

// press taps the link or the button that has this text.
func press(b *Tab, selector, text string) {
	b.T.Helper()
	b.WaitFor(selector)
	b.Eval(fmt.Sprintf(`document.querySelector("[data-wanted]")?.removeAttribute("data-wanted");
		[...document.querySelectorAll(%q)].find(e => e.textContent.trim().startsWith(%q)).setAttribute("data-wanted", "")`, selector, text))
	b.Tap("[data-wanted]")
}

func awaitText(t *testing.T, b *Tab, selector, want string) {
	t.Helper()
	Eventually(t, selector+" says "+want, func() bool { return strings.Contains(b.Text(selector), want) })
}

func export(t *testing.T, b *Tab) (path string) {
	t.Helper()
	folder := t.TempDir()
	_, err := chromedp.Call(b.Ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder}) //nolint:misspell // the protocol names it
	b.Must(err)
	b.Tap("#export")
	var saved []string
	Eventually(t, "the zip is saved", func() bool { saved, _ = filepath.Glob(filepath.Join(folder, "*.zip")); return saved != nil })
	return saved[0]
}

func importFile(t *testing.T, b *Tab, path, says string) {
	t.Helper()
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("#import-file"), []string{path}))
	awaitText(t, b, "#backup-news", says)
}

func prepareAnEvening(b *Tab) {
	b.T.Helper()
	keepText(b, "/lists", "#text", "table", "Road", "# Road\nfind {loot}\n# _Place\nthe mill")
	keepText(b, "/lists", "#text", "table", "Loot", "# Loot\na key to {place}")
	for i, dice := range []string{"1d1%2B4", "2d6", "4d6kh3"} {
		b.Open("/dice?expr=" + dice)
		keep(b, "roll", fmt.Sprint("Roll ", i+1), "Mill")
	}
	keepText(b, "/deck", "#list", "deck", "Omens", "Storm x2: Lose a turn")
	keepText(b, "/story/edit", "#script", "story", "Old Mill", "MB: It turns.")
	for _, name := range []string{"Ada", "Bo", "Cy", "Di"} {
		b.Open("/character?name=" + name)
		keep(b, "character", name, "Party")
	}
}

func findTheEvening(t *testing.T, b *Tab) {
	t.Helper()
	open := func(name string) { b.Open("/shelf"); press(b, rowNames, name) }
	b.Open("/shelf")
	Equal(t, "the shelf", b.Text(rowNames), "Ada | Bo | Cy | Di | Roll 1 | Roll 2 | Roll 3 | Loot | Road | Omens | Old Mill")
	open("Road")
	b.Tap("#table-1")
	awaitText(t, b, ".table-results", "find a key to the mill")
	open("Omens")
	b.WaitFor(".deck-sample[data-texts]")
	b.Tap("#deck-draw")
	awaitText(t, b, ".deck-pile .playing", "Lose a turn")
	open("Old Mill")
	b.WaitFor("#message")
	Equal(t, "the story", b.Text("#message"), "It turns.")
	open("Cy")
	b.WaitFor("[data-is-kept]")
	Equal(t, "the sheet", b.Text("#sheet h1"), "Cy")
	b.Open("/dice")
	press(b, ".rack .pill", "Roll 1")
	b.WaitFor("[data-is-kept]")
	Contains(t, "the roll", b.Eval("location.search"), "expr=1d1%2B4")
}

func TestBrowserAnEveningOutlastsTheBrowserAndItsProfile(t *testing.T) {
	t.Parallel()
	site, profile := NewSite(t, Config{}), chromedp.UserDataDir(t.TempDir())
	b := NewTab(t, site, profile)
	prepareAnEvening(b)
	b.Must(chromedp.Cancel(b.Ctx))

	b = NewTab(t, site, profile)
	findTheEvening(t, b)
	b.Open("/shelf")
	Contains(t, "before an export", b.Text("#last-export"), "never")
	zipped := export(t, b)
	awaitText(t, b, "#last-export", "Last exported")
	b.Must(chromedp.Cancel(b.Ctx))

	b = NewTab(t, site)
	b.Open("/shelf")
	b.WaitFor("#shelf-empty")
	importFile(t, b, zipped, "Added: 11.")
	importFile(t, b, zipped, "Added: 0.")
	findTheEvening(t, b)

	content, err := os.ReadFile(zipped)
	b.Must(err)
	serveUnpacked(t, content).Get("/story/old-mill").WantText("#message", "It turns.")
}

func TestBrowserTwoTabsLoseNothing(t *testing.T) {
	t.Parallel()
	first := NewTab(t, NewSite(t, Config{}))
	ctx, closeTab := chromedp.NewContext(first.Ctx)
	defer closeTab()
	second := &Tab{T: t, Ctx: ctx, URL: first.URL}
	first.Open("/dice?expr=2d6")
	second.Open("/dice?expr=3d6")
	for _, b := range []*Tab{first, second} {
		b.Eval(`void setTimeout(() => document.querySelector("[data-keep]").click())`)
	}
	Eventually(t, "both are kept", func() bool { return first.Eval(stored) == "2" })

	keepText(second, "/lists", "#text", "table", "Sky", "Fog\nSun")
	first.Open("/lists")
	first.Eval(`document.querySelector(".rack .pill").click()`)
	awaitText(t, first, ".table-buttons", "2")
	edit := func(b *Tab, line string) {
		b.Eval(fmt.Sprintf(`{ const box = document.querySelector("#text"); box.value += "\n" + %q; box.dispatchEvent(new Event("change", { bubbles: true })) }`, line))
	}
	edit(first, "Hail")
	Eventually(t, "the edit arrives", func() bool { return second.Eval(`JSON.stringify(localStorage).includes("Hail")`) == "true" })
	edit(second, "Snow")
	second.Open("/shelf")
	Equal(t, "names", second.Text(rowNames), "2d6 | 3d6 | Sky | Sky (2)")
	Equal(t, "texts", second.Text("[data-kind=table] li > small"), "MillFog · Sun · Hail | MillFog · Sun · Snow")
}

func TestBrowserAKeptCharacterFollowsItsEditsAfterBack(t *testing.T) {
	t.Parallel()
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/character?name=Ada&seed=a")
	keep(b, "character", "Ada", "Party")
	whole, _ := strconv.Atoi(b.Text("#health"))
	hurt := func(by int) {
		b.Type("#by", strconv.Itoa(by))
		b.Tap("#do-hurt")
		Eventually(t, "the wound shows", func() bool { return b.Text("#health") == strconv.Itoa(whole-by) })
	}
	hurt(5)
	b.Eval(`document.body.id = "left"; history.back()`)
	b.WaitFor("body:not(#left) [data-keep][data-label]")
	hurt(2)
	b.Open("/shelf")
	Equal(t, "the shelf", b.Text(rowNames), "Ada")
	press(b, rowNames, "Ada")
	b.WaitFor("#health")
	Equal(t, "its health", b.Text("#health"), strconv.Itoa(whole-2))
}

// openGolden starts a browser that holds what version 1 stored.
func openGolden(t *testing.T) *Tab {
	t.Helper()
	b := NewTab(t, NewSite(t, Config{}))
	golden, err := os.ReadFile("testdata/storage-1.json")
	b.Must(err)
	b.Open("/healthz")
	b.Eval(`for (const [key, item] of Object.entries(` + string(golden) + `)) localStorage.setItem(key, JSON.stringify(item)); 0`)
	b.Open("/shelf")
	return b
}

const goldenNames = "Tim | Fireball | <b>Road</b> | Marsh | Omens | 老磨坊 | A storm"

func TestBrowserBindersUndoAndAxe(t *testing.T) {
	t.Parallel()
	b, axe := openGolden(t), ReadAxe(t)
	Equal(t, "the golden shelf", b.Text(rowNames), goldenNames)
	Contains(t, "a newer item", b.Text("#shelf-trouble"), "newer version of Archdemon: 1")
	b.TabTo("#binder")
	b.Key("M")
	awaitText(t, b, "[data-kind=roll] h2", "0")
	Equal(t, "one binder", b.Text(rowNames), "<b>Road</b> | 老磨坊")

	b.Open("/shelf")
	b.TabTo("[data-kind=table] li > button")
	b.Key("\r")
	b.Tap("[data-slip=earlier]")
	Contains(t, "the version before", b.Text("[data-kind=table] li > small"), "Fog")
	for _, kind := range []string{"roll", "deck"} {
		b.Tap("[data-kind=" + kind + "] li > button")
		b.Tap("[data-slip=delete]")
	}
	b.Reload()
	Equal(t, "after deleting", b.Eval(stored), "6")
	b.Tap("#undo")
	b.Tap("#undo")
	Equal(t, "after undoing", b.Text(rowNames), goldenNames)

	b.Resize(320, 568)
	for _, language := range []string{"en", "zh"} {
		b.Open("/shelf?lang=" + language)
		b.Tap("[data-kind=table] li > button")
		b.Audit(axe, language+" shelf")
		b.Open("/dice?expr=3d6")
		b.Tap("[data-keep]")
		b.Audit(axe, language+" slip")
	}
}

func TestBrowserAFullOrBlockedStoreSaysSoAndLosesNothing(t *testing.T) {
	t.Parallel()
	b := openGolden(t)
	zipped := export(t, b)
	// Of the two that are then missing, there is room for one.
	b.Eval(`localStorage.removeItem("archdemon.shelf.item.b"); localStorage.removeItem("archdemon.shelf.item.e");
		const fill = () => { for (let size = 1 << 22; size >= 1; size /= 2) try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size) } catch {} };
		fill(); localStorage.filler = localStorage.filler.slice(170); 0`)
	importFile(t, b, zipped, "Nothing was imported. The shelf is full")
	Equal(t, "after a refused import", b.Eval(stored), "6")
	b.Eval("fill()")
	b.Open("/dice?expr=3d6")
	b.Tap("[data-keep]")
	awaitText(t, b, "#problem", "The shelf is full")
	Equal(t, "after a refused roll", b.Eval(stored), "6")

	b.OnEachPage(`Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`)
	b.Reload()
	b.Tap("[data-keep]")
	awaitText(t, b, "#problem", "blocks storage")
	b.Open("/shelf")
	Contains(t, "the shelf", b.Text("#shelf-trouble"), "blocks storage")
}

func TestBrowserAStrangersLinkChangesNothing(t *testing.T) {
	t.Parallel()
	b := NewTab(t, NewSite(t, Config{}))
	keepText(b, "/lists", "#text", "table", "Sky", "Fog\nSun")
	before := b.Eval("JSON.stringify(localStorage)")
	b.Open("/lists?list=1&text=" + textlink.Pack("Fog\nSun\n<img src=x> hail"))
	b.Open("/lists")
	Equal(t, "the draft", b.Eval(`document.querySelector("#text").value`), "Fog\nSun")
	Equal(t, "all that is stored", b.Eval("JSON.stringify(localStorage)"), before)
}

// shelve stores items as a browser would have, each given as the members of a JavaScript object.
func shelve(b *Tab, items ...string) {
	b.Open("/healthz")
	for id, item := range items {
		b.Eval(fmt.Sprintf(`localStorage["archdemon.shelf.item.%d"] = JSON.stringify({ version: 1, name: "Item", %s })`, id, item))
	}
}

func TestBrowserAKeptTableIsFoundWhereverItsHeadingHasItsDie(t *testing.T) {
	t.Parallel()
	b := NewTab(t, NewSite(t, Config{}))
	shelve(b, `kind: "table", text: "# d6 Loot\nkey"`, `kind: "table", text: "# Sky (d%)\nfog"`, `kind: "table", text: "# Foe 2d6\nelk"`)
	b.Open("/lists?text=" + textlink.Pack("{loot} {sky} {foe}"))
	b.Tap("#table-1")
	awaitText(t, b, "#outcome", "key fog elk")
}

func TestBrowserFamilyNamesAreSearchedAndSwapped(t *testing.T) {
	t.Parallel()
	b := NewTab(t, NewSite(t, Config{}))
	shelve(b, `kind: "names", text: "Ada", family: "Pike", earlier: { text: "Ada" }`)
	b.Open("/shelf")
	b.Type("#search", "pike")
	Equal(t, "found", b.Text(rowNames), "Item")
	b.Tap("[data-kind=names] li > button")
	b.Tap("[data-slip=earlier]")
	Equal(t, "found in the version before", b.Text(rowNames), "")
}

// BenchmarkOpening compares a shelf of 2,000 items with one of 200, from the request until the list is laid out.
func BenchmarkOpening(b *testing.B) {
	tab := NewTab(b, NewSite(b, Config{}))
	tab.OnEachPage(`addEventListener("load", () => { document.body.offsetHeight; window.opened = performance.now() })`)
	open := func(items int) float64 {
		tab.Open("/healthz")
		tab.Eval(fmt.Sprintf(`localStorage.clear(); for (let i = 0; i < %d; i++) localStorage["archdemon.shelf.item." + i] =
			JSON.stringify({ version: 1, kind: ["roll", "table", "deck", "story"][i %% 4], name: "Item " + i, binder: "Binder " + i %% 9, text: "a line\n".repeat(40) }); 0`, items))
		tab.Open("/shelf")
		Equal(b, "rows", tab.Eval(`document.querySelectorAll(".shelves li").length`), strconv.Itoa(items))
		ms, err := strconv.ParseFloat(tab.Eval("opened"), 64)
		tab.Must(err)
		return ms
	}
	var small, large float64
	open(200)
	for b.Loop() {
		small, large = small+open(200), large+open(2000)
	}
	b.ReportMetric(large/small, "times")
	b.ReportMetric(large/float64(b.N), "ms/2000")
}
