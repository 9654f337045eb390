package paste_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestBrowserLocksAndRerollsByKeyboard(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := NewTab(t, NewSite(t, Config{BaseURL: "http://booth.test/play"}))
			if !scripts {
				b.DisableScripts()
			}
			const objective = ".telling :nth-child(2)"
			b.Open("/scenario")
			b.Eval("window.firstLoad = true; outcome.className += ' old'")
			first, locked := b.Text(".telling"), b.Text(objective)
			b.TabTo("#lock1")
			b.Key(" ")
			b.TabTo("#roll")
			b.Key(kb.Enter)
			b.WaitFor("#outcome:not(.old) #lock1:checked + span")
			second := b.Text(".telling")
			Equal(t, "the locked part", b.Text("[data-locked]"), locked)
			Equal(t, "the same scenario twice", second == first, false)
			Equal(t, "rolled without a page load", b.Eval("!!window.firstLoad"), strconv.FormatBool(scripts))
			if !scripts {
				return
			}
			Contains(t, "announcement", b.Text("#announcer"), locked)

			// The address follows at once, and a part that is unlocked stays until the next roll.
			b.Eval(`lock1.click(); document.querySelector(".telling span").click(); location.reload()`)
			b.WaitFor("body:has(#lock0:checked) #lock1:not(:checked) + span")
			b.Eval("outcome.className += ' old'")
			Equal(t, "after a reload", b.Text(".telling"), second)
			b.Eval("history.back()")
			b.WaitFor("#outcome:not(.old) #lock1:checked + span")
			Equal(t, "after Back", b.Text(".telling"), first)
		})
	}
}

func TestBrowserSendsEveryChoiceOfNamesAndLosesNoPaste(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/names")
	b.TabTo("#invent")
	b.Key(kb.Enter)
	b.WaitFor(".batch[data-invented]")
	b.Eval(`for (const set of ["elven", "goblin"]) document.querySelector("[value=" + set + "]").click()`)
	b.WaitFor(`#outcome:has([data-set="goblin"]) .batch[data-invented]`)

	b.Eval(`document.addEventListener("copy", () => window.copied = document.activeElement.value)`)
	b.TabTo(".batch button")
	b.Key(kb.Enter)
	b.WaitFor(".batch .copied")
	Equal(t, "copied", b.Eval("window.copied"), b.Text(".batch :first-child b"))

	file := filepath.Join(t.TempDir(), "names.txt")
	b.Must(os.WriteFile(file, []byte("# One\r\nJos\xe9\r\n# Two\r\nAda\r\n"), 0o600))
	b.Tap("#own summary")
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("#given_file"), []string{file}))
	b.WaitFor("#given_list")
	Equal(t, "box", b.Eval("given.value"), "# One\nJosé\n# Two\nAda\n")

	b.Eval(`given_list.selectedIndex = 1; given_list.dispatchEvent(new Event("change", { bubbles: true }));
		family.value = "typed meanwhile"; family.dispatchEvent(new Event("input", { bubbles: true }))`)
	b.WaitFor("#own .batch li:only-child")
	Equal(t, "the chosen list, and the other box", b.Text("#own .batch b")+", "+b.Eval("family.value"), "José, typed meanwhile")
}

func TestBrowserFindsTheGeneratorsAccessible(t *testing.T) {
	axe, b := ReadAxe(t), NewTab(t, NewSite(t, Config{}))
	b.ReduceMotion()
	for language, width := range map[string]int64{"en": 320, "zh": 1920} {
		b.Resize(width, 1080)
		b.Open("/names?set=dwarven&count=4&seed=a&lang=" + language)
		b.Eval(`own.open = true; given.value = "# A\nTitle:\nAda\n# B\n" + "B".repeat(100); family.value = "Pike"; window["own-draw"].click()`)
		b.WaitFor("#family-reading")
		b.Audit(axe, "names in "+language)

		b.Open("/scenario?complications=5")
		b.Eval(`lock1.click(); own.open = true; table.value = "1. {ghost}\n3. Fog"; window["own-roll"].click()`)
		b.WaitFor("#table-problem")
		b.Audit(axe, "scenario in "+language)
	}
}

func TestBrowserGivesAFirstVisitTheOtherLanguagesOwnSet(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/names")
	b.Tap(".language")
	b.WaitFor(`#outcome [data-set="chinese"]`)
}

func TestBrowserANewResultComesIntoView(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Resize(320, 568)
	for path, c := range map[string][2]string{"/names": {"#draw", ".batch b"}, "/scenario": {"#roll", ".telling span"}} {
		b.Open(path)
		b.Tap(c[0])
		b.WaitFor("#announcer:not(:empty)")
		b.WantInView(path, c[1])
		Equal(t, path+": focus", "#"+b.Eval("document.activeElement.id"), c[0])
	}
}

func TestBrowserKeepsAPasteThatIsTooLarge(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/scenario")
	b.Eval(`own.open = true; document.querySelector("#table").value = ("a".repeat(60) + "\n").repeat(18000); document.querySelector("#own-form").requestSubmit()`)
	b.WaitFor("#problem .detail")
	Contains(t, "message", b.Text("#problem"), "1 MiB")
	b.WantInView("the refusal", "#problem .detail")
	Equal(t, "letters in the box", b.Eval(`document.querySelector("#table").value.length + ""`), "1098000")
}
