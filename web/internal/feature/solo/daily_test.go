package solo_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// Test servers start at 08:00 UTC on 15 January 2027.
const day = 24 * time.Hour

func startDaily(v *Visitor) Reply {
	v.T.Helper()
	return v.Press(v.Get("/game/daily"), "[name=daily]")
}

func TestTheDailyIsTheSameForADayAndASecret(t *testing.T) {
	dealt := func(wait time.Duration, secrets ...string) string {
		s := NewSite(t, Config{Secrets: secrets})
		s.Jump(wait)
		return startDaily(s.Visit(t)).Text(".commitment code")[:16]
	}
	today := dealt(0, TestSecret)
	Equal(t, "a replica of another release", today, "5b445357bd8fda95")
	Equal(t, "before midnight", dealt(16*time.Hour-time.Second, TestSecret), today)
	Equal(t, "with a second secret", dealt(0, TestSecret, OtherSecret), today)
	Equal(t, "the same after midnight", dealt(16*time.Hour, TestSecret) == today, false)
	Equal(t, "the same with a new secret", dealt(0, OtherSecret, TestSecret) == today, false)
}

func TestOnlyTheFirstTryAtADailyCounts(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.Post("/game/new", "coach=true&timer=30")
	page := v.Press(v.Press(v.Get("/"), "#daily"), "#start-over").WantText("#origin", "Daily match 2027-01-15")
	Equal(t, "a coach or a timer", has(page, "#coach, .countdown"), false)
	end := playOn(v, page, 4, nil).WantText("#streak", "Days in a row: 1")
	text := "Archdemon 2027-01-15 · 2nd of 4 · 47 coins\n😈 💎14 💎9 💎10 💎14 · best moves 15/18\n" + v.URL + "/game/daily"
	Equal(t, "the text to share", end.Attr("#share", "data-copy"), text)
	result := v.Get("/").WantText("#next-daily", "Next match in 16 h 0 min").Text("#daily-result")

	practice := startDaily(v).WantText("#origin", "Practice for 2027-01-15")
	practice = playOn(v, practice, 1, nil).WantText(".tally", "This game is not in your tally.")
	Equal(t, "practice can be shared", has(practice, "#share"), false)
	Equal(t, "the text, later", v.Get("/game/daily").WantText("#daily-result", result).Find("#share-text").Text(), text)
	Equal(t, "the next game's timer", v.Press(practice, "#again").Attr(".countdown", "data-timer"), "10")
}

func TestAnOldResultAsksBeforeItReplacesAGameOnTheSameCards(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	finale := playOn(v, startDaily(v), 1, nil)
	startDaily(v).WantText("#origin", "Practice for 2027-01-15")
	for _, button := range []string{"#again", "#try-coach", "#deal"} {
		v.Press(finale, button).WantText("h1", "You have a game in progress")
	}

	result := v.Press(v.Post("/game/new", ""), "#leave")
	v.Press(v.Get(result.Attr("#challenge-link", "href")), "#accept").WantRound("1")
	v.Press(result, "#again").WantText("h1", "You have a game in progress")
}

func TestAFirstTryCannotBeLostOrBegunAgain(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.Press(v.Press(startDaily(v), "#leave"), "#next")
	startDaily(v).WantText("#hand", "Hand 2 of 5")

	playOn(v, v.Post("/game/new", ""), 1, nil)
	page := v.Press(v.Get("/").WantText("#daily", "Continue today’s match"), "#daily").WantText("#hand", "Hand 2 of 5")
	Contains(t, "the tally", playOn(v, page, 1, nil).Text(".tally"), "of 2")
}

func TestMidnightLosesNothing(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	playOn(v, startDaily(v), 1, nil)
	s.Wait(day + 16*time.Hour - time.Second)
	page := v.Press(startDaily(v), "#leave")
	s.Wait(time.Minute)
	startDaily(v).Find("#continue")
	end := playOn(v, page, 1, nil).WantText("#streak", "Days in a row: 2")
	Contains(t, "its date", end.Text("#share-text"), "2027-01-16")
	playOn(v, v.Press(end, "#daily").WantText("#origin", "Daily match 2027-01-17"), 1, nil).WantText("#streak", "Days in a row: 3")

	s.Wait(day)
	Equal(t, "yesterday's result is on show", has(v.Get("/").WantText("#streak", "Days in a row: 3"), "#daily-result"), false)
	s.Wait(day)
	v.Get("/").WantText("#streak", "Days in a row: 0 (best 3)")
	playOn(v, startDaily(v), 1, nil).WantText("#streak", "Days in a row: 1 (best 3)")
}

func TestADailyThatWasPutAsideOutlastsMidnight(t *testing.T) {
	putAside := func() (*Site, *Visitor) {
		s := NewSite(t, Config{})
		v := s.Visit(t)
		playOn(v, startDaily(v), 1, nil)
		s.Wait(day)
		v.Press(v.Press(startDaily(v), "#leave"), "#next")
		playOn(v, v.Post("/game/new", ""), 1, nil)
		s.Wait(day)
		return s, v
	}
	_, v := putAside()
	v.Get("/").WantText("#streak", "Days in a row: 1")
	offer := startDaily(v).WantText("#continue-daily", "Daily match 2027-01-16: finish it, and it counts for that day.")
	page := v.Get(offer.Attr("#continue", "href")).WantText("#hand", "Hand 2 of 5")
	end := playOn(v, page, 1, nil).WantText("#streak", "Days in a row: 2")
	Contains(t, "the tally", end.Text(".tally"), "of 3")

	_, v = putAside()
	page = v.Press(startDaily(v).WantText("#start-over", "Play today’s match"), "#start-over").WantText("#origin", "Daily match 2027-01-17")
	playOn(v, page, 1, nil).WantText("#streak", "Days in a row: 1")

	s, v := putAside()
	s.Wait(day)
	v.Get("/").WantText("#streak", "Days in a row: 0 (best 1)")
	startDaily(v).WantText("#origin", "Daily match 2027-01-18")
}

