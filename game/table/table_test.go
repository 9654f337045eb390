package table

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"testing"
	"time"

	"github.com/archdemon/archdemon/game"
)

func TestLeaversShareThePool(t *testing.T) {
	b := startedBooth(t, Options{Seats: 3}, ann, bob, cat).want("round 1 pool 1: 3 3 3")
	b.press("abc").press("BA").want("round 2 pool 3: 5 5 5")
	b.press("c").want("round 3 pool 2: 6/2 6/2 6")
	b.press("c").press("c").press("c").press("c").press("c").press("c").press("c").press("c").press("c")
	b.want("round 12 pool 12: 6/2 6/2 16 won [0 1]")
}

func TestTheFirstToPressCanTakeAll(t *testing.T) {
	b := startedBooth(t, Options{Seats: 3, FirstTakesAll: true}, ann, bob, cat).press("abc")
	b.press("C").press("AB").want("round 2 pool 0: 5/2 5/2 8/2 won [2]")
}

func TestChoicesAndSeedStaySecret(t *testing.T) {
	start := func() *booth { return startedBooth(t, Options{Seats: 2, HideCoins: true}, ann, bob) }
	stayed, left := start().press("a"), start().press("A")
	if !reflect.DeepEqual(stayed.View(), left.View()) || stayed.Standing(bob) != left.Standing(bob) || len(stayed.pack()) != len(left.pack()) {
		t.Error("staying and leaving look different before the reveal")
	}
	equal(t, "her own choice", left.Standing(ann).Choice, game.Leave)
	equal(t, "her own coins", left.Standing(ann).Coins, 3)
	left.want("round 1 pool 1: 0 0")
	equal(t, "seed and replay", left.View().Game.Seed+left.View().Game.Replay, "")
	left.press("B").want("round 1 pool 1: 3/1 3/1 won [0 1]")
	equal(t, "seed at the end", left.View().Game.Seed, game.Seed{}.String())
}

func TestTheTableRunsItself(t *testing.T) {
	b := newBooth(t, Options{Seats: 2, Timer: 20})
	equal(t, "phase", b.wait(time.Hour).View().Phase, Idle)
	b.do(Intent{Action: Join, Player: ann}).wait(5 * time.Second)
	b.do(Intent{Action: Join, Player: bob}, Intent{Action: Join, Player: cat})
	equal(t, "phase just before 10 s", b.wait(4999*time.Millisecond).View().Phase, Starting)
	b.wait(time.Millisecond).want("round 1 pool 1: 3 3")
	equal(t, "place", b.Standing(cat).Place, 1)

	b.press("A").wait(19 * time.Second).want("round 1 pool 1: 3 3")
	b.wait(time.Second).want("round 2 pool 2: 4/1 5").press("B")
	equal(t, "phase", b.wait(9*time.Second).View().Phase, Showing)
	b.wait(time.Second)
	equal(t, "seats and places in the next game", fmt.Sprint(b.Standing(cat).Seat, b.Standing(ann).Seat, b.Standing(bob).Seat, b.Standing(bob).Place), "0 1 -1 0")
	equal(t, "top ten", b.topTen(), "1 P102 7")
}

func TestAnOutageOrAPauseCostsNoTurn(t *testing.T) {
	b := startedBooth(t, Options{Seats: 2, Timer: 20}, ann, bob)
	b.epoch++
	b.wait(time.Hour).wait(19 * time.Second).want("round 1 pool 1: 3 3")
	b.do(Intent{Action: Pause}).press("ab").wait(time.Hour).want("round 1 pool 1: 3 3")
	b.do(Intent{Action: Resume}).wait(19 * time.Second).want("round 2 pool 3: 5 5")
	b.wait(-time.Hour).wait(20 * time.Second).want("round 3 pool 4: 6 6")
}

func TestTheHostEndsOneRoundAtATime(t *testing.T) {
	b := startedBooth(t, Options{Seats: 2}, ann, bob).wait(time.Hour)
	end := b.choice(EndRound, 0)
	b.do(end, end, Intent{Action: Start}).do(end).want("round 2 pool 3: 5 5")
}

