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

func (b *tab) waitForStoryTurn(turn int) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf(`.theatre[data-turn="%d"] :focus`, turn))
}

func TestBrowserPlaysAStoryByKeyboardWithAReload(t *testing.T) {
	const script = "SET: roll = 1d1000000\nMB: One\nMB: Rolled {roll}\nCHOICE: Stop -> stop\nCHOICE: On -> on\nLABEL: on\nWAIT: 0\nMB: Still {roll}\nLABEL: stop"
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := newTab(t, newSite(t, Config{BaseURL: "http://booth.test/play", Data: storyFolder(map[string]string{"渡口.txt": script})}))
			if !scripts {
				b.disableScripts()
			}
			b.open("/story/渡口")
			b.waitForStoryTurn(0)
			b.key(kb.Enter)
			b.waitForStoryTurn(1)
			rolled := b.text("#message")

			b.do(chromedp.Reload())
			b.waitForStoryTurn(1)
			equal(t, "after a reload", b.text("#message"), rolled)
			b.eval("window.reloaded = true")
			b.key(" ")
			b.waitForStoryTurn(2)
			if scripts {
				b.key(kb.ArrowDown)
			} else {
				b.key(kb.Tab)
			}
			b.key(kb.Enter)
			b.waitForStoryTurn(4) // the WAIT ends by itself
			equal(t, "message", b.text("#message"), "Still"+rolled[len("Rolled"):])
			if scripts {
				equal(t, "announcement", b.text("#announcer"), b.text("#message"))
			}
			b.key(kb.Enter)
			b.waitFor("#the-end:focus")
			equal(t, "played without a page load", b.eval("!!window.reloaded"), strconv.FormatBool(scripts))
		})
	}
}

func TestBrowserADoubleTapSkipsNoMessage(t *testing.T) {
	b := newTab(t, siteWithStory(t, "MB: One\nMB: Two\nMB: Three"))
	b.open("/story/toll")
	// One more tap while the reply is on its way, and one as soon as it has come.
	equal(t, "message", b.eval(`new Promise(done => {
		const tap = () => { const box = document.querySelector(".scene").getBoundingClientRect(); document.elementFromPoint(box.x + 50, box.y + 50).click() };
		document.addEventListener("swapped", () => { tap(); done(message.textContent + (document.documentElement.dataset.busy ?? "")) });
		tap(); tap();
	})`), "Two")
	b.tap("#next")
	b.waitForStoryTurn(2)
}

func TestBrowserEditsAStory(t *testing.T) {
	b := newTab(t, newSite(t, Config{}))
	file := filepath.Join(t.TempDir(), "mine.txt")
	b.must(os.WriteFile(file, []byte("\uFEFFMB: 你好\r\nEND\r\nMB: never"), 0o600))
	b.open("/story/edit")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
	b.tap(".faults a")
	equal(t, "selection", b.eval("script.value.slice(script.selectionStart, script.selectionEnd)"), "END")
	b.key("END:")

	b.open("/story/edit?lang=zh")
	b.waitFor("html[lang=zh-Hans] .waiting")
	equal(t, "draft", b.eval("script.value"), "MB: 你好\nEND:\nMB: never")
	b.tabTo("[name=start]")
	b.key(kb.Enter)
	b.waitForStoryTurn(0)
	b.key(kb.Enter)
	b.waitFor("#the-end:focus")
	equal(t, "last message", b.text("#message"), "你好")
}

func TestBrowserStoryPagesAreAccessible(t *testing.T) {
	axe := readAxe(t)
	b := newTab(t, newSite(t, Config{}))
	b.reduceMotion()
	b.resize(320, 640)
	b.open("/story?lang=zh")
	b.audit(axe, "list")

	b.open("/story/how-to-play?lang=en")
	b.waitForStoryTurn(0)
	b.audit(axe, "message")
	for turn := 1; turn <= 5; turn++ {
		b.key(kb.ArrowRight)
		b.waitForStoryTurn(turn)
	}
	b.eval("transcript.open = true")
	b.audit(axe, "menu and transcript")

	b.open("/story/edit")
	b.eval(`script.value = "GOTO: " + "x".repeat(99) + "\nwhat"`)
	b.tap("#check")
	b.waitFor(".faults")
	b.audit(axe, "faults")

	b.resize(1920, 1080)
	b.eval(`script.value = "TITLE: A\nSCENE: town"`)
	b.tap("[name=start]")
	b.waitFor("#the-end")
	b.audit(axe, "the end, in the editor")
}
