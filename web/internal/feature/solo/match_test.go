package solo_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/pool"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// The zero seed's match is against Juno, Kit and Eira. Its hands start 3 4 A 4 A, then 4 4 4 3 3 3 A, then 4 A A.

func has(page Reply, selector string) bool { return page.Page.Find(selector).Length() > 0 }

// playOn leaves each hand after some card, until the game ends. It shows every page to see.
func playOn(v *Visitor, page Reply, card int, see func(Reply)) Reply {
	v.T.Helper()
	for {
		if see != nil {
			see(page)
		}
		switch {
		case has(page, "#next"):
			page = v.Press(page, "#next")
		case !has(page, "#stay"):
			return page.WantStatus(http.StatusOK)
		case page.Find(".drawn li").Length() < card:
			page = v.Press(page, "#stay")
		default:
			page = v.Press(page, "#leave")
		}
	}
}

func TestAMatchFromTheHomePage(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	home := v.Get("/")
	Equal(t, "the first button", home.Find("main button").First().AttrOr("id", ""), "play")
	page := v.Press(home, "#match-3").WantText("#hand", "Hand 1 of 3").WantText(".temper", "Bold | Greedy | Steady")
	Contains(t, "temperaments", page.Text(".tempers li"), "Kit · Greedy Grabs a pool of only 4")

	page = v.StayUntil(page, 3).WantText(".tempted", "Kit is tempted to leave.")
	page = v.Press(page, "#leave").WantText("#headline", "You bank 8").WantText("#reason", "You beat Kit to the pool. You are 1 behind Eira.")
	page.WantText(".standings tbody th", "Eira | You | Juno | Kit").WantText(".total", "9 | 8 | 0 | 0")

	page = v.Press(page, "#next").WantText(".sum", "Total 8 | Total 0 | Total 0 | Total 9")
	page = v.Press(v.Press(v.StayUntil(page, 4), "#leave"), "#next").WantText("#hand", "Last hand")
	page.WantText("#leave-hint", "If you leave: 26 beats Eira’s 20")
	page = v.Press(page, "#leave").WantText("#headline", "You win the match!").WantText(".tally", "Games won: 1 of 1")
	page.WantText("#judgement", "Best moves: 6 of 8").WantText(".hands header span", "Banked 8 | Banked 12 | Banked 6")
	Equal(t, "replay", page.Attr("#replay", "href"), "/game/replay/3-3-ssl-sssl-l-"+ZeroSeed)

	v.Press(page, "#again").WantText("#hand", "Hand 1 of 3")
}

func TestPlayIsOneHandAndItsResultOffersAMatch(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	playOn(v, v.Post("/game/new", "hands=3"), 1, nil)
	page := v.Press(v.Get("/"), "#play")
	Equal(t, "a match", has(page, "#hand"), false)

	page = v.Press(v.Post("/game/new", "rivals=7&style=sharp&timer=30"), "#leave")
	page = v.Press(page, "#offer-match").WantText("#hand", "Hand 1 of 3")
	Equal(t, "seats and timer", fmt.Sprint(page.Find(".seats li").Length(), " ", page.Attr(".countdown", "data-timer")), "4 30")
}

func TestOptionsThatCannotGoTogether(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.Post("/game/new", "")
	before, challenge := v.GameCookie(), "challenge=1-3-ssssl-"+ZeroSeed
	for form, says := range map[string]string{
		"hands=2":                          "“hands” must be 1, 3 or 5, not “2”.",
		"hands=0":                          "must be 1, 3 or 5",
		"hands=many":                       "must be 1, 3 or 5",
		"hands=3&rivals=2":                 "In a match, “rivals” is always 3, so it cannot be “2”.",
		"hands=5&style=sharp":              "In a match, “style” is always classic",
		"daily=soon":                       "“daily” must be",
		"daily=true&hands=3":               "In the daily match, “hands” is always 5",
		"daily=true&coach=true":            "“coach” is always false",
		"daily=true&timer=10":              "“timer” is always 0",
		"daily=true&seed=a":                "give only one",
		challenge + "&seed=a":              "give only one",
		challenge + "&hands=3":             "In this challenge, “hands” is always 1",
		challenge + "0":                    "challenge link is damaged",
		"seed=" + strings.Repeat("a", 201): "The limit is 200",
	} {
		Contains(t, form, v.Post("/game/new", form).WantStatus(http.StatusBadRequest).Text(".alert, .detail"), says)
		fields, _ := url.ParseQuery(form)
		var members []string
		for name := range fields {
			members = append(members, fmt.Sprintf("%q: %q", name, fields.Get(name)))
		}
		refusal := v.PostJSON("/api/v1/game/new", "{"+strings.Join(members, ",")+"}").WantStatus(http.StatusBadRequest)
		Contains(t, form+" in JSON", refusal.JSON()["detail"].(string), says)
	}
	Equal(t, "the game in progress", v.GameCookie(), before)
}

