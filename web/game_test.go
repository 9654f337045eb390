package web

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/game"
)

func TestAWholeGame(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.press(v.get("/"), "#play").wantRound("1")
	equal(t, "path", page.url.Path, "/game")
	page.wantText(".seats b", "You | Juno | Zia | Kit").wantText("#leave", "Leave with 3 + 1")
	page.wantText(".commitment code", zeroCommitment).wantText(".risk b", "0%")

	page = v.stayUntil(page, 3).wantText("#news b", "Kit leaves with 8 coins.").wantText("#news q", "Pool? What pool?")
	page.wantText("#leave-hint", "7 loses to Kit’s 8")
	equal(t, "moods", page.attr(".seats li", "data-mood"), "in in in safe")

	page = v.stayUntil(page, 5).wantText(".risk b", "27%").wantText(".remaining b", "3 | 5 | 3")
	equal(t, "cards", page.attr(".drawn li", "data-card"), "three four three three archdemon")
	page.wantText("#leave-hint", "8 ties with Kit’s 8")

	page = v.stayUntil(page, 9).wantText("#leave", "Leave with 13 + 4").wantText("#leave-hint", "17 beats Juno’s 12")
	page = v.press(page, "#leave").wantText("#headline", "You win!").wantText(".seats .coins", "17 | 12 | 7 | 8")
	page.wantText(".tally", "Games won: 1 of 1").wantText(".after code", zeroSeed)

	page = v.press(page, "#again").wantRound("1")
	v.stayUntil(page, 14).wantText(".tally", "Games won: 1 of 2")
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
		s := newSite(t, Config{})
		s.dealt.Store(int32(c.seed))
		v := s.visit(t)
		page := v.stayUntil(v.post("/game/new", fmt.Sprint("rivals=", c.rivals)), c.leaveAfter)
		if c.leaveAfter < 14 {
			page = v.press(page, "#leave")
		}
		page.wantText("#headline", c.headline).wantText(".verdict [data-say]", c.reason)
	}
}

func TestNobodyWinsIfNobodyLeft(t *testing.T) {
	s := newSite(t, Config{})
	page := s.visit(t).get("/game/replay/1-1-ss-000102030405060708090a0b0c0d0e0f")
	page.wantText("#headline", "Nobody wins").wantText(".seats small", "Caught | Caught")
	page.wantText(".verdict [data-say]", "The second archdemon was card 3, and nobody had left.")
}

func TestOptionsShapeTheGameAndCarryOver(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.post("/game/new", "rivals=7&timer=30&coins=hidden&style=classic&coach=false")
	for range 2 {
		equal(t, "hidden seats", strings.Count(page.text(".seats .coins"), "?"), 7)
		page.wantText(".seconds .unseen", "30")
		page = v.press(v.press(page, "#leave"), "#again")
	}
	untimed := v.post("/game/new", "timer=0")
	equal(t, "clocks in an untimed game", untimed.page.Find(".countdown, noscript").Length(), 0)
}

func TestPagesKeepSecretsUntilTheEnd(t *testing.T) {
	s := newSite(t, Config{})
	s.server.NewSeed = func() game.Seed { return game.Seed{} }
	for _, headers := range [][]string{nil, {"X-Fragment", "true"}} {
		v := s.visit(t)
		page := v.post("/game/new", "coins=hidden", headers...)
		for round := 2; round <= 12; round++ {
			if strings.Contains(page.body, zeroSeed) || strings.Contains(page.body, "data-step") {
				t.Fatalf("round %d shows the outcome", round-1)
			}
			page.wantText(".seats li:not(:first-child) .coins", "? | ? | ?")
			contains(t, "hint", page.text("#leave-hint"), "Bank ")
			if round == 4 {
				page.wantText("#news b", "Kit leaves with the pool.")
			}
			page = v.stayUntil(page, round, headers...)
		}
		page.wantText(".seats .coins", "16 | 12 | 7 | 8")
	}
}

func TestDoubleTapBackAndReloadChangeNothing(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	first := v.post("/game/new", "")
	second := v.press(first, "#stay").wantRound("2")
	cookie := v.gameCookie()
	for name, repeat := range map[string]func() reply{
		"double tap":       func() reply { return v.press(first, "#stay") },
		"Back, then Leave": func() reply { return v.press(first, "#leave") },
		"reload":           func() reply { return v.get("/game") },
		"a later round":    func() reply { return v.post("/game/move", "round=3&choice=leave") },
		"another game":     func() reply { return v.post("/game/move", "round=2&choice=leave&game=abcdef") },
	} {
		equal(t, name+": page", repeat().body, second.body)
		equal(t, name+": cookie", v.gameCookie(), cookie)
	}

	v.post("/game/new", "").wantRound("1")
	v.press(first, "#stay").wantRound("1")

	result := v.post("/game/move", "round=1&choice=leave")
	equal(t, "leaving twice", v.post("/game/move", "round=1&choice=leave").text(".tally"), result.text(".tally"))
}

