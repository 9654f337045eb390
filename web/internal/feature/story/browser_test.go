package story_test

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

func waitForStoryTurn(b *Tab, turn int) {
	b.T.Helper()
	b.WaitFor(fmt.Sprintf(`.theatre[data-turn="%d"] :focus`, turn))
}

func TestBrowserPlaysAStoryByKeyboardWithAReload(t *testing.T) {
	const script = "SET: roll = 1d1000000\nMB: One\nMB: Rolled {roll}\nCHOICE: Stop -> stop\nCHOICE: On -> on\nLABEL: on\nWAIT: 0\nMB: Still {roll}\nLABEL: stop"
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := NewTab(t, NewSite(t, Config{BaseURL: "http://booth.test/play", Data: storyFolder(map[string]string{"渡口.txt": script})}))
			if !scripts {
				b.DisableScripts()
			}
			b.Open("/story/渡口")
			waitForStoryTurn(b, 0)
			b.Key(kb.Enter)
			waitForStoryTurn(b, 1)
			rolled := b.Text("#message")

			b.Do(chromedp.Reload())
			waitForStoryTurn(b, 1)
			Equal(t, "after a reload", b.Text("#message"), rolled)
			b.Eval("window.reloaded = true")
			b.Key(" ")
			waitForStoryTurn(b, 2)
			if scripts {
				b.Key(kb.ArrowDown)
			} else {
				b.Key(kb.Tab)
			}
			b.Key(kb.Enter)
			waitForStoryTurn(b, 4) // the WAIT ends by itself
			Equal(t, "message", b.Text("#message"), "Still"+rolled[len("Rolled"):])
			if scripts {
				Equal(t, "announcement", b.Text("#announcer"), b.Text("#message"))
			}
			b.Key(kb.Enter)
			b.WaitFor("#the-end:focus")
			Equal(t, "played without a page load", b.Eval("!!window.reloaded"), strconv.FormatBool(scripts))
		})
	}
}

func TestBrowserADoubleTapSkipsNoMessage(t *testing.T) {
	b := NewTab(t, siteWithStory(t, "MB: One\nMB: Two\nMB: Three"))
	b.Open("/story/toll")
	// One more tap while the reply is on its way, and one as soon as it has come.
	Equal(t, "message", b.Eval(`new Promise(done => {
		const tap = () => { const box = document.querySelector(".scene").getBoundingClientRect(); document.elementFromPoint(box.x + 50, box.y + 50).click() };
		document.addEventListener("swapped", () => { tap(); done(message.textContent + (document.documentElement.dataset.busy ?? "")) });
		tap(); tap();
	})`), "Two")
	b.Tap("#next")
	waitForStoryTurn(b, 2)
}

func TestBrowserEditsAStory(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	file := filepath.Join(t.TempDir(), "mine.txt")
	b.Must(os.WriteFile(file, []byte("\uFEFFMB: 你好\r\nWAIT\r\nMB: never"), 0o600))
	b.Open("/story/edit")
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
	b.Tap(".faults a")
	Equal(t, "selection", b.Eval("script.value.slice(script.selectionStart, script.selectionEnd)"), "WAIT")
	b.Key("END:")

	b.Open("/story/edit?lang=zh")
	b.WaitFor("html[lang=zh-Hans] .waiting")
	Equal(t, "draft", b.Eval("script.value"), "MB: 你好\nEND:\nMB: never")
	b.TabTo("[name=start]")
	b.Key(kb.Enter)
	waitForStoryTurn(b, 0)
	b.Key(kb.Enter)
	b.WaitFor("#the-end:focus")
	Equal(t, "last message", b.Text("#message"), "你好")
}

func TestBrowserStoryPagesAreAccessible(t *testing.T) {
	axe := ReadAxe(t)
	b := NewTab(t, NewSite(t, Config{}))
	b.ReduceMotion()
	b.Resize(320, 640)
	b.Open("/story?lang=zh")
	b.Audit(axe, "list")

	b.Open("/story/how-to-play?lang=en")
	waitForStoryTurn(b, 0)
	b.Audit(axe, "message")
	for turn := 1; turn <= 5; turn++ {
		b.Key(kb.ArrowRight)
		waitForStoryTurn(b, turn)
	}
	b.Eval("transcript.open = true")
	b.Audit(axe, "menu and transcript")

	b.Open("/story/edit")
	b.Eval(`script.value = "GOTO: " + "x".repeat(99) + "\nwhat"`)
	b.Tap("#check")
	b.WaitFor(".faults")
	b.Audit(axe, "faults")

	b.Resize(1920, 1080)
	b.Eval(`script.value = "TITLE: A\nSCENE: town\nMB: a"`)
	b.Tap("[name=start]")
	b.Tap("#next")
	b.WaitFor("#the-end")
	b.Audit(axe, "the end, in the editor")
}
