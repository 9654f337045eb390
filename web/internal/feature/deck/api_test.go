package deck_test

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/tools/deck"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// deckClient carries the state from each answer to the next request.
type deckClient struct {
	*Visitor
	state string
}

func newDeckClient(t *testing.T, spec string) *deckClient {
	c := &deckClient{Visitor: NewSite(t, Config{}).Visit(t)}
	c.do("new", spec)
	return c
}

// try sends an action, whose members come without their braces.
func (c *deckClient) try(action, members string, headers ...string) Reply {
	c.T.Helper()
	body := strings.TrimSuffix(fmt.Sprintf(`{"state": %q, %s`, c.state, members), ", ") + "}"
	if action == "new" {
		body = "{" + members + "}"
	}
	return c.Post("/api/v1/deck/"+action, body, append([]string{"Content-Type", "application/json"}, headers...)...)
}

// do returns all of the answer but its state.
func (c *deckClient) do(action, members string) map[string]any {
	c.T.Helper()
	answer := c.try(action, members).WantStatus(http.StatusOK).JSON()
	if state, changed := answer["state"].(string); changed {
		c.state = state
	} else if action != "odds" {
		c.T.Fatalf("%s gave no state", action)
	}
	delete(answer, "state")
	return answer
}

func (c *deckClient) want(action, members, want string) {
	c.T.Helper()
	Equal(c.T, action+" "+members, deckBrief(c.do(action, members)), want)
}

func deckBrief(answer any) string {
	return regexp.MustCompile(`map\[face:(.*?) suit:(.*?)]`).ReplaceAllString(fmt.Sprint(answer), "($1/$2)")
}

func TestDeckSeedsGiveTheSameCardsInEveryRelease(t *testing.T) {
	c := newDeckClient(t, `"seed": "golden"`)
	c.Visitor = c.Loosely()
	c.want("deal", `"hands": 2, "cards": 2`, "map[hands:[[(Ten/Diamonds) (Four/Hearts)] [(Queen/Spades) (King/Diamonds)]] remaining:48]")
	c.want("shuffle", "", "map[remaining:52]")
	c.want("draw", `"cards": 2`, "map[cards:[(Jack/Spades) (Six/Hearts)] remaining:50]")
	c.want("new", `"seed": 7, "preset": "Tarot", "decks": 8`, "map[remaining:624]")
	c.want("draw", `"cards": 3`, "map[cards:[(Ace/Pentacles) (The Emperor/Major Arcana) (Page/Pentacles)] remaining:621]")
}

func TestDeckGoldenStateOpens(t *testing.T) {
	c := &deckClient{Visitor: NewSite(t, Config{}).Visit(t)}
	c.state = "MTc5ODE4OTIyN3xnNEhWSmZlZGh3NDQ0anNGUUkxRTE3d2hybGxaUm1HVllPMEtvTnpYWXFxd1NBN0lZX04xalhkdG92UUZxMElUa2VvX0pobjNSZlNHbnIxYjdWaVpoV3J5TmdUYkF2QUpJMDkycU1hT3Z3UC1zOEZLbHdqbEJfMFZzTHlZfJ3i1lYMaPF0R_i-M_uYc5aVbKwblAneWoWJ_oAzWbTs"
	c.want("draw", "", "map[cards:[(Five/Hearts)] remaining:43]")
	c.do("undo", "")
	c.want("undo", "", "map[remaining:54]")
}

func TestDecksWithoutASeedUseAllOfTwoFreshOnes(t *testing.T) {
	s := NewSite(t, Config{})
	got, err := s.Router.Sealer.Open("deck", s.Visit(t).PostJSON("/api/v1/deck/new", "").JSON()["state"].(string))
	Equal(t, "error", err, nil)
	fromBoth, _ := deck.New(deck.Spec{Decks: 1}, deck.Key{16: 1})
	want, _ := fromBoth.MarshalBinary()
	Equal(t, "state", string(got), string(want))
}

