package webtest

import (
	"fmt"
	"testing"
	"time"
)

// Engine is Firefox or WebKit, driven by WebDriver's commands.
type Engine struct {
	t    *testing.T
	base string
	// call names a command both as Marionette does and by its path in WebDriver.
	call func(marionette, path string, arguments map[string]any) (any, error)
}

// EachEngine runs a test in Firefox and in WebKit, each with a site of its own.
func EachEngine(t *testing.T, test func(*testing.T, *Engine, *Site)) {
	skipIfShort(t)
	for name, start := range map[string]func(*Engine){"Firefox": (*Engine).startFirefox, "WebKit": (*Engine).startWebKit} {
		t.Run(name, func(t *testing.T) {
			s := NewSite(t, Config{})
			e := &Engine{t: t, base: s.URL}
			start(e)
			test(t, e, s)
		})
	}
}

func (e *Engine) must(marionette, path string, arguments map[string]any) any {
	e.t.Helper()
	value, err := e.call(marionette, path, arguments)
	if err != nil {
		e.t.Fatal(marionette, arguments, err)
	}
	return value
}

// Open loads a path.
func (e *Engine) Open(path string) {
	e.t.Helper()
	e.must("Navigate", "url", map[string]any{"url": e.base + path})
}

// Eval returns an expression's value as text.
func (e *Engine) Eval(expression string) string {
	e.t.Helper()
	return fmt.Sprint(e.must("ExecuteScript", "execute/sync", script(expression)))
}

func script(expression string) map[string]any {
	return map[string]any{"script": "return " + expression, "args": []any{}}
}

// WaitFor waits until an element has a size and the page takes presses, and returns its text.
func (e *Engine) WaitFor(selector string) (text string) {
	e.t.Helper()
	Eventually(e.t, selector+" appears", func() bool {
		time.Sleep(20 * time.Millisecond)
		value, _ := e.call("ExecuteScript", "execute/sync", script(fmt.Sprintf(`(found => document.readyState === "complete" &&
			!document.querySelector(".settling, [data-busy]") && found?.getBoundingClientRect().width > 0 && found.textContent.trim())(document.querySelector(%q))`, selector)))
		var found bool
		text, found = value.(string)
		return found
	})
	return text
}

// Tap clicks an element.
func (e *Engine) Tap(selector string) {
	e.t.Helper()
	id := e.find(selector)
	e.must("ElementClick", "element/"+id+"/click", map[string]any{"id": id})
}

// Type adds text to a field.
func (e *Engine) Type(selector, text string) {
	e.t.Helper()
	id := e.find(selector)
	e.must("ElementSendKeys", "element/"+id+"/value", map[string]any{"id": id, "text": text})
}

func (e *Engine) find(selector string) (id string) {
	e.t.Helper()
	e.WaitFor(selector)
	e.Eval(fmt.Sprintf(`document.querySelector(%q).scrollIntoView({ block: "center" })`, selector))
	for _, value := range e.must("FindElement", "element", map[string]any{"using": "css selector", "value": selector}).(map[string]any) {
		id = value.(string)
	}
	return id
}