func TestPressesForAnotherHandChangeNothing(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	first := v.Post("/game/new", "hands=3")
	v.Post("/game/next", "hand=1").WantRound("1").Find("#missed")
	between := v.Press(first, "#leave")
	for _, form := range []string{"hand=0", "hand=2", "hand=1&game=abc"} {
		v.Post("/game/next", form).Find("#next")
	}
	v.Press(between, "#next").WantText("#hand", "Hand 2 of 3")

	before := v.GameCookie()
	s.Wait(time.Minute)
	for _, stale := range []Reply{v.Press(between, "#next"), v.Press(first, "#leave"), v.Press(first, "#stay"), v.Get("/game/timeout?round=1&hand=1")} {
		stale.WantRound("1").WantText("#hand", "Hand 2 of 3")
	}
	Contains(t, "no hand", v.Post("/game/move", "round=1&choice=stay").WantStatus(http.StatusBadRequest).Text(".detail"), "must name its “hand”")
	Contains(t, "no hand to follow", v.Post("/game/next", "").WantStatus(http.StatusBadRequest).Text(".detail"), "“hand” is missing")
	Equal(t, "the cookie", v.GameCookie(), before)
	v.Get("/game/timeout?round=1&hand=2").WantRound("2").WantText(".late", "Time ran out, so you stayed.")
}

func TestAMatchBetweenHandsIsInProgress(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.Press(v.Post("/game/new", "hands=5"), "#leave")
	asked := v.Press(v.Get("/"), "#match-3")
	Contains(t, "the offer", asked.Text(".unfinished p"), "hand 1 of 5. Your total: 4.")
	v.Get(asked.Attr("#continue", "href")).Find("#next")
	v.Press(asked, "#start-over").WantText("#hand", "Hand 1 of 3")
}

func TestNoPageGivesAwayASeedOrACard(t *testing.T) {
	s := NewSite(t, Config{})
	seed := game.Seed{0xc0, 0xff, 0xee, 15: 1}
	s.Router.NewSeed = func() game.Seed { return seed }
	v, sizes := s.Visit(t), map[int]bool{}
	playOn(v, v.Post("/game/new", "hands=5&coach=true&coins=hidden"), 4, func(page Reply) {
		if has(page, "#again") {
			Contains(t, "the finale", page.Body, seed.String())
			return
		}
		sizes[len(v.GameCookie())] = true
		shown := page.Body + v.GameCookie() + v.PostJSON("/api/v1/game/view", fmt.Sprintf(`{"state": %q}`, v.GameCookie())).Body
		for _, secret := range []game.Seed{seed, seed.Hand(1), seed.Hand(2), seed.Hand(3), seed.Hand(4), seed.Hand(5)} {
			Equal(t, "a seed is on show", strings.Contains(shown, secret.String()[:12]), false)
		}
		Equal(t, "cards on show", fmt.Sprint(page.Page.Find("li[data-card]").Length()), page.Attr("#game", "data-round"))
		if has(page, "#stay") {
			Equal(t, "rivals' coins", page.Text(`.seats li:not([data-who="you"]) .coins`), "? | ? | ?")
		}
	})
	Equal(t, "sizes of the cookie", len(sizes), 1)
}

func TestAMatchRepeatsNoLine(t *testing.T) {
	v, spoken := NewSite(t, Config{}).Visit(t), 0
	for n := range 24 {
		said := map[string]string{}
		playOn(v, v.Post("/game/new?lang="+[]string{"en", "zh"}[n%2], "hands=5"), 2+n%7, func(page Reply) {
			hand := page.Attr("#game", "data-hand")
			page.Page.Find("q, [data-quote]").Each(func(_ int, quote *goquery.Selection) {
				line := quote.AttrOr("data-quote", quote.Text())
				if earlier, found := said[line]; found && earlier != hand {
					t.Errorf("%q was said in hands %s and %s", line, earlier, hand)
				}
				said[line] = hand
			})
		})
		spoken += len(said)
	}
	Equal(t, "over ten lines a match", spoken > 240, true)
}

func TestTheCoachSaysWhatItPlaysFor(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Post("/game/new", "hands=3&coach=true").WantText("#leave-chance", "If you leave: 4 coins")
	page.WantText("#coach", "For most coins on average. Stay: the next card is safe.")
	page = v.StayUntil(page, 3).WantText("#coach", "For most coins on average. Leave: Kit may take the pool first.")
	page = v.Press(v.Press(v.Press(v.Press(page, "#leave"), "#next"), "#leave"), "#next")
	Contains(t, "the last hand", page.Text("#coach"), "For the match. ")
	Contains(t, "the last hand", page.Text("#stay-chance"), "% to win")
}