func TestDeckRoutesAnswerWithTheirFields(t *testing.T) {
	c := newDeckClient(t, "")
	for _, step := range [][3]string{
		{"new", "", "remaining state"},
		{"deal", "", "hands remaining state"},
		{"odds", `"face": "ace"`, "matching p remaining"},
		{"draw", "", "cards remaining state"},
		{"view", "", "discards drawn hands kinds remaining state undoable"},
	} {
		Equal(t, step[0], strings.Join(slices.Sorted(maps.Keys(c.try(step[0], step[1]).JSON())), " "), step[2])
	}
	Equal(t, "the usual deal", c.do("deal", "")["remaining"], any(42.0))
}

func TestDeckSpecsAreReadHoweverTheyAreWritten(t *testing.T) {
	c := newDeckClient(t, "")
	c.Visitor = c.Loosely()
	for members, size := range map[string]int{
		`"jokers": true`: 54,
		`"jokers": false, "suits": [], "faces": null`:   52,
		`"jokers": 3, "decks": "2"`:                     110,
		`"suits": ["a", "b"], "faces": [1, 2.5, "x,y"]`: 6,
		`"suits": "a, b,", "faces": "甲，乙、丙"`:            6,
		`"suits": "\ufeffa\r\nb\rc\n\n", "faces": 7`:    3,
		`"suits": "[red], [blue]"`:                      26,
		`"preset": "earth-coin"`:                        16,
		`"preset": "suitless", "faces": "a; a; b"`:      3,
	} {
		c.want("new", members, fmt.Sprintf("map[remaining:%d]", size))
	}
}

func TestDeckActionsThroughJSON(t *testing.T) {
	c := newDeckClient(t, `"suits": "Ice", "faces": "Hit", "decks": 8`)
	sizes := func() string {
		seen := c.do("view", "")
		return strings.ReplaceAll(deckBrief([]any{seen["remaining"], seen["drawn"], seen["hands"], seen["discards"]}), "(Hit/Ice)", "x")
	}
	for _, step := range [][3]string{
		{"deal", `"hands": 2, "cards": 2`, "[4 [] [[x x] [x x]] []]"},
		{"draw", `"hand": 2`, "[3 [] [[x x] [x x x]] []]"},
		{"draw", `"cards": 2`, "[1 [x x] [[x x] [x x x]] []]"},
		{"discard", `"from": 2, "cards": [{"face": "HIT"}, {"face": "hit", "suit": "ice"}]`, "[1 [x x] [[x x] [x]] [x x]]"},
		{"return", `"from": "drawn"`, "[3 [] [[x x] [x]] [x x]]"},
		{"return", `"from": "discards", "cards": [{"face": "Hit"}]`, "[4 [] [[x x] [x]] [x]]"},
		{"shuffle", `"cards": "discards"`, "[5 [] [[x x] [x]] []]"},
		{"discard", `"from": "2"`, "[5 [] [[x x] []] [x]]"},
		{"shuffle", "", "[8 [] [] []]"},
		{"undo", "", "[5 [] [[x x] []] [x]]"},
	} {
		c.do(step[0], step[1])
		Equal(t, step[0]+" "+step[1], sizes(), step[2])
	}
	c.do("discard", "")
	c.want("return", `"cards": [{"face": "Hit"}]`, "map[remaining:6]")
	c.want("return", `"from": "discards"`, "map[remaining:8]")
	c.do("draw", `"cards": 8`)
	c.want("odds", `"face": "Hit"`, "map[matching:0 p:0 remaining:0]")
}

