package web_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/internal/textlink"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// A scene is a page in some state. Each step is a path to post, or with "GET " in front to fetch.
type scene struct {
	name, path string
	steps      []string
	typed      map[string]string // by selector
}

// scenes also has the first page of any feature that it does not name, so that a new one is covered.
func scenes(t *testing.T) []scene {
	const game, leave, next = "/game/new?timer=0", "/game/move?round=1&choice=leave&hand=", "/game/next?hand="
	all := []scene{
		{name: "home", path: "/"},
		{name: "rules", path: "/game/rules"},
		{name: "start", path: "/game"},
		{name: "round", path: "/game", steps: []string{game}},
		{name: "result", path: "/game", steps: []string{game, "/game/move?round=1&choice=leave"}},
		{name: "match", path: "/game", steps: []string{game + "&hands=3"}},
		{name: "standings", path: "/game", steps: []string{game + "&hands=3", leave + "1"}},
		{name: "finale", path: "/game", steps: []string{game + "&hands=3", leave + "1", next + "1", leave + "2", next + "2", leave + "3"}},
		{name: "daily", path: "/game/daily"},
		{name: "challenge", path: "/game/challenge/3-3-l-l-l-" + ZeroSeed},
		{name: "continue", path: "/game/continue", steps: []string{game}},
		{name: "check", path: "/game/check"},
		{name: "attract", path: "/game?kiosk=1"},
		{name: "table", path: "/table", typed: map[string]string{"#code": "x"}},
		{name: "report", path: "/table/report"},
		{name: "dice", path: "/dice?expr=2d6&seed=a"},
		{name: "names", path: "/names", typed: map[string]string{"#given": "Ada"}},
		{name: "scenario", path: "/scenario", typed: map[string]string{"#table": "Fog"}},
		{name: "lists", path: "/lists", typed: map[string]string{"#text": "Fog"}},
		{name: "deck", path: "/deck", steps: []string{"/deck/deal", "/deck/discard?from=2"}, typed: map[string]string{"#list": "Fog"}},
		{name: "stories", path: "/story"},
		{name: "message", path: "/story/gate"},
		{name: "menu", path: "/story/gate", steps: []string{"GET /story/gate", "/story/gate?turn=0"}},
		{name: "linked", path: "/story?text=" + textlink.Pack("MB: a\nMB: b\nMB: c")},
		{name: "editor", path: "/story/edit"},
		{name: "characters", path: "/character", typed: map[string]string{"#code": "x"}},
		{name: "sheet", path: "/character?seed=a", typed: map[string]string{"#coins": "1", "#code": "x"}},
	}
	for _, entry := range NewSite(t, Config{}).Router.Site.Entries {
		if !slices.ContainsFunc(all, func(c scene) bool { return strings.HasPrefix(c.path, entry.Path) }) {
			all = append(all, scene{name: entry.Feature, path: entry.Path})
		}
	}
	return all
}

func newSceneSite(t *testing.T) *Site {
	t.Helper()
	s := NewSite(t, Config{Data: ListFiles(map[string]string{"stories/gate.txt": "MB: a\nCHOICE: b -> c\nLABEL: c\nMB: d\nMB: e"})})
	s.Router.NewSeed = func() game.Seed { return game.Seed{} }
	return s
}

// enter sets the scene in a browser that remembers nothing.
func (c scene) enter(b *Tab) {
	b.T.Helper()
	b.Open("/healthz")
	_, err := chromedp.Call(b.Ctx, network.ClearBrowserCookies, struct{}{})
	b.Must(err)
	b.Eval("localStorage.clear(); sessionStorage.clear()")
	for _, step := range c.steps {
		b.Eval(fmt.Sprintf(`(([path, form]) => path.startsWith("GET ") ? fetch(path.slice(4)) : fetch(path, { method: "POST", body: new URLSearchParams(form) }))(%q.split("?")).then(() => 0)`, step))
	}
	b.Open(c.path)
	b.Eval(`document.querySelectorAll("details").forEach(d => d.open = true)`)
}