func TestRefusals(t *testing.T) {
	b := startedBooth(t, Options{Seats: 2}, ann, bob)
	late, counted := b.choice(Leave, bob), b.choice(Leave, ann)
	b.do(counted, b.choice(EndRound, 0))
	otherGame := b.choice(Stay, bob)
	otherGame.Game = "ffff"
	locked := *b
	locked.do(Intent{Action: Lock})
	for i := range Player(MaxQueue) {
		b.do(Intent{Action: Join, Player: 200 + i})
	}
	for _, c := range []struct {
		at     *booth
		intent Intent
		want   error
	}{
		{b, late, ErrTooLate}, {b, otherGame, ErrTooLate}, {b, counted, nil},
		{b, b.choice(Stay, ann), ErrNotIn}, {b, b.choice(Leave, 200), ErrNotIn}, {b, b.choice(Leave, rival), ErrNotIn},
		{b, Intent{Action: Join, Player: cat}, ErrQueueFull}, {&locked, Intent{Action: Join, Player: cat}, ErrLocked},
	} {
		if pending, err := c.at.Pending(c.intent); pending || !errors.Is(err, c.want) || c.at.Step([]Intent{c.intent}, b.world()) != c.at.Table {
			t.Errorf("%+v: pending %v, %v; want %v and no change", c.intent, pending, err, c.want)
		}
	}
}

func TestResetEmptiesTheTableAndChangesNoSwitch(t *testing.T) {
	options := Options{Seats: 5, Timer: 30}
	b := startedBooth(t, Options{Seats: 2}, ann, bob, cat, dan).press("AB").do(Intent{Action: Remove, Player: dan}, Intent{Action: Pause}, Intent{Action: Lock})
	view := b.do(Intent{Action: Configure, Options: options}, Intent{Action: Configure}, Intent{Action: Reset}).View()
	if view.Game != nil || len(view.Queue)+len(view.Top) > 0 || view.Options != options || view.Phase != Idle || !view.Paused || !view.Locked {
		t.Errorf("after a reset: %+v", view)
	}
	equal(t, "what a queued phone is told", b.Standing(cat).Lost, ErrReset)
	equal(t, "what a removed phone is told", b.Standing(dan).Lost, ErrRemoved)
	equal(t, "wins that had yet to be collected", len(b.Wins(ann)), 1)
}

func TestAPauseKeepsTheTimeThatWasLeft(t *testing.T) {
	b := startedBooth(t, Options{Seats: 2, Timer: 20}, ann, bob).wait(15 * time.Second).do(Intent{Action: Pause})
	b.epoch++
	b.wait(time.Hour).press("a").do(Intent{Action: Resume})
	equal(t, "time left", b.View().Deadline.Sub(b.now), 5*time.Second)

	b.do(Intent{Action: Pause}).do(b.choice(EndRound, 0)).do(Intent{Action: Start})
	equal(t, "time for a card that came during the pause", b.View().Deadline.Sub(b.now), 20*time.Second)
}

func TestRecoverDealsAfresh(t *testing.T) {
	b := startedBooth(t, DefaultOptions(), ann, bob).press("ab").press("A")
	next := b.Recover(90, b.world())
	view := next.View()
	if view.Step != 91 || view.Game.Round() != 1 || view.Game.Commitment == b.View().Game.Commitment || len(view.Game.Seats) != 4 || next.Standing(bob).Seat != 1 || next.Standing(ann).Chosen {
		t.Errorf("recovered as %+v, %+v", view, view.Game)
	}
}

func TestMostStepsConcernOnePhone(t *testing.T) {
	b := startedBooth(t, Options{Seats: 2}, ann, bob, cat, dan)
	for _, c := range []struct {
		intent Intent
		want   string
	}{
		{b.choice(Leave, ann), "false [101]"},
		{Intent{Action: Quit, Player: cat}, "false [104 103]"},
		{b.choice(Stay, bob), "true []"},
	} {
		before := b.Table
		equal(t, fmt.Sprint(c.intent), fmt.Sprint(b.do(c.intent).Changes(&before)), c.want)
	}
}

// A lone rival leaves after a first card worth c coins with chance 10c / (41 + 10c), even
// if the person beside her takes the pool in that same round.
func TestRivalsJudgeByThePoolBeforeTheReveal(t *testing.T) {
	const games = 20000
	left := 0.0
	for i := range games {
		m := deal(game.Seed{byte(i), byte(i >> 8)}, []person{{player: ann, name: "Ann"}}, 2, true, 0)
		m.choose(0, game.Leave)
		if m.reveal(); !m.position.IsIn(1) {
			left++
		}
	}
	want := 6.0/16*10/51 + 6.0/16*20/61
	if got := left / games; math.Abs(got-want) > 4*math.Sqrt(want*(1-want)/games) {
		t.Errorf("she left in %.4f of games, want %.4f", got, want)
	}
}

func TestDemoIsAWholeGame(t *testing.T) {
	moments := Demo(game.Seed{})
	replayed, err := ParseReplay(moments[len(moments)-1].Replay)
	if err != nil || !reflect.DeepEqual(replayed, moments) {
		t.Errorf("%v: the demo differs from its replay", err)
	}
}
