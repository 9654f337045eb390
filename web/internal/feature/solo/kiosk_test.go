package solo_test

import (
	"net/http"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func newKioskSite(t *testing.T) *Site {
	t.Helper()
	return NewSite(t, Config{Data: ListFiles(map[string]string{"event/event.txt": "name: Moth\nlink: https://example.com"})})
}

// wantNoWayOut checks that each link and form of a page leads back to the kiosk.
func wantNoWayOut(r Reply) Reply {
	r.T.Helper()
	for _, way := range r.Page.Find("a:not(.skip), form, [formaction], [data-copy], [data-copy-link], link[rel=manifest]").EachIter() {
		to := way.AttrOr("href", way.AttrOr("action", ""))
		if path, query, _ := strings.Cut(to, "?"); !strings.HasPrefix(path, "/game") || !strings.Contains(query, "kiosk=1") || strings.Contains(path, "/replay") {
			r.T.Errorf("%s leads away by %q to %q", r.URL, way.Text(), to)
		}
	}
	return r
}

func TestNothingLeadsOutOfAKiosk(t *testing.T) {
	v := newKioskSite(t).Visit(t)
	attract := wantNoWayOut(v.Get("/game?kiosk=1"))
	attract.Find(".attract .take-home .qr")
	page := wantNoWayOut(v.Press(attract, "#play"))
	wantNoWayOut(v.Press(attract, "#play")).Find("#continue")
	wantNoWayOut(v.Get(page.Attr("a.language", "href"))).Find("#stay")
	page = wantNoWayOut(v.Press(page, "#leave"))
	page.Find(".take-home .qr")
	page = wantNoWayOut(v.Press(page, "#offer-match"))
	for range 2 {
		page = wantNoWayOut(v.Press(wantNoWayOut(v.Press(page, "#leave")), "#next"))
	}
	wantNoWayOut(v.Press(page, "#leave", "X-Fragment", "true")).Find("#again")
	wantNoWayOut(v.Post("/game/new?kiosk=1", "rivals=99").WantStatus(http.StatusBadRequest))
	wantNoWayOut(v.Post("/game/move?kiosk=1", "").WantStatus(http.StatusBadRequest))
	v.Get("/game?kiosk=maybe").WantStatus(http.StatusBadRequest)
}

func TestAnIdleKioskForgetsItsVisitorAndNobodyElse(t *testing.T) {
	v := newKioskSite(t).Visit(t)
	play := func(from Reply, button string) Reply { return v.Press(v.Press(from, button), "#leave") }
	own := play(v.Get("/"), "#play").Text(".tally")
	first := play(v.Get("/game?kiosk=1"), "#play")
	Contains(t, "the first game", first.Text(".tally"), "of 1")
	second := play(first, "#again")
	Contains(t, "the second game", second.Text(".tally"), "of 2")

	idle := second.Attr("#idle", "data-url")
	Contains(t, "without scripts", second.Body, `content="30; url=`+idle+`"`)
	v.Send(http.MethodHead, idle, nil)
	v.Get("/game?kiosk=1").Find(".tally")
	attract := v.Get(idle)
	Equal(t, "the address", attract.URL.RequestURI(), "/game?kiosk=1")
	Equal(t, "the attract screen waits", attract.Page.Find("#idle").Length(), 0)
	Contains(t, "the next visitor", play(attract, "#play").Text(".tally"), "of 1")
	v.Get("/game").WantText(".tally", own).Find("a.brand")
}

func TestAKioskInABrowser(t *testing.T) {
	axe, s := ReadAxe(t), newKioskSite(t)
	b := NewTab(t, s)
	b.ReduceMotion()
	// The test says when the kiosk's 20 quiet seconds, and then its 10 of warning, have passed.
	b.OnEachPage(`{
		const [wait, cancel] = [setTimeout, clearTimeout];
		window.setTimeout = (task, ms) => ms === 10000 || ms === 20000 ? (window.idle = { task, ms }, -1) : wait(task, ms);
		window.clearTimeout = (id) => id === -1 ? (window.idle = null) : cancel(id);
	}`)
	pass := func() string { return b.Eval(`(({ task, ms }) => (task(), ms))(idle)`) }
	b.Open("/game?kiosk=1")
	b.Audit(axe, "the attract screen")
	b.Tap(".fan")
	b.Tap("#stay")
	b.WaitForRound(2)
	Equal(t, "quiet time", pass(), "20000")
	Contains(t, "the warning", b.Text("#idle"), "Still playing?")
	b.Audit(axe, "the warning")
	b.Tap("#leave")
	b.WaitFor(".tally")
	Equal(t, "the warning after a touch", b.Text("#idle"), "")
	b.Reload()
	b.WaitFor(".take-home .qr")
	Equal(t, "the address", b.Eval("location.search"), "?kiosk=1")
	Equal(t, "idle time", pass()+" "+pass(), "20000 10000")
	b.WaitFor(".attract")
}