// The test decides when a moment of settling ends, so that a slow machine cannot stretch a double tap. Long waits are cut short.
const steerTimers = `{
	const wait = setTimeout;
	window.held = [];
	window.setTimeout = (task, ms) => {
		if (ms === 350 && sessionStorage.hold) return -held.push(task);
		return wait(task, ms >= 1000 && (ms < 4000 || sessionStorage.hurry) ? ms / 10 : ms);
	};
}`

// findActions gives one button for each thing that a form can do.
const findActions = `[...new Map([...document.querySelectorAll("button:enabled")]
	.filter(b => b.form && b.type === "submit" && b.checkVisibility() && !b.matches(".unseen, [data-download]"))
	.map(b => [[[...document.forms].indexOf(b.form), b.getAttribute("formaction"), b.name, b.name ? "" : b.id, /do|choice|cards/.test(b.name) ? b.value.split(":")[0] : ""].join(), b])).values()]`

func TestBrowserEveryPressCountsOnce(t *testing.T) {
	for _, c := range scenes(t) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			line := NewNetwork(t, newSceneSite(t))
			b := NewTabAt(t, line.URL)
			b.ReduceMotion()
			b.OnEachPage(steerTimers)
			c.enter(b)
			actions, _ := strconv.Atoi(b.Eval(findActions + ".length"))
			for action := range actions {
				p := presser{b: b, line: line, scene: c, action: action}
				once, requests := p.press(p.tap, 1)
				if requests == 0 {
					Equal(t, p.name+" sends nothing, as only a die's button may", b.Eval(findActions+fmt.Sprintf("[%d].name", action)), "add")
					continue
				}
				for how, press := range map[string]func(){"two taps": p.tap, "two keys": p.key} {
					got, sent := p.press(press, 2)
					Equal(t, p.name+", "+how, got, once)
					Equal(t, p.name+", "+how+": requests", sent, requests)
				}
				got, sent := p.press(p.tap, 1, Stall, LostReply, Offline, NoGateway, CutReply)
				Equal(t, p.name+", on a poor network", got, once)
				Equal(t, p.name+", on a poor network: it met every fault", sent > 5, true)
			}
		})
	}
}

type presser struct {
	b      *Tab
	line   *Network
	scene  scene
	action int
	name   string
	x, y   float64
}

func (p *presser) tap() { p.b.Do(chromedp.MouseClickXY(p.x, p.y)) }
func (p *presser) key() { p.b.Key(kb.Enter) }

// press plays the action from a fresh scene, and returns the page that it leaves.
func (p *presser) press(press func(), times int, faults ...Fault) (page string, requests int) {
	b := p.b
	p.scene.enter(b)
	for selector, text := range p.scene.typed {
		b.Type(selector, text)
	}
	_, err := fmt.Sscan(b.Eval(fmt.Sprintf(`(button => {
		Object.assign(sessionStorage, { hold: %q, hurry: %q });
		button.focus();
		button.scrollIntoView({ block: "center" });
		const box = button.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2, button.id || button.name || "submit"].join(" ");
	})(%s[%d])`, strings.Repeat("y", times-1), strings.Repeat("y", len(faults)), findActions, p.action)), &p.x, &p.y, &p.name)
	b.Must(err)
	p.line.Spoil(faults...)
	press()
	for range times - 1 {
		// The second half comes while the first is on its way, or just as its answer is shown.
		p.await(`(document.querySelector("[data-sending]")?.click(), true)`) // Eval would fail if the answer is a new page
		p.await(`!document.querySelector("[data-sending]")`)
		press()
	}
	p.await(`(sessionStorage.hold = "", held.splice(0).forEach(task => task()), !document.querySelector("[data-sending], [data-busy], .game.playing, .settling"))`)
	return regexp.MustCompile(`\b[0-9A-Z]{7}\b`).ReplaceAllString(b.Eval(`(page => {
		page.querySelectorAll(".countdown, noscript").forEach(part => part.remove());
		return location.pathname + (["arena", "phone"].includes(page.id) ? "" : page.textContent);
	})(document.querySelector("main").cloneNode(true))`), "CODE"), p.line.Count()
}

func (p *presser) await(condition string) {
	Eventually(p.b.T, p.name+" was answered", func() bool {
		met, err := chromedp.Run(p.b.Ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && `+condition))
		return err == nil && met
	})
}