func TestAChallengeWarnsThatItSpoilsTodaysMatch(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	Equal(t, "today", has(playOn(v, startDaily(v), 1, nil), "#spoiler"), true)
	s.Wait(day)
	Equal(t, "the next day", has(v.Get("/game"), "#spoiler"), false)
	Equal(t, "another match", has(playOn(v, v.Post("/game/new", "hands=3"), 1, nil), "#spoiler"), false)
}

func TestANewSecretKeepsADailyInProgressAndItsStreak(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	commitment := v.Press(startDaily(v), "#leave").Text("#commitment code")
	rotated := v.At(NewSite(t, Config{Secrets: []string{OtherSecret, TestSecret}}))
	playOn(rotated, startDaily(rotated).WantText("#commitment code", commitment), 1, nil)
	v.At(NewSite(t, Config{Secrets: []string{OtherSecret}})).Get("/").WantText("#streak", "Days in a row: 1").Find("#daily-result")
}

func TestADamagedDailyCookieStartsAfresh(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	site, _ := url.Parse(v.URL)
	v.Client.Jar.SetCookies(site, []*http.Cookie{{Name: "daily", Value: "damaged", Path: "/"}})
	playOn(v, v.Press(v.Get("/"), "#daily"), 1, nil).WantText("#streak", "Days in a row: 1")
}

func TestAChallengeOpensOnAnyServerAndEndsSideBySide(t *testing.T) {
	for options, want := range map[string][2]string{
		"hands=3": {
			"Your friend came 1st with 24 coins in 3 hands. Can you do better?",
			"Your friend beat you by 8 | 4 left after card 1 | 8 left after card 2 | 6 left after card 1 | 10 left after card 2 | 6 left after card 1 | 6 left after card 2",
		},
		"rivals=5&style=sharp": {"Your friend lost this hand. Can you leave with more?", "Your friend beat you by 4 | 4 left after card 1 | 8 left after card 2"},
	} {
		v := NewSite(t, Config{}).Visit(t)
		theirs := playOn(v, v.Post("/game/new", options), 2, nil)
		link := theirs.Attr("#challenge-link", "href")
		Equal(t, "the link to send", theirs.Attr("#share-challenge", "data-copy"), v.URL+link)

		friend := NewSite(t, Config{Secrets: []string{OtherSecret}}).Visit(t)
		invitation := friend.Get(link).WantText("#dare", want[0])
		page := friend.Press(invitation, "#accept").WantText("#commitment code", ZeroCommitment).WantText(".seats b", theirs.Text(".seats b"))
		playOn(friend, page, 1, func(page Reply) {
			Equal(t, "the code is on show", strings.Contains(page.Body, ZeroSeed), has(page, "#again"))
			Equal(t, "their total is on show", has(page, "#friend"), has(page, "#next"))
		}).WantText("#duel h3, #duel tbody td", want[1]).WantText(".tally", "This game is not in your tally.")

		Contains(t, "a cut link", friend.Get(link[:len(link)-3]).WantStatus(http.StatusBadRequest).Text(".detail"), "challenge link is damaged or cut short")
	}
}

func TestAChallengesPageShowsNoCard(t *testing.T) {
	v, pages := NewSite(t, Config{}).Visit(t), map[string]bool{}
	for _, moves := range []string{"l", "sl", "sssssssssss"} {
		code := "1-3-" + moves + "-" + ZeroSeed
		pages[strings.ReplaceAll(v.Get("/game/challenge/"+code).WantStatus(http.StatusOK).Body, code, "")] = true
	}
	Equal(t, "different pages for three lost hands", len(pages), 1)
}

func TestSharedLinksHaveAPictureAndTheSiteHasIcons(t *testing.T) {
	v := NewSite(t, Config{BaseURL: "https://example.com/play"}).Visit(t)
	for _, path := range []string{"/", "/game/daily", "/game/challenge/3-3-l-l-l-" + ZeroSeed, "/game/replay/1-3-l-" + ZeroSeed} {
		page := v.Get("/play" + path)
		Equal(t, path+": tags with text", page.Find(`[property="og:title"], [property="og:description"]`).Not(`[content=""]`).Length(), 2)
		Equal(t, path+": the preview has the seed", strings.Contains(page.Attr("meta", "content"), ZeroSeed), false)
		picture, isWhole := strings.CutPrefix(page.Attr(`[property="og:image"]`, "content"), "https://example.com")
		Equal(t, path+": a whole URL", isWhole, true)
		Equal(t, path+": picture", http.DetectContentType([]byte(v.Get(picture).Body)), "image/jpeg")
	}
	manifest := v.Get(v.Get("/play/").Attr("[rel=manifest]", "href"))
	resolve := func(link any) string {
		whole, _ := manifest.URL.Parse(link.(string))
		return whole.Path
	}
	Equal(t, "start", resolve(manifest.JSON()["start_url"]), "/play/")
	for _, icon := range manifest.JSON()["icons"].([]any) {
		Equal(t, "icon", v.Get(resolve(icon.(map[string]any)["src"])).Header.Get("Content-Type"), "image/png")
	}
}
