package web

import (
	"fmt"
	"math"
	"net/http"
	"reflect"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/game"
)

func TestTheCoachAdvisesEachRound(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.post("/game/new", "coach=true").wantText(".chance", "If you stay: 53% to win | If you leave: 14% to win")
	page.wantText("#coach", "Stay: the next card is safe, and a bigger score is harder to beat.")
	equal(t, "the better choice", page.attr("[data-best]", "id"), "stay-chance")

	page = v.stayUntil(page, 5, "X-Fragment", "true")
	equal(t, "the better choice", page.attr("[data-best]", "id"), "leave-chance")
	equal(t, "advice in the result", v.press(page, "#leave").page.Find("#coach, .chance").Length(), 0)
	equal(t, "advice unasked", v.post("/game/new", "").page.Find("#coach, .chance").Length(), 0)
}

func TestTheCoachCountsHiddenCoinsAndKeepsThemToItself(t *testing.T) {
	advise := func(coins string) string {
		v := newSite(t, Config{}).visit(t)
		return v.stayUntil(v.post("/game/new", "coach=true&coins="+coins), 3).text(".chance, #coach")
	}
	// Kit has left with 8.
	want := "If you stay: 63% to win | If you leave: 0% to win | Stay: a rival has banked more than 7, so leaving cannot win."
	equal(t, "shown", advise("shown"), want)
	equal(t, "hidden", advise("hidden"), want)
}

func TestAdviceInJSON(t *testing.T) {
	// Weighted over the first card, the better choice gives the known chance of best play.
	for style, want := range map[string]float64{"classic": 0.49522940580982233, "sharp": 0.359642143570715} {
		v := newSite(t, Config{}).visit(t)
		best := map[string]float64{}
		var view map[string]any
		for len(best) < 3 {
			view = v.postJSON("/api/v1/game/new", `{"coach": true, "style": "`+style+`"}`).wantStatus(http.StatusOK).json()
			advice := view["advice"].(map[string]any)
			best[fmt.Sprint(view["cards"])] = max(advice["stay"].(float64), advice["leave"].(float64))
		}
		if got := (6*best["[three]"] + 6*best["[four]"] + 4*best["[archdemon]"]) / 16; math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: got %v, want %v", style, got, want)
		}
		wantFields(t, moveJSON(v, view, "leave"), `{"over": true, "advice": null}`)
	}
}

func TestSharpRivalsAndTheCoachCarryOver(t *testing.T) {
	s := newSite(t, Config{})
	s.server.NewSeed = func() game.Seed { return game.Seed{} }
	v := s.visit(t)
	page := v.post("/game/new", "style=sharp&coach=true")
	for range 2 {
		page.find("#coach")
		page = v.press(v.at(newSite(t, Config{})).stayUntil(page, 5), "#leave").wantText(".seats .coins", "8 | 13 | 10 | 11")
		equal(t, "the options on offer", page.attr(".options [checked]", "value"), "3 sharp true 10 shown")
		link := page.attr("#replay", "href")
		equal(t, "link", link, "/game/replay/2-sharp-3-ssssl-"+zeroSeed)
		v.get(link).wantText(".seats .coins", "8 | 13 | 10 | 11")
		page = v.press(page, "#again")
	}
}

func TestSenselessStylesAndCoachesAreRefused(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	for _, c := range []struct{ form, says, keeps string }{
		{"style=blunt&coach=true", "“style” must be “classic” or “sharp”, not “blunt”.", "3 classic true 10 shown"},
		{"style=sharp&coach=2", "“coach” must be “true” or “false”, not “2”.", "3 sharp false 10 shown"},
	} {
		page := v.post("/game/new", c.form).wantStatus(http.StatusBadRequest).wantText("#form-problem", c.says)
		equal(t, "what the form keeps", page.attr("[checked]", "value"), c.keeps)
		body := strings.NewReplacer("=", `": "`, "&", `", "`).Replace(`{"` + c.form + `"}`)
		wantFields(t, v.postJSON("/api/v1/game/new", body).wantStatus(http.StatusBadRequest).json(), fmt.Sprintf(`{"detail": %q}`, c.says))
	}
}

func TestNothingIsSolvedUntilAGameNeedsIt(t *testing.T) {
	s := newSite(t, Config{})
	unsolved := func() bool { return reflect.ValueOf(&s.server.dealer).Elem().IsZero() }
	v := s.visit(t)
	v.get("/")
	v.stayUntil(v.post("/game/new", ""), 3)
	equal(t, "unsolved during a plain game", unsolved(), true)
	v.post("/game/new", "coach=true")
	equal(t, "unsolved with the coach", unsolved(), false)
}
