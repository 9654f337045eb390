package solo_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/game"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestAWholeGame(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Press(v.Get("/"), "#play").WantRound("1")
	Equal(t, "path", page.URL.Path, "/game")
	page.WantText(".seats b", "You | Juno | Zia | Kit").WantText("#leave", "Leave with 3 + 1")
	page.WantText(".commitment code", ZeroCommitment).WantText(".risk b", "0%")

	page = v.StayUntil(page, 3).WantText("#news b", "Kit leaves with 8 coins.").WantText("#news q", "Pool? What pool?")
	page.WantText("#leave-hint", "7 loses to Kit’s 8")
	Equal(t, "moods", page.Attr(".seats li", "data-mood"), "in in in safe")

	page = v.StayUntil(page, 5).WantText(".risk b", "27%").WantText(".remaining b", "3 | 5 | 3")
	Equal(t, "cards", page.Attr(".drawn li", "data-card"), "three four three three archdemon")
	page.WantText("#leave-hint", "8 ties with Kit’s 8")

	page = v.StayUntil(page, 9).WantText("#leave", "Leave with 13 + 4").WantText("#leave-hint", "17 beats Juno’s 12")
	page = v.Press(page, "#leave").WantText("#headline", "You win!").WantText(".seats .coins", "17 | 12 | 7 | 8")
	page.WantText(".tally", "Games won: 1 of 1").WantText(".after code", ZeroSeed)

	page = v.Press(page, "#again").WantRound("1")
	v.StayUntil(page, 14).WantText(".tally", "Games won: 1 of 2")
}

func TestTheResultSaysWhoWonAndWhy(t *testing.T) {
	for _, c := range []struct {
		seed               byte
		rivals, leaveAfter int
		headline, reason   string
	}{
		{0, 3, 3, "Juno wins", "Left after card 6 with 12 coins, the most of anyone who got out. Your 7 fell 5 short."},
		{0, 3, 14, "Juno wins", "Left after card 6 with 12 coins, the most of anyone who got out. Card 12 caught you holding 16."},
		{2, 3, 2, "You win!", "Left after card 2 with 5 coins, the most of anyone who got out."},
		{4, 3, 2, "Fern and you share the win", "Each left with 6 coins, the most of anyone who got out."},
		{6, 3, 2, "You win!", "The only one to get out, with 6 coins after card 2."},
	} {
		s := NewSite(t, Config{})
		s.Dealt.Store(int32(c.seed))
		v := s.Visit(t)
		page := v.StayUntil(v.Post("/game/new", fmt.Sprint("rivals=", c.rivals)), c.leaveAfter)
		if c.leaveAfter < 14 {
			page = v.Press(page, "#leave")
		}
		page.WantText("#headline", c.headline).WantText(".verdict [data-say]", c.reason)
	}
}

func TestNobodyWinsIfNobodyLeft(t *testing.T) {
	s := NewSite(t, Config{})
	page := s.Visit(t).Get("/game/replay/1-1-ss-000102030405060708090a0b0c0d0e0f")
	page.WantText("#headline", "Nobody wins").WantText(".seats small", "Caught | Caught")
	page.WantText(".verdict [data-say]", "The second archdemon was card 3, and nobody had left.")
}

func TestOptionsShapeTheGameAndCarryOver(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Post("/game/new", "rivals=7&timer=30&coins=hidden&style=classic&coach=false")
	for range 2 {
		Equal(t, "hidden seats", strings.Count(page.Text(".seats .coins"), "?"), 7)
		page.WantText(".seconds .unseen", "30")
		page = v.Press(v.Press(page, "#leave"), "#again")
	}
	untimed := v.Post("/game/new", "timer=0")
	Equal(t, "clocks in an untimed game", strings.Count(untimed.Body, "countdown\"")+strings.Count(untimed.Body, "refresh"), 0)
}

func TestPagesKeepSecretsUntilTheEnd(t *testing.T) {
	s := NewSite(t, Config{})
	s.Router.NewSeed = func() game.Seed { return game.Seed{} }
	for _, headers := range [][]string{nil, {"X-Fragment", "true"}} {
		v := s.Visit(t)
		page := v.Post("/game/new", "coins=hidden", headers...)
		for round := 2; round <= 12; round++ {
			if strings.Contains(page.Body, ZeroSeed) || strings.Contains(page.Body, "data-step") {
				t.Fatalf("round %d shows the outcome", round-1)
			}
			page.WantText(".seats li:not(:first-child) .coins", "? | ? | ?")
			Contains(t, "hint", page.Text("#leave-hint"), "Bank ")
			if round == 4 {
				page.WantText("#news b", "Kit leaves with the pool.")
			}
			page = v.StayUntil(page, round, headers...)
		}
		page.WantText(".seats .coins", "16 | 12 | 7 | 8")
	}
}