func TestTwoTapsInFlightAgree(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.post("/game/new", "")
	before := v.gameCookie()
	once := v.press(page, "#stay")
	v.setGameCookie(before)
	equal(t, "page", v.press(page, "#stay").body, once.body)
}

func TestALateMoveIsAStay(t *testing.T) {
	s := newSite(t, Config{})
	v := s.visit(t)
	page := v.post("/game/new", "")
	s.wait(time.Hour)
	v.get("/game").wantRound("1").wantText(".seconds .unseen", "0")

	page = v.press(page, "#leave").wantRound("2").wantText(".late", "Time ran out, so you stayed.")
	page.wantText(".seconds .unseen", "10")

	s.wait(11500 * time.Millisecond)
	page = v.press(page, "#leave").wantText(".seats li:first-child .coins", "8")
	equal(t, "late notices within the grace", page.page.Find(".late").Length(), 0)
}

func TestTheRefreshStaysOnlyWhenOverdue(t *testing.T) {
	s := newSite(t, Config{})
	v := s.visit(t)
	timeout := "/game/timeout?round=1&game=" + zeroCommitment[:12]
	contains(t, "refresh", v.post("/game/new", "").text("noscript"), `content="10; url=`+strings.ReplaceAll(timeout, "&", "&amp;"))

	s.wait(6500 * time.Millisecond)
	contains(t, "refresh", v.get(timeout).wantRound("1").text("noscript"), `content="4; `)

	s.wait(4 * time.Second)
	v.send(http.MethodHead, timeout, nil)
	v.get("/game/timeout?round=1&game=abcdef").wantRound("1")
	v.get("/game/timeout?round=2").wantRound("1")
	v.get(timeout).wantRound("2").wantText(".late", "Time ran out, so you stayed.")

	s.wait(time.Minute)
	v.get(timeout).wantRound("2")
}

func TestAFragmentIsJustTheTable(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	fragment := v.press(v.post("/game/new", ""), "#stay", "X-Fragment", "true").wantRound("2")
	equal(t, "answered at", fragment.url.Path, "/game/move")
	equal(t, "starts with the table", strings.HasPrefix(fragment.body, `<div id="game"`), true)

	result := v.press(fragment, "#leave", "X-Fragment", "true")
	equal(t, "play-out starts at", result.attr(".playout", "data-from"), "2")
	equal(t, "that step", result.attr(".steps li:nth-child(3)", "data-step"), "2 0 0 0 5 5 4 8 5 5 5")
	equal(t, "play-outs after a reload", v.get("/game").page.Find(".playout").Length(), 0)
}

func TestFragmentsFitIn8KB(t *testing.T) {
	s := newSite(t, Config{BaseURL: "http://example.com/games/archdemon"})
	for _, language := range []string{"en", "zh"} {
		largest := 0
		// A game of 14 cards in which seven of eight seats leave. None is longer.
		s.server.NewSeed = func() game.Seed { return game.Seed{44, 5} }
		v, headers := s.visit(t), []string{"X-Fragment", "true", "Accept-Language", language}
		page := v.post("/games/archdemon/game/new", "rivals=7&coins=hidden&coach=true", headers...)
		for round := 2; round <= 13; round++ {
			page = v.stayUntil(page, round, headers...)
			largest = max(largest, len(page.body))
		}
		// The review makes a long result big enough to be compressed, so that is measured as sent.
		before := v.client.Jar.Cookies(page.url)[0].Value
		sent := len(v.press(page, "#leave", append(headers, "Accept-Encoding", "gzip")...).body)
		v.client.Jar.SetCookies(page.url, []*http.Cookie{{Name: "game", Value: before, Path: "/games/archdemon/game"}})
		page = v.press(page, "#leave", headers...)
		equal(t, "steps", page.find(".steps li").Length(), 21)
		t.Logf("%s: largest round %d bytes, result %d bytes, sent as %d", language, largest, len(page.body), sent)
		if largest = max(largest, sent); largest > 8000 {
			t.Errorf("%s: a fragment has %d bytes", language, largest)
		}
	}
}
