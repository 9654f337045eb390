package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestBrowserLocksAndRerollsByKeyboard(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := newTab(t, newSite(t, Config{BaseURL: "http://booth.test/play"}))
			if !scripts {
				b.disableScripts()
			}
			const objective = ".telling :nth-child(2)"
			b.open("/scenario")
			b.eval("window.firstLoad = true; outcome.className += ' old'")
			first, locked := b.text(".telling"), b.text(objective)
			b.tabTo("#lock1")
			b.key(" ")
			b.tabTo("#roll")
			b.key(kb.Enter)
			b.waitFor("#outcome:not(.old) #lock1:checked + span")
			second := b.text(".telling")
			equal(t, "the locked part", b.text("[data-locked]"), locked)
			equal(t, "the same scenario twice", second == first, false)
			equal(t, "rolled without a page load", b.eval("!!window.firstLoad"), strconv.FormatBool(scripts))
			if !scripts {
				return
			}
			contains(t, "announcement", b.text("#announcer"), locked)

			// The address follows at once, and a part that is unlocked stays until the next roll.
			b.eval(`lock1.click(); document.querySelector(".telling span").click(); location.reload()`)
			b.waitFor("body:has(#lock0:checked) #lock1:not(:checked) + span")
			b.eval("outcome.className += ' old'")
			equal(t, "after a reload", b.text(".telling"), second)
			b.eval("history.back()")
			b.waitFor("#outcome:not(.old) #lock1:checked + span")
			equal(t, "after Back", b.text(".telling"), first)
		})
	}
}

func TestBrowserSendsEveryChoiceOfNamesAndLosesNoPaste(t *testing.T) {
	b := newTab(t, newSite(t, Config{}))
	b.open("/names")
	b.tabTo("#invent")
	b.key(kb.Enter)
	b.waitFor(".batch[data-invented]")
	b.eval(`for (const set of ["elven", "goblin"]) document.querySelector("[value=" + set + "]").click()`)
	b.waitFor(`#outcome:has([data-set="goblin"]) .batch[data-invented]`)

	b.eval(`document.addEventListener("copy", () => window.copied = document.activeElement.value)`)
	b.tabTo(".batch button")
	b.key(kb.Enter)
	b.waitFor(".batch .copied")
	equal(t, "copied", b.eval("window.copied"), b.text(".batch :first-child b"))

	file := filepath.Join(t.TempDir(), "names.txt")
	b.must(os.WriteFile(file, []byte("# One\r\nJos\xe9\r\n# Two\r\nAda\r\n"), 0o600))
	b.tap("#own summary")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#given_file"), []string{file}))
	b.waitFor("#given_list")
	equal(t, "box", b.eval("given.value"), "# One\nJosé\n# Two\nAda\n")

	b.eval(`given_list.selectedIndex = 1; given_list.dispatchEvent(new Event("change", { bubbles: true }));
		family.value = "typed meanwhile"; family.dispatchEvent(new Event("input", { bubbles: true }))`)
	b.waitFor("#own .batch li:only-child")
	equal(t, "the chosen list, and the other box", b.text("#own .batch b")+", "+b.eval("family.value"), "José, typed meanwhile")
}

func TestBrowserFindsTheGeneratorsAccessible(t *testing.T) {
	axe, b := readAxe(t), newTab(t, newSite(t, Config{}))
	b.reduceMotion()
	for language, width := range map[string]int64{"en": 320, "zh": 1920} {
		b.resize(width, 1080)
		b.open("/names?set=dwarven&count=4&seed=a&lang=" + language)
		b.eval(`own.open = true; given.value = "# A\nTitle:\nAda\n# B\n" + "B".repeat(100); family.value = "Pike"; window["own-draw"].click()`)
		b.waitFor("#family-reading")
		b.audit(axe, "names in "+language)

		b.open("/scenario?complications=5")
		b.eval(`lock1.click(); own.open = true; table.value = "1. {ghost}\n3. Fog"; window["own-roll"].click()`)
		b.waitFor("#table-problem")
		b.audit(axe, "scenario in "+language)
	}
}
