package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// skipOutsideCI skips a test that lacks a tool, except in CI, where that is a fault.
func skipOutsideCI(t *testing.T, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

func findChromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	skipOutsideCI(t, "Chromium is not on the PATH, and CHROMIUM does not name it")
	return ""
}

// tab is a fresh Chromium that knows the site as booth.test. Browsers trust
// localhost, which would hide what breaks over plain HTTP on a LAN.
type tab struct {
	t   *testing.T
	ctx context.Context
	url string
}

func newTab(t *testing.T, s *site) *tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(t)),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("accept-lang", "en"),
		chromedp.Flag("host-resolver-rules", "MAP booth.test 127.0.0.1, MAP * ~NOTFOUND"),
	)
	ctx, stopTimer := context.WithTimeout(context.Background(), 4*time.Minute)
	t.Cleanup(stopTimer)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	b := &tab{t: t, ctx: ctx, url: strings.Replace(s.URL, "127.0.0.1", "booth.test", 1) + s.server.site.Base}

	var watching sync.WaitGroup
	t.Cleanup(watching.Wait)
	t.Cleanup(closeTab)
	b.resize(360, 640)
	// Nothing matches :focus in a window that is not in front, and a headless one never is.
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.must(err)
	messages := chromedp.Console(ctx)
	watching.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == chromedp.ConsoleException || message.Source == "security" {
				t.Errorf("console: %s", message.Text)
			}
		}
	})
	return b
}

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.must(chromedp.Do(b.ctx, steps...))
}

func (b *tab) open(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.url + path))
}

func (b *tab) resize(width, height int64) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(width, height))
}

func (b *tab) disableScripts() {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.must(err)
}

func (b *tab) reduceMotion() {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	b.must(err)
}

// eval returns an expression's value as text. It works with the page's scripts off.
func (b *tab) eval(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[any](expression, chromedp.EvalAwaitPromise))
	b.must(err)
	return fmt.Sprint(value)
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return b.eval(fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent.trim()).join(" | ")`, selector))
}

// waitFor waits until an element is on show, through any page loads on the way.
func (b *tab) waitFor(selector string) {
	b.t.Helper()
	shown := fmt.Sprintf(`document.readyState === "complete" && !!document.querySelector(%q)?.checkVisibility()`, selector)
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if found, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](shown)); err == nil && found {
			return
		}
	}
	b.t.Fatalf("%s never appeared in:\n%s", selector, b.eval("document.body.innerText"))
}

func (b *tab) waitForRound(round int) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf(`#game[data-round="%d"] #stay`, round))
}

// tap clicks the middle of an element, once the table takes taps.
func (b *tab) tap(selector string) {
	b.t.Helper()
	b.waitFor("body:not(:has(.settling)) " + selector)
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func (b *tab) key(key string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(key))
}

// tabTo presses Tab until an element has the focus.
func (b *tab) tabTo(selector string) {
	b.t.Helper()
	for range 30 {
		if b.eval(fmt.Sprintf(`document.activeElement.matches(%q)`, selector)) == "true" {
			return
		}
		b.key(kb.Tab)
	}
	b.t.Fatalf("Tab never reaches %s", selector)
}

func readAxe(t *testing.T) string {
	t.Helper()
	source, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	if err != nil {
		skipOutsideCI(t, "axe is not installed: run npm ci")
	}
	return string(source)
}

// audit checks the page as it stands, with axe and for anything wider than the screen.
func (b *tab) audit(axe, name string) {
	b.t.Helper()
	_, err := chromedp.Run(b.ctx, chromedp.Evaluate[*runtime.RemoteObject](axe))
	b.must(err)
	// axe cannot judge contrast over a picture, so the page gets its sky's lightest colour.
	violations := b.eval(`(async () => {
		document.body.style.background = "#1c2a80";
		const { violations } = await axe.run({ preload: false, rules: { "target-size": { enabled: true } } });
		return violations.flatMap(v => v.nodes.map(n => v.id + " at " + n.target + ": " + n.failureSummary)).join("\n");
	})()`)
	equal(b.t, name+": axe violations", violations, "")
	equal(b.t, name+": elements off the screen", b.eval(`[...document.querySelectorAll("body *")].filter(e => {
		const box = e.getBoundingClientRect();
		return e.checkVisibility() && !e.closest("svg") && (box.left < -1 || box.right > document.documentElement.clientWidth + 1);
	}).map(e => e.tagName + "." + e.className).join()`), "")
}
