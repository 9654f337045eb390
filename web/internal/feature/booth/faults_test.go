package booth_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestBoothSurvivesADroppedReply(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "seats=2")
	phones := host.seatPhones(s, 2)
	ann, bob := phones[0].choose("leave"), phones[1].choose("stay")
	host.ask("control", "action=lock")

	stored := host.cookie("table")
	lost := host.ask("step", "tab=a")
	host.read(lost).wantGame("round 2 pool 2: 4/1 5").setCookie("table", stored)
	ann.poll("").wantGame("round 1 pool 1: 3 3")

	Equal(t, "the reply when asked again", host.ask("step", "tab=a").Body, lost.Body)
	Contains(t, "the host's control", lost.Body, `"locked":true`)
	bob.poll("").wantGame("round 1 pool 1: 3 3")
	host.step()
	bob.poll("").wantGame("round 2 pool 2: 4/1 5")
}

func TestBoothSurvivesAReplyLostWithItsServer(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "seats=2")
	phones := host.seatPhones(s, 2)
	ann, bob := phones[0].choose("leave"), phones[1].choose("stay")
	stored := host.cookie("table")
	host.step().setCookie("table", stored)

	restarted := newBoothSite(t, Config{})
	restarted.Wait(time.Hour)
	moveBooth(restarted, host, ann, bob)
	host.settle().wantGame("round 1 pool 1: 3 3")
	ann.choose("leave")
	bob.choose("stay")
	host.settle()
	ann.poll("").wantGame("round 2 pool 2: 4/1 5")
}

func TestBoothCannotBeForkedByTwoTabs(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "seats=2")
	phones := host.seatPhones(s, 2)
	for round := 2; round <= 6; round++ {
		for _, phone := range phones {
			phone.choose("stay")
		}
		var first, second Reply
		var stepping sync.WaitGroup
		stepping.Go(func() { first = host.ask("step", "tab=a") })
		stepping.Go(func() { second = host.ask("step", "tab=b") })
		stepping.Wait()
		first.WantStatus(http.StatusOK)
		Equal(t, "reason and cookie", fmt.Sprint(second.WantStatus(http.StatusConflict).JSON()["reason"], second.Header.Get("Set-Cookie")), "other_tab")
		host.step()
		for _, phone := range phones {
			Equal(t, "round", phone.poll("").view.Game.Round, round)
		}
	}
	host.read(host.ask("step", "tab=b&take_over=true")).wantGame("round 6 pool 7: 9 9")
	host.ask("step", "tab=a").WantStatus(http.StatusConflict)
}

func TestBoothDealsAfreshFromAnOlderCookie(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "")
	ann := host.seatPhones(s, 1)[0]
	old := host.cookie("table")
	for range 3 {
		host.control("action=end_round")
	}
	Equal(t, "round", ann.poll("").view.Game.Round, 4)

	host.setCookie("table", old)
	Equal(t, "reason", host.ask("step", "tab=a").WantStatus(http.StatusConflict).JSON()["reason"], any("old_state"))
	host.ask("step", "tab=a&take_over=true").WantStatus(http.StatusOK)
	Equal(t, "game before the screen has stored the new one", ann.poll("").view.Game.Commitment, ZeroCommitment)
	host.step()
	fresh := ann.poll("").view
	if fresh.Game.Commitment == ZeroCommitment || fresh.Game.Round != 1 || orNull(fresh.Seat) != "0" {
		t.Errorf("after taking over: %+v, %+v", fresh, fresh.Game)
	}
}

func TestBoothMovesToAnotherRelayAndBack(t *testing.T) {
	first, second := newBoothSite(t, Config{}), newBoothSite(t, Config{})
	host := openBooth(t, first, "seats=2")
	phones := host.seatPhones(first, 3)
	ann, bob, cat := phones[0], phones[1], phones[2]
	ann.choose("leave") // this one is left behind in the first inbox

	moveBooth(second, ann, bob, cat)
	Equal(t, "notice before the screen has moved", bob.poll("").view.Notice, "no_table")
	moveBooth(second, host)
	host.settle()
	for range 2 {
		ann.poll("").choose("stay")
		bob.poll("").choose("stay")
		host.settle()
	}
	ann.poll("").wantGame("round 3 pool 4: 6 6")

	moveBooth(first, ann, bob, cat)
	Equal(t, "notice from a relay that is behind", ann.poll("").view.Notice, "no_table")
	first.Wait(time.Minute)
	moveBooth(first, host)
	host.settle()
	ann.poll("").wantGame("round 3 pool 4: 6 6").choose("leave")
	bob.poll("").choose("stay")
	host.settle()
	Equal(t, "place", orNull(cat.poll("").wantGame("round 4 pool 1: 10/3 7").view.QueuePlace), "1")
}