func TestABusyPoolCostsAdviceButNoMove(t *testing.T) {
	s, worker := WithBusyPool(t, pool.Limits{Queue: 1, Wait: time.Millisecond})
	v := s.Visit(t)
	end := playOn(v, v.Post("/game/new", "hands=3&coach=true"), 1, func(page Reply) {
		if has(page, "[data-last] #stay") {
			Contains(t, "the coach", page.Text("#coach"), "too busy")
			v.PostJSON("/api/v1/game/view", fmt.Sprintf(`{"state": %q}`, v.GameCookie())).WantStatus(http.StatusServiceUnavailable)
		}
		Equal(t, "figures", has(page, ".chance"), has(page, "#game:not([data-last]) #stay"))
	})
	end.Find("#review-busy")
	worker.Close()
	Contains(t, "the review", v.Get("/game").Text("#judgement"), "of 3")
}

func TestAMatchReplaysOnAnyServer(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	end := playOn(v, v.Post("/game/new", "hands=3"), 3, nil)
	stranger := NewSite(t, Config{Secrets: []string{OtherSecret}}).Visit(t)
	replay := stranger.Get(end.Attr("#replay", "href")).WantText(".standings td", end.Text(".standings td")).WantText("#judgement", end.Text("#judgement"))
	first := stranger.Get(replay.Attr("#replay", "href")).WantText("#headline", "After hand 1")
	first.Find("[data-plays-out]")
	stranger.Get(first.Attr("#next", "href")).WantText("#headline", "After hand 2")
	stranger.Get(end.Attr("#replay", "href") + "/4").WantStatus(http.StatusNotFound)

	check := v.Get(end.Attr("#check", "href")).WantText("#finding", "The seed matches the commitment")
	Equal(t, "the first deck", strings.HasPrefix(check.Attr(".deck .card", "data-card"), first.Attr(".drawn li", "data-card")), true)
	Contains(t, "the program", check.Text("pre"), `b"hand" + bytes([1])`)
	v.Get("/game/check?hand=6&seed=" + ZeroSeed).WantStatus(http.StatusBadRequest)
}

func TestASeededGameSaysSoAndIsNotTallied(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	playOn(v, v.Post("/game/new", ""), 1, nil)
	page := v.Post("/game/new", "seed=archdemon").WantText("#origin", "Chosen seed: not in the tally")
	Contains(t, "the result", playOn(v, page, 1, nil).Text(".after .commitment"), "e9e3a6de5c6235f2eda30eecbd64b79b")
	v.Post("/game/new", "hands=3&seed="+ZeroSeed).WantText(".commitment code", ZeroCommitment)
	Contains(t, "the tally", playOn(v, v.Post("/game/new", ""), 1, nil).Text(".tally"), "of 2")
}

func TestAMatchInJSON(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	var view map[string]any
	send := func(route, members string) string {
		if route != "new" {
			members = fmt.Sprintf(`"state": "%v", %s`, view["state"], members)
		}
		reply := v.PostJSON("/api/v1/game/"+route, "{"+members+"}").WantStatus(http.StatusOK)
		view = reply.JSON()
		return reply.Body
	}
	body := send("new", `"hands": 3, "coach": true`)
	for _, want := range []string{
		`"match":{"hands":3,"hand":1,"totals":[0,0,0,0],"banked":[],"over":false,"winners":[],"daily":null}`,
		`"temperament":null`, `"temperament":"bold"`, `"leave":4,"unit":"coins"`,
	} {
		Contains(t, "a new match", body, want)
	}
	body = send("move", `"hand": 1, "round": 1, "choice": "leave"`)
	Contains(t, "a hand's end", body, `"totals":[4,0,0,11],"banked":[[4,0,0,11]],"over":false`)
	Equal(t, "over, seed and replay", fmt.Sprint(view["over"], view["seed"], view["replay"]), "true <nil> <nil>")
	Equal(t, "next for another hand", send("next", `"hand": 2`), body)
	body = send("next", `"hand": 1`)
	Equal(t, "a repeat", send("next", `"hand": 1`), body)
	Equal(t, "a late move", send("move", `"hand": 1, "round": 1, "choice": "leave"`), body)
	send("move", `"hand": 2, "round": 1, "choice": "leave"`)
	Contains(t, "the last hand", send("next", `"hand": 2`), `"unit":"win"`)
	Contains(t, "the end", send("move", `"hand": 3, "round": 1, "choice": "leave"`), `"over":true,"winners":[3],"daily":null`)
	Equal(t, "seed and replay", fmt.Sprint(view["seed"], " ", view["replay"]), ZeroSeed+" /game/replay/3-3-l-l-l-"+ZeroSeed)

	Contains(t, "a daily match", send("new", `"daily": true`), `"daily":"2027-01-15"`)
	body = send("new", `"coach": true`)
	for _, member := range []string{"match", "temperament", "unit", "origin"} {
		Equal(t, "a single hand has "+member, strings.Contains(body, `"`+member+`"`), false)
	}
}
