package solo_test

import (
	"fmt"
	"math"
	"net/http"
	"reflect"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/feature/solo"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestTheCoachAdvisesEachRound(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := v.Post("/game/new", "coach=true").WantText(".chance", "If you stay: 53% to win | If you leave: 14% to win")
	page.WantText("#coach", "Stay: the next card is safe, and a bigger score is harder to beat.")
	Equal(t, "the better choice", page.Attr("[data-best]", "id"), "stay-chance")

	page = v.StayUntil(page, 5, "X-Fragment", "true")
	Equal(t, "the better choice", page.Attr("[data-best]", "id"), "leave-chance")
	Equal(t, "advice in the result", v.Press(page, "#leave").Page.Find("#coach, .chance").Length(), 0)
	Equal(t, "advice unasked", v.Post("/game/new", "").Page.Find("#coach, .chance").Length(), 0)
}

func TestTheCoachCountsHiddenCoinsAndKeepsThemToItself(t *testing.T) {
	advise := func(coins string) string {
		v := NewSite(t, Config{}).Visit(t)
		return v.StayUntil(v.Post("/game/new", "coach=true&coins="+coins), 3).Text(".chance, #coach")
	}
	// Kit has left with 8.
	want := "If you stay: 63% to win | If you leave: 0% to win | Stay: a rival has banked more than 7, so leaving cannot win."
	Equal(t, "shown", advise("shown"), want)
	Equal(t, "hidden", advise("hidden"), want)
}

func TestAdviceInJSON(t *testing.T) {
	// Weighted over the first card, the better choice gives the known chance of best play.
	for style, want := range map[string]float64{"classic": 0.49522940580982233, "sharp": 0.359642143570715} {
		v := NewSite(t, Config{}).Visit(t)
		best := map[string]float64{}
		var view map[string]any
		for len(best) < 3 {
			view = v.PostJSON("/api/v1/game/new", `{"coach": true, "style": "`+style+`"}`).WantStatus(http.StatusOK).JSON()
			advice := view["advice"].(map[string]any)
			best[fmt.Sprint(view["cards"])] = max(advice["stay"].(float64), advice["leave"].(float64))
		}
		if got := (6*best["[three]"] + 6*best["[four]"] + 4*best["[archdemon]"]) / 16; math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: got %v, want %v", style, got, want)
		}
		WantFields(t, moveJSON(v, view, "leave"), `{"over": true, "advice": null}`)
	}
}

func TestSharpRivalsAndTheCoachCarryOver(t *testing.T) {
	s := NewSite(t, Config{})
	s.Router.NewSeed = func() game.Seed { return game.Seed{} }
	v := s.Visit(t)
	page := v.Post("/game/new", "style=sharp&coach=true")
	for range 2 {
		page.Find("#coach")
		page = v.Press(v.At(NewSite(t, Config{})).StayUntil(page, 5), "#leave").WantText(".seats .coins", "8 | 13 | 10 | 11")
		Equal(t, "the options on offer", page.Attr(".options [checked]", "value"), "3 sharp true 10 shown")
		link := page.Attr("#replay", "href")
		Equal(t, "link", link, "/game/replay/2-sharp-3-ssssl-"+ZeroSeed)
		v.Get(link).WantText(".seats .coins", "8 | 13 | 10 | 11")
		page = v.Press(page, "#again")
	}
}

func TestSenselessStylesAndCoachesAreRefused(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for _, c := range []struct{ form, says, keeps string }{
		{"style=blunt&coach=true", "“style” must be “classic” or “sharp”, not “blunt”.", "3 classic true 10 shown"},
		{"style=sharp&coach=2", "“coach” must be “true” or “false”, not “2”.", "3 sharp false 10 shown"},
	} {
		page := v.Post("/game/new", c.form).WantStatus(http.StatusBadRequest).WantText("#form-problem", c.says)
		Equal(t, "what the form keeps", page.Attr("[checked]", "value"), c.keeps)
		body := strings.NewReplacer("=", `": "`, "&", `", "`).Replace(`{"` + c.form + `"}`)
		WantFields(t, v.PostJSON("/api/v1/game/new", body).WantStatus(http.StatusBadRequest).JSON(), fmt.Sprintf(`{"detail": %q}`, c.says))
	}
}

func TestNothingIsSolvedUntilAGameNeedsIt(t *testing.T) {
	s := NewSite(t, Config{})
	unsolved := func() bool { return reflect.ValueOf(solo.DealerOf(s.Router)).Elem().IsZero() }
	v := s.Visit(t)
	v.Get("/")
	v.StayUntil(v.Post("/game/new", ""), 3)
	Equal(t, "unsolved during a plain game", unsolved(), true)
	v.Post("/game/new", "coach=true")
	Equal(t, "unsolved with the coach", unsolved(), false)
}
