package web_test

import (
	"context"
	"net/http"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestBrowserFirefoxAndWebKit(t *testing.T) {
	EachEngine(t, func(t *testing.T, e *Engine, s *Site) {
		e.Open("/")
		e.Tap("#play")
		e.Tap("#stay")
		e.Tap(`[data-round="2"] #leave`)
		e.Tap("#skip")
		Equal(t, "the game", e.WaitFor("#headline"), "Kit wins")
		e.WaitFor(".podium .face")

		e.Open("/dice")
		e.Type("#expr", "2d1+3")
		e.Tap("#roll")
		Equal(t, "dice", e.WaitFor(".total"), "5")
		e.WaitFor(`.plot[data-mode="exactly"]`)

		e.Open("/names")
		e.Tap("#own summary")
		e.Type("#given", "Ada")
		e.Open("/scenario")
		locked := e.WaitFor(".telling span")
		e.Tap("#lock0")
		e.Tap("#roll")
		Equal(t, "scenario", e.WaitFor(".telling [data-locked]"), locked)
		e.Open("/names")
		e.Tap("#own-draw")
		Equal(t, "names, from a draft", e.WaitFor("#own .batch b"), "Ada")

		e.Open("/deck")
		for _, step := range [][2]string{{"#deck-deal", "42"}, {"#deck-draw", "41"}, {"#deck-undo", "42"}} {
			e.Tap(step[0])
			Equal(t, step[0], e.WaitFor("#deck-left"), step[1])
		}

		e.Open("/story/edit")
		e.Eval(`document.querySelector("#script").value = "CHOICE: a -> a\nCHOICE: b -> b\nLABEL: a\nMB: first\nLABEL: b\nMB: second"`)
		e.Tap("#play")
		e.Tap(`.menu [value="2"]`)
		Equal(t, "story", e.WaitFor("#message"), "second")

		e.Open("/character?name=Tim&seed=a")
		e.Type("#name", "my")
		e.Tap("#do-identity")
		Contains(t, "character", e.WaitFor("h1"), "my")

		playAtABooth(t, e, s)
	})
}

// playAtABooth shows the big screen, with a player at its keyboard, and then a phone whose screen is the test.
func playAtABooth(t *testing.T, e *Engine, s *Site) {
	e.Open("/table")
	e.Tap("#open")
	e.Type("#show-controls", "q")
	e.WaitFor(`.lobby [data-keys="1"]`)
	e.Tap("#show-controls")
	e.Tap("#advance")
	e.WaitFor(`.board [data-keys="1"] .face`)
	Eventually(t, "the keyboard's player leaves", func() bool {
		e.Type("#show-controls", "w")
		return e.Eval(`!!document.querySelector('.board [data-keys="1"]:not([data-mood="in"])')`) == "true"
	})

	host := s.Visit(t)
	table := host.Post("/table/new", "seats=2&timer=0").URL.Path
	screen := make(chan struct{})
	running, stop := context.WithCancel(t.Context())
	go func() {
		defer close(screen)
		for running.Err() == nil {
			request, _ := http.NewRequestWithContext(running, http.MethodPost, s.URL+table+"/step", strings.NewReader("tab=a"))
			if answer, err := host.Client.Do(request); err == nil {
				_ = answer.Body.Close()
			}
		}
	}()
	defer func() { stop(); <-screen }()
	e.Open(table + "/join")
	e.Tap("#phone:not([data-settling]) #join")
	e.WaitFor("#place")
	host.Post(table+"/control", "action=start")
	e.Tap("#phone:not([data-settling]) #leave")
	e.WaitFor(`.you:not([data-mood="in"])`)
}