func TestDeckOddsKnowEveryName(t *testing.T) {
	c := newDeckClient(t, "")
	c.Visitor = c.Loosely()
	for _, q := range []struct {
		spec, question string
		matching       float64
	}{
		{"", `"face": " aCE "`, 4},
		{"", `"face": "K", "suit": "黑桃"`, 1},
		{"", `"face": 10, "suit": "♥"`, 1},
		{"", `"suit": "方片"`, 13},
		{`"jokers": true`, `"face": "王牌"`, 2},
		{`"jokers": true`, `"face": "Joker", "suit": "Clubs"`, 0},
		{`"preset": "tarot"`, `"face": "fool"`, 1},
		{`"preset": "tarot"`, `"face": "王后", "suit": "圣杯"`, 1},
		{`"preset": "tarot"`, `"suit": "大阿卡纳"`, 22},
		{`"preset": "earth-coin"`, `"face": "大恶魔"`, 4},
		{`"suits": "红桃，ΦΩΣ"`, `"suit": "hearts"`, 13},
		{`"suits": "红桃，ΦΩΣ"`, `"suit": "φως"`, 13},
		{`"faces": "Ace, A, A"`, `"face": "a"`, 8},
	} {
		c.do("new", q.spec)
		Equal(t, q.question, c.do("odds", q.question)["matching"], any(q.matching))
	}
	c.do("new", "")
	Equal(t, "four aces in five cards", c.do("odds", `"face": "Ace", "draws": 5, "at_least": 4`)["p"], any(48.0/2598960))
}

func TestDeckRefusalsNameTheirCause(t *testing.T) {
	c := newDeckClient(t, `"seed": "golden"`)
	for _, r := range [][3]string{
		{"new", `"decks": 0`, "“decks” must be from 1 to 8, not 0."},
		{"new", `"decks": 1.5`, "whole number, not “1.5”"},
		{"new", `"jokers": "some"`, "“jokers” must be a whole number"},
		{"new", `"preset": "uno"`, "not “uno”"},
		{"new", `"preset": "tarot", "decks": 8, "jokers": 1`, "632 cards, and the limit is 624"},
		{"new", `"faces": "` + strings.Repeat("火", 134) + `"`, "402 bytes, and the limit is 400"},
		{"new", `"faces": ["a", ""]`, "it is blank"},
		{"new", `"faces": ["a", true]`, "true is not a name"},
		{"new", `"suits": {"a": 1}`, "is not a name"},
		{"new", `"seed": "` + strings.Repeat("s", 201) + `"`, "seed is too long"},
		{"deal", `"hands": 11`, "takes 55 cards, and the deck has only 52 left"},
		{"deal", `"hands": 53, "cards": 1`, "from 1 to 52"},
		{"draw", `"cards": -1`, "from 1 to 624"},
		{"draw", `"hand": 1`, "no hand 1"},
		{"discard", "", "no cards to move"},
		{"discard", `"cards": []`, "one or more cards"},
		{"discard", `"cards": 2`, "one or more cards"},
		{"discard", `"cards": [{}]`, "“face” is missing"},
		{"discard", `"cards": [` + strings.Repeat("{},", 26) + `{}]`, "at most 26"},
		{"return", `"cards": [{"face": "a", "suit": "♠"}]`, "“Ace of Spades” is not among"},
		{"return", `"from": "sleeve"`, "not “sleeve”"},
		{"shuffle", `"cards": "some"`, "not “some”"},
		{"undo", "", "nothing more to undo"},
		{"odds", "", "Give a “face”"},
		{"odds", `"face": "Joker"`, "no face “Joker”"},
		{"odds", `"suit": "Cups"`, "no suit “Cups”"},
		{"odds", `"face": "Ace", "draws": 53`, "only 52 left"},
		{"odds", `"face": "Ace", "at_least": "x"`, "“at_least” must be a whole number"},
		{"draw", `"state": ""`, "“state” is missing"},
		{"draw", `"state": "` + c.state[1:] + `"`, "saved deck is damaged"},
	} {
		refused := c.try(r[0], r[1]).WantStatus(http.StatusBadRequest)
		Equal(t, "type", refused.Header.Get("Content-Type"), "application/problem+json")
		Contains(t, r[0], fmt.Sprint(refused.JSON()["detail"]), r[2])
		c.try(r[0], r[1], "Accept-Language", "zh").WantStatus(http.StatusBadRequest)
	}
}
