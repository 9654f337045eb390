package solo_test

import (
	"strconv"
	"testing"
	"time"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestAJumpOfTheClockCostsNoChoice(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	page := v.Post("/game/new", "")
	s.Jump(30 * time.Second)
	v.Get("/game/timeout?round=1").WantRound("1")
	Equal(t, "buttons after Leave", v.Press(page, "#leave").Page.Find("#stay").Length(), 0)
}

func TestAClockThatIsSetBackDoesNotFreezeTheTimer(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	v.Post("/game/new", "timer=10")
	s.Jump(-time.Minute)
	s.Wait(9 * time.Second)
	v.Get("/game/timeout?round=1").WantRound("1")
	s.Wait(1300 * time.Millisecond)
	v.Get("/game/timeout?round=1").WantRound("2")
}

func TestATimerFromAServerWhoseClockWasAheadStillRunsOut(t *testing.T) {
	ahead, restarted := NewSite(t, Config{}), NewSite(t, Config{})
	ahead.Wait(time.Minute)
	v := ahead.Visit(t)
	v.Post("/game/new", "timer=10")
	restarted.Wait(10 * time.Second)
	v.At(restarted).Get("/game/timeout?round=1").WantRound("2")
}

// A phone that has slept looks the same to a script as one whose clock has jumped ahead.
func TestBrowserAJumpOfThePhonesClockLeavesTheTimerAlone(t *testing.T) {
	for _, jump := range []string{"3600_000", "-3600_000"} {
		s := NewSite(t, Config{})
		b := NewTab(t, s)
		b.Open("/")
		b.Eval(`document.querySelector("[name=timer][value='30']").click()`)
		b.Tap("#play")
		b.WaitFor(".choices:has([name=ms_left])")
		b.Eval(`{ const now = Date.now; Date.now = () => now() + ` + jump + ` }`)
		before := b.Text(".seconds")
		Eventually(t, "the timer ticks", func() bool { return b.Text(".seconds") != before })
		Equal(t, jump+": the seconds are in range", b.Eval(`(left => left > 0 && left < 30)(Number(document.querySelector(".seconds").textContent))`), "true")

		s.Wait(time.Hour)
		b.Tap("#leave")
		b.Tap("#skip")
		b.WaitFor("#headline")
		Contains(t, jump+": the choice", b.Text(".steps li:nth-child(2)"), "You leave")
	}
}

func TestBrowserAReloadNeitherShortensNorRestartsTheTimerOfALateCard(t *testing.T) {
	s := NewSite(t, Config{})
	b := NewTab(t, s)
	secondsLeft := func() int {
		b.WaitFor(`[data-round="1"] .choices:has([name=ms_left])`)
		seconds, err := strconv.Atoi(b.Text(".seconds"))
		b.Must(err)
		return seconds
	}
	b.Open("/healthz")
	b.Eval(`fetch("/game/new", { method: "POST", body: new URLSearchParams("timer=30") }).then(() => 0)`)
	s.Wait(time.Minute)
	b.Open("/game")
	Equal(t, "a card that comes late has its time", secondsLeft() > 20, true)

	b.Eval("sessionStorage.clear()") // as in another tab
	b.OnEachPage(`{ const now = Date.now; Date.now = () => now() + 10_000 }`)
	b.Reload()
	if left := secondsLeft(); left < 5 || left > 20 {
		t.Errorf("%d of 30 seconds are left after 10", left)
	}
}
