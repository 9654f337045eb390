package web_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/game"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// The server keeps pieces of pages and whole opening pages. A key that left something out would show one visitor another's.
func TestAPageIsTheSameWhoeverCameBefore(t *testing.T) {
	var visits [][]string
	for _, language := range []string{"en", "zh"} {
		for _, steps := range [][]string{
			{"/"}, {"/game?kiosk=1"}, {"/nowhere"}, {"/dice"}, {"/dice?expr=2d6&seed=a"}, {"/character"}, {"/character?seed=a"}, {"/character?seed=b"},
			{"/deck"}, {"/deck?face=King&suit=Clubs"}, {"/deck?face=nothing"},
			{"POST /deck/new seed=a&jokers=2", "POST /deck/deal hands=4&each=7", "/deck"},
			{"POST /deck/new seed=a&jokers=1", "POST /deck/draw count=30", "/deck"},
			{"POST /deck/new seed=b&decks=2", "POST /deck/draw count=3", "/deck"},
			{"POST /deck/new seed=a&preset=tarot&reversals=true", "POST /deck/draw count=20", "/deck"},
			{"POST /deck/new seed=a&preset=tarot", "/deck"},
			{"POST /deck/new seed=a&suits=Red,Blue", "/deck"},
			{"POST /deck/new seed=a&faces=Ace,King", "/deck"},
		} {
			visits = append(visits, append([]string{language}, steps...))
		}
	}
	newSite := func() *Site {
		s := NewSite(t, Config{BaseURL: "http://games.example"})
		s.Router.NewSeed = func() game.Seed { return game.Seed{1} }
		return s
	}
	play := func(s *Site, visit []string) string {
		v := s.Visit(t)
		var last Reply
		for _, step := range visit[1:] {
			if parts := strings.Fields(step); parts[0] == "POST" {
				v.Post(parts[1], parts[2], "Accept-Language", visit[0]).WantStatus(200)
			} else {
				last = v.Get(step, "Accept-Language", visit[0])
			}
		}
		page := last.Body
		if turn, _ := last.Page.Find("#deck").Attr("data-turn"); turn != "" {
			page = strings.ReplaceAll(page, turn, "")
		}
		return page
	}
	want := make([]string, len(visits))
	for i, visit := range visits {
		want[i] = play(newSite(), visit)
	}
	used, random := newSite(), rand.New(rand.NewPCG(1, 2))
	for range 3 {
		for _, i := range random.Perm(len(visits)) {
			if play(used, visits[i]) != want[i] {
				t.Errorf("%q differs on a server that others have used", visits[i])
			}
		}
	}
}
