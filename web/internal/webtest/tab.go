package webtest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// skipOutsideCI skips a test that lacks a tool, except in CI, where that is a fault.
func skipOutsideCI(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

func findChromium(t testing.TB) string {
	t.Helper()
	skipIfShort(t)
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	skipOutsideCI(t, "Chromium is not on the PATH, and CHROMIUM does not name it")
	return ""
}

// Tab is a fresh Chromium that knows the site as booth.test. Browsers trust
// localhost, which would hide what breaks over plain HTTP on a LAN.
type Tab struct {
	T   testing.TB
	Ctx context.Context
	URL string
}

// NewTab starts a browser the size of a phone. A script's error fails the test.
func NewTab(t testing.TB, s *Site, more ...chromedp.ExecAllocatorOption) *Tab {
	t.Helper()
	return NewTabAt(t, s.URL+s.Router.Site.Base, more...)
}

// NewTabAt is NewTab for any server on 127.0.0.1.
func NewTabAt(t testing.TB, base string, more ...chromedp.ExecAllocatorOption) *Tab {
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
	ctx, stopTimer := context.WithTimeout(context.Background(), 15*time.Minute)
	t.Cleanup(stopTimer)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, append(options, more...)...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	b := &Tab{T: t, Ctx: ctx, URL: strings.Replace(base, "127.0.0.1", "booth.test", 1)}

	var watching sync.WaitGroup
	t.Cleanup(watching.Wait)
	t.Cleanup(closeTab)
	b.Resize(360, 640)
	// Nothing matches :focus in a window that is not in front, and a headless one never is.
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.Must(err)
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

// Must stops the test at an error.
func (b *Tab) Must(err error) {
	b.T.Helper()
	if err != nil {
		b.T.Fatal(err)
	}
}

// Do runs steps in the browser.
func (b *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.T.Helper()
	b.Must(chromedp.Do(b.Ctx, steps...))
}

// Open loads a path below the base URL.
func (b *Tab) Open(path string) {
	b.T.Helper()
	b.Do(chromedp.Navigate(b.URL + path))
}

// Resize sets the window's size in CSS pixels.
func (b *Tab) Resize(width, height int64) {
	b.T.Helper()
	b.Do(chromedp.EmulateViewport(width, height))
}

// DisableScripts turns JavaScript off.
func (b *Tab) DisableScripts() {
	b.T.Helper()
	_, err := chromedp.Call(b.Ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.Must(err)
}

// ReduceMotion sets prefers-reduced-motion.
func (b *Tab) ReduceMotion() {
	b.T.Helper()
	_, err := chromedp.Call(b.Ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	b.Must(err)
}

// Eval returns an expression's value as text. It works with the page's scripts off.
func (b *Tab) Eval(expression string) string {
	b.T.Helper()
	value, err := chromedp.Run(b.Ctx, chromedp.Evaluate[any](expression, chromedp.EvalAwaitPromise))
	b.Must(err)
	return fmt.Sprint(value)
}

// Text is the text of each match, joined by " | ".
func (b *Tab) Text(selector string) string {
	b.T.Helper()
	return b.Eval(fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent.trim()).join(" | ")`, selector))
}

// WaitFor waits until an element is on show and the page takes presses, through any page loads on the way.
func (b *Tab) WaitFor(selector string) {
	b.T.Helper()
	shown := fmt.Sprintf(`document.readyState === "complete" && !!document.querySelector(%q)?.checkVisibility() &&
		!document.querySelector(".settling") && getComputedStyle(document.querySelector("main")).pointerEvents !== "none"`, selector)
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if found, err := chromedp.Run(b.Ctx, chromedp.Evaluate[bool](shown)); err == nil && found {
			return
		}
	}
	b.T.Fatalf("%s never appeared in:\n%s", selector, b.Eval("document.body.innerText"))
}

// Tap clicks the middle of an element.
func (b *Tab) Tap(selector string) {
	b.T.Helper()
	b.WaitFor(selector)
	b.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Key presses one key.
func (b *Tab) Key(key string) {
	b.T.Helper()
	b.Do(chromedp.KeyEvent(key))
}

// TabTo presses Tab until an element has the focus.
func (b *Tab) TabTo(selector string) {
	b.T.Helper()
	for range 30 {
		if b.Eval(fmt.Sprintf(`document.activeElement.matches(%q)`, selector)) == "true" {
			return
		}
		b.Key(kb.Tab)
	}
	b.T.Fatalf("Tab never reaches %s", selector)
}

// ReadAxe returns the source of axe, for Audit.
func ReadAxe(t *testing.T) string {
	t.Helper()
	skipIfShort(t)
	source, err := os.ReadFile(filepath.Join(moduleRoot(t), "node_modules/axe-core/axe.min.js"))
	if err != nil {
		skipOutsideCI(t, "axe is not installed: run npm ci")
	}
	return string(source)
}

// Audit checks the page as it stands, with axe and for anything wider than the screen.
func (b *Tab) Audit(axe, name string) {
	b.T.Helper()
	_, err := chromedp.Run(b.Ctx, chromedp.Evaluate[*runtime.RemoteObject](axe))
	b.Must(err)
	// axe cannot judge contrast over a picture, so the page gets its sky's lightest colour.
	violations := b.Eval(`(async () => {
		document.body.style.background = "#1c2a80";
		const { violations } = await axe.run({ preload: false, rules: { "target-size": { enabled: true } } });
		return violations.flatMap(v => v.nodes.map(n => v.id + " at " + n.target + ": " + n.failureSummary)).join("\n");
	})()`)
	Equal(b.T, name+": axe violations", violations, "")
	Equal(b.T, name+": elements off the screen", b.Eval(`[...document.querySelectorAll("body *")].filter(e => {
		const box = e.getBoundingClientRect();
		return e.checkVisibility() && !e.closest("svg") && (box.left < -1 || box.right > document.documentElement.clientWidth + 1);
	}).map(e => e.tagName + "." + e.className).join()`), "")
}

func skipIfShort(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the browser")
	}
}

func moduleRoot(t *testing.T) string {
	t.Helper()
	root, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(root))
}

// OnEachPage runs a script before each page's own.
func (b *Tab) OnEachPage(script string) {
	b.T.Helper()
	_, err := chromedp.Call(b.Ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	b.Must(err)
}

// Type puts text in place of a field's, by keyboard.
func (b *Tab) Type(selector, text string) {
	b.T.Helper()
	b.Eval(fmt.Sprintf(`(field => { field.closest("details")?.setAttribute("open", ""); field.focus(); field.select() })(document.querySelector(%q))`, selector))
	b.Key(text)
}

// Reload loads the page again, and waits for it.
func (b *Tab) Reload() {
	b.T.Helper()
	b.Do(chromedp.Reload())
	b.WaitFor("main")
}

// WantInView checks that each of some elements is wholly on the screen, with nothing over its middle.
func (b *Tab) WantInView(what string, selectors ...string) {
	b.T.Helper()
	for _, selector := range selectors {
		Equal(b.T, what+": "+selector+" is in view", b.Eval(fmt.Sprintf(`(e => {
			const box = e.getBoundingClientRect();
			const over = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
			return box.top > -1 && box.bottom < innerHeight + 1 && (e.contains(over) || !!over?.contains(e));
		})(document.querySelector(%q))`, selector)), "true")
	}
}
