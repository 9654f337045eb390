package story_test

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestATeaserIsWhatAPlayerSeesFirst(t *testing.T) {
	script := "SET: coins = 7\nGOTO: start\nLABEL: lost\nMB: You lose.\nEND:\nLABEL: start\nWAIT: 1\nMB: You have {coins} coins."
	v := NewSite(t, Config{Data: ListFiles(map[string]string{"stories/world.txt": script})}).Visit(t)
	v.Get("/story").WantText(`h2:has([href="/story/world"]) + p`, "You have 7 coins.")
	Equal(t, "in another case", v.Get("/story/World").WantStatus(http.StatusOK).URL.Path, "/story/world")
}

func TestAScriptThatSaysNothingIsEmpty(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for _, script := range []string{"", "\n \n", "* a note", "TITLE: Nothing"} {
		Contains(t, script, v.Post("/story/edit", "check=&script="+url.QueryEscape(script)).WantStatus(http.StatusBadRequest).Text(".alert"), "empty")
	}
}

func TestAStalePressInAStorySaysSo(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	first := v.Get("/story/last-lantern")
	second := v.Press(first, "#next")
	for _, fragment := range []string{"true", ""} {
		Contains(t, "notice", v.Press(first, "#next", "X-Fragment", fragment).WantText("#message", second.Text("#message")).Text(".notice"), "did not count")
	}
}

func TestBrowserKeysGoOnAfterStartAgain(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/story/last-lantern")
	b.Tap("#next")
	waitForStoryTurn(b, 1)
	b.Tap("#restart")
	waitForStoryTurn(b, 0)
	b.Key(kb.ArrowRight)
	waitForStoryTurn(b, 1)
}

func TestBrowserAFileOrALinkLeavesAWayBackToTheDraft(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	file := filepath.Join(t.TempDir(), "other.txt")
	b.Must(os.WriteFile(file, []byte("MB: from a file"), 0o600))
	b.Open("/story/edit")
	b.Type("#script", "MB: mine")
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
	b.WaitFor(".bring-back")
	b.Must(os.WriteFile(file, []byte("MB: from another"), 0o600))
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
	Eventually(t, "the second file opens", func() bool { return b.Eval("script.value") == "MB: from another" })
	b.Reload()
	b.Tap(".bring-back")
	Equal(t, "the file before", b.Eval("script.value"), "MB: from a file")
	b.Tap(".bring-back")
	Equal(t, "brought back", b.Eval("script.value"), "MB: mine")

	for range 2 {
		b.Open("/story/last-lantern")
		b.Tap(`[href*="from="]`)
		b.WaitFor(".bring-back")
		Equal(t, "the story's own script", b.Eval("script.value === script.defaultValue"), "true")
		b.Type("#script", "MB: changed")
		b.Reload()
		Equal(t, "changed, and reloaded", b.Eval("script.value"), "MB: changed")
	}
}

func TestBrowserWithoutScriptsAnotherLanguageKeepsTheScript(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.DisableScripts()
	b.Resize(1920, 1080)
	b.Open("/story/edit")
	b.Type("#script", "MB: mine")
	b.Tap("button.language")
	b.WaitFor("html[lang=zh-Hans]")
	Equal(t, "script", b.Eval("script.value"), "MB: mine")
}
