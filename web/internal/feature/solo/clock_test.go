package solo_test

import (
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