func TestDoubleTapBackAndReloadChangeNothing(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	first := v.Post("/game/new", "")
	second := v.Press(first, "#stay").WantRound("2")
	cookie := v.GameCookie()
	for name, repeat := range map[string]func() Reply{
		"double tap":       func() Reply { return v.Press(first, "#stay") },
		"Back, then Leave": func() Reply { return v.Press(first, "#leave") },
		"reload":           func() Reply { return v.Get("/game") },
		"a later round":    func() Reply { return v.Post("/game/move", "round=3&choice=leave") },
		"another game":     func() Reply { return v.Post("/game/move", "round=2&choice=leave&game=abcdef") },
	} {
		page := repeat()
		Equal(t, name+": says that it did not count", page.Page.Find("#missed").Remove().Length() == 1, name != "reload")
		Equal(t, name+": page", page.Text("main"), second.Text("main"))
		Equal(t, name+": cookie", v.GameCookie(), cookie)
	}

	v.Post("/game/new", "").WantRound("1")
	v.Press(first, "#stay").WantRound("1")

	result := v.Post("/game/move", "round=1&choice=leave")
	Equal(t, "leaving twice", v.Post("/game/move", "round=1&choice=leave").Text(".tally"), result.Text(".tally"))
}

func TestTwoTapsInFlightAgree(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Post("/game/new", "")
	before := v.GameCookie()
	once := v.Press(page, "#stay")
	v.SetGameCookie(before)
	Equal(t, "page", v.Press(page, "#stay").Body, once.Body)
}

func TestALateMoveIsAStay(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	page := v.Post("/game/new", "")
	s.Wait(time.Hour)
	v.Get("/game").WantRound("1").WantText(".seconds .unseen", "0")

	page = v.Press(page, "#leave").WantRound("2").WantText(".late", "Time ran out, so you stayed.")
	page.WantText(".seconds .unseen", "10")

	s.Wait(11500 * time.Millisecond)
	page = v.Press(page, "#leave").WantText(".seats li:first-child .coins", "8")
	Equal(t, "late notices within the grace", page.Page.Find(".late").Length(), 0)
}

func TestTheRefreshStaysOnlyWhenOverdue(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	timeout := "/game/timeout?round=1&game=" + ZeroCommitment[:12]
	Contains(t, "refresh", v.Post("/game/new", "").Text("noscript"), `content="10; url=`+strings.ReplaceAll(timeout, "&", "&amp;"))

	s.Wait(6500 * time.Millisecond)
	Contains(t, "refresh", v.Get(timeout).WantRound("1").Text("noscript"), `content="4; `)

	s.Wait(4 * time.Second)
	v.Send(http.MethodHead, timeout, nil)
	v.Get("/game/timeout?round=1&game=abcdef").WantRound("1")
	v.Get("/game/timeout?round=2").WantRound("1")
	v.Get(timeout).WantRound("2").WantText(".late", "Time ran out, so you stayed.")

	s.Wait(time.Minute)
	v.Get(timeout).WantRound("2")
}

func TestAFragmentIsJustTheTable(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	fragment := v.Press(v.Post("/game/new", ""), "#stay", "X-Fragment", "true").WantRound("2")
	Equal(t, "answered at", fragment.URL.Path, "/game/move")
	Equal(t, "starts with the table", strings.HasPrefix(fragment.Body, `<div id="game"`), true)

	result := v.Press(fragment, "#leave", "X-Fragment", "true")
	Equal(t, "play-out starts at", result.Attr(".playout", "data-from"), "2")
	Equal(t, "that step", result.Attr(".steps li:nth-child(3)", "data-step"), "2 0 0 0 5 5 4 8 5 5 5")
	Equal(t, "play-outs after a reload", v.Get("/game").Page.Find(".playout").Length(), 0)
}

func TestFragmentsFitIn8KB(t *testing.T) {
	s := NewSite(t, Config{BaseURL: "http://example.com/games/archdemon"})
	for _, language := range []string{"en", "zh"} {
		largest := 0
		// A game of 14 cards in which seven of eight seats leave. None is longer.
		s.Router.NewSeed = func() game.Seed { return game.Seed{44, 5} }
		v, headers := s.Visit(t), []string{"X-Fragment", "true", "Accept-Language", language}
		page := v.Post("/games/archdemon/game/new", "rivals=7&coins=hidden&coach=true", headers...)
		for round := 2; round <= 13; round++ {
			page = v.StayUntil(page, round, headers...)
			largest = max(largest, len(page.Body))
		}
		// The review makes a long result big enough to be compressed, so that is measured as sent.
		before := v.Client.Jar.Cookies(page.URL)[0].Value
		sent := len(v.Press(page, "#leave", append(headers, "Accept-Encoding", "gzip")...).Body)
		v.Client.Jar.SetCookies(page.URL, []*http.Cookie{{Name: "game", Value: before, Path: "/games/archdemon/game"}})
		page = v.Press(page, "#leave", headers...)
		Equal(t, "steps", page.Find(".steps li").Length(), 21)
		t.Logf("%s: largest round %d bytes, result %d bytes, sent as %d", language, largest, len(page.Body), sent)
		if largest = max(largest, sent); largest > 8000 {
			t.Errorf("%s: a fragment has %d bytes", language, largest)
		}
	}
}
