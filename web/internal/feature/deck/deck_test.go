package deck_test

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/archdemon/archdemon/tools/deck"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// pressOnDeck sends the form around a button as a browser would, with some fields changed.
func pressOnDeck(v *Visitor, on Reply, button, changes string, headers ...string) Reply {
	v.T.Helper()
	changed, err := url.ParseQuery(changes)
	Equal(v.T, "changes", err, nil)
	pressed := on.Find(button)
	form, values := pressed.Closest("form"), url.Values{}
	for _, field := range form.Find("input:not([type=radio], [type=checkbox]), [checked], textarea").AddSelection(pressed).Filter("[name]").EachIter() {
		if goquery.NodeName(field) == "textarea" {
			field.SetAttr("value", field.Text())
		}
		values.Add(field.AttrOr("name", ""), field.AttrOr("value", ""))
	}
	maps.Copy(values, changed)
	return v.Post(pressed.AttrOr("formaction", form.AttrOr("action", "")), values.Encode(), headers...)
}

func buildDeck(v *Visitor, form string) Reply {
	v.T.Helper()
	return v.Post("/deck/new", form).WantStatus(http.StatusOK)
}

func cardsIn(r Reply, pile string) string {
	r.T.Helper()
	return r.Attr(`[data-pile="`+pile+`"] .playing`, "aria-label")
}

func TestOneClickDealsOnAFirstVisit(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	first := v.Get("/deck").WantText("#deck-left", "52").WantText(".deck-answer b", "4 in 52 | 7.69%")
	dealt := pressOnDeck(v, first, "#deck-deal", "").WantStatus(http.StatusOK).WantText("#deck-left", "42")
	dealt.WantText("#deck-news", "Dealt 2 hands of 5.").WantText(".deck-pile h2", "Hand 1 5 cards | Hand 2 5 cards")
	Equal(t, "cards struck from the grid", dealt.Find("[data-gone]").Length(), 10)
	Equal(t, "after a reload", cardsIn(v.Get("/deck"), "2"), cardsIn(dealt, "2"))
}

func TestDeckButtons(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := pressOnDeck(v, buildDeck(v, "seed=golden"), "#deck-deal", "hands=3&each=2")
	ticked := func(selector string) string {
		return "card=" + strings.ReplaceAll(page.Attr(selector+" input", "value"), " ", "&card=")
	}
	for _, step := range []struct{ button, changes, tick, left, news string }{
		{"#deck-draw", "count=4", "", "42", "Drew 4 cards."},
		{"#deck-hit-2", "", "", "41", "Drew 1 card."},
		{"#deck-discard", "", `[data-pile="2"]`, "41", "Discarded 3 cards."},
		{"#deck-return", "", "#deck-discards label:first-child", "42", "Shuffled 1 card back in."},
		{"#deck-clear-drawn", "", "", "42", "Discarded 4 cards."},
		{"#deck-recycle", "", "", "48", "Shuffled the discards back in."},
		{"#deck-deal", "", "", "42", "Dealt 3 hands of 2."},
		{"#deck-shuffle", "", "", "52", "Gathered every card and shuffled."},
		{"#deck-undo", "", "", "42", "Undone."},
		{"#deck-draw", "", "", "38", "Drew 4 cards."},
	} {
		if step.tick != "" {
			step.changes = ticked(step.tick)
		}
		page = pressOnDeck(v, page, step.button, step.changes).WantStatus(http.StatusOK).WantText("#deck-left", step.left).WantText("#deck-news", step.news)
	}
}

func TestADeckFormSentTwiceActsOnce(t *testing.T) {
	for _, fragment := range []string{"true", "false"} {
		v := NewSite(t, Config{}).Visit(t)
		page := v.Get("/deck")
		for _, step := range [][2]string{{"#deck-draw", "51"}, {"#deck-draw", "50"}, {"#deck-undo", "51"}} {
			once := pressOnDeck(v, page, step[0], "", "X-Fragment", fragment).WantText("#deck-left", step[1])
			twice := pressOnDeck(v, page, step[0], "", "X-Fragment", fragment).WantText("#deck-left", step[1])
			Contains(t, "news", twice.Text("#deck-news"), "did not count")
			Equal(t, "cards", cardsIn(twice, "drawn"), cardsIn(once, "drawn"))
			page = twice
		}
	}
}

func TestARefusedDeckFormLosesNothing(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := pressOnDeck(v, buildDeck(v, "seed=golden"), "#deck-deal", "hands=1&each=30")
	refuse := func(button, changes, want string) Reply {
		refused := pressOnDeck(v, page, button, changes).WantStatus(http.StatusBadRequest)
		Contains(t, "alert", refused.Text(".alert"), want)
		Equal(t, "cookie", refused.Header.Get("Set-Cookie"), "")
		Equal(t, "hand", cardsIn(refused, "1"), cardsIn(page, "1"))
		return refused
	}
	Equal(t, "count", refuse("#deck-draw", "count=23", "only 22 left").Attr("#deck-count", "value"), "23")
	refuse("#deck-discard", "", "Choose one or more")
	all := "card=" + strings.ReplaceAll(page.Attr("[name=card]", "value"), " ", "&card=")
	Equal(t, "ticks", refuse("#deck-discard", all, "at most 26").Find("[name=card][checked]").Length(), 30)
	built := refuse("#deck-new", "preset=tarot&decks=8&suits=a,b,c,d,e&seed=s", "736 cards").WantText("#deck-suits", "a,b,c,d,e")
	Equal(t, "builder", built.Attr("#deck-builder [checked], #deck-decks, #deck-own[open] #deck-seed", "value"), "tarot 8 s")
}

func TestADeckThatCannotBeOpenedOffersAFreshOne(t *testing.T) {
	s := NewSite(t, Config{})
	newer, _ := s.Router.Sealer.Seal("deck", []byte{3})
	address, _ := url.Parse(s.URL + "/deck")
	for sealed, want := range map[string]string{"rubbish": "saved deck is damaged", newer: "newer version"} {
		v := s.Visit(t)
		v.Client.Jar.SetCookies(address, []*http.Cookie{{Name: "deck", Value: sealed, Path: "/deck"}})
		page := v.Get("/deck").WantStatus(http.StatusBadRequest)
		Contains(t, "alert", page.Text(".alert"), want)
		pressOnDeck(v, page, "#deck-deal", "").WantStatus(http.StatusOK).WantText("#deck-left", "42")
	}
	Contains(t, "without cookies", s.Visit(t).Post("/deck/draw", "turn=abc").WantStatus(http.StatusBadRequest).Text(".alert"), "allows cookies")
}

func TestOddsOnTheDeckPage(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	buildDeck(v, "seed=golden")
	for query, want := range map[string]string{
		"suit=hearts&draws=5&at_least=2": "Hearts 13 in 52 | At least 2 in the next 5 cards 36.7%",
		"face=Two&suit=Clubs&kind=12":    "Ace of Spades 1 in 52 | As the next card 1.92%",
		"face=Two&suit_of=13&draws=600":  "Hearts 13 in 52 | At least 1 in the next 52 cards 100%",
		"face=&suit=":                    "Any card 52 in 52 | As the next card 100%",
	} {
		v.Get("/deck?"+query).WantText(".deck-answer > span", want)
	}
	v.Get("/deck?face=Eleven").WantStatus(http.StatusBadRequest).WantText(".alert", "This deck has no face “Eleven”.")
	drawn := pressOnDeck(v, v.Get("/deck?kind=12&lang=zh"), "#deck-draw", "count=52")
	drawn.WantText(".deck-answer > span", "黑桃A 0 / 0 | 下一张就抽到 0%")
}

func TestEveryBuiltInCardHasItsArtAndItsChineseName(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	sheet := v.Get(s.Router.Site.Static("deck/deck.svg")).Body
	for form, size := range map[string]int{"jokers=2": 54, "preset=tarot": 78, "preset=earth-coin&decks=3": 48} {
		buildDeck(v, form)
		page := v.Post("/deck/deal", fmt.Sprint("hands=6&each=", size/6), "Accept-Language", "zh")
		Equal(t, form, page.Find(`.playing:not([data-look="words"])`).Length(), size)
		Equal(t, "English", regexp.MustCompile(`[a-z]+`).FindString(page.Attr(".playing", "aria-label")), "")
		for _, use := range page.Page.Find("use").EachIter() {
			_, symbol, _ := strings.Cut(use.AttrOr("href", ""), "#")
			Equal(t, "the sheet has "+symbol, strings.Contains(sheet, `id="`+symbol+`"`), true)
		}
		for _, card := range page.Page.Find(`[data-look="pips"] svg`).EachIter() {
			index := strings.Replace(card.Find("text").First().Text(), "A", "1", 1)
			Equal(t, "pips besides the corner's", strconv.Itoa(card.ChildrenFiltered("use").Length()-1), index)
		}
	}
}

func TestOwnCardNamesStayAsTyped(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	page := buildDeck(v, url.Values{"suits": {"Hearts"}, "faces": {`["<i>a, b</i>"]`}}.Encode())
	page = pressOnDeck(v, page, "#deck-new", "decks=2").WantText("#deck-left", "2")
	page = pressOnDeck(v, page, "#deck-draw", "", "Accept-Language", "zh").WantText(".playing b", "<i>a, b</i>")
	Equal(t, "name", cardsIn(page, "drawn"), "Hearts<i>a, b</i>")
}

// deckSizeWatch checks each response, redirects too, against what a proxy and a browser will carry.
type deckSizeWatch struct {
	t *testing.T
	http.RoundTripper
	largest int
}

func (w *deckSizeWatch) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := w.RoundTripper.RoundTrip(r)
	if err == nil {
		var head strings.Builder
		_ = response.Header.Write(&head)
		if w.largest = max(w.largest, len(response.Header.Get("Set-Cookie"))); w.largest > 3000 || head.Len() > 4000 {
			w.t.Errorf("%s: a cookie of %d bytes in headers of %d", r.URL, w.largest, head.Len())
		}
	}
	return response, err
}

func watchDeckSize(v *Visitor, t *testing.T) *deckSizeWatch {
	watch := &deckSizeWatch{t: t, RoundTripper: v.Client.Transport}
	v.Client.Transport = watch
	return watch
}

func TestAnEightDeckShoePlaysToItsLastCard(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	watchDeckSize(v, t)
	page := buildDeck(v, "preset=tarot&decks=8")
	seen := map[string]int{}
	for round := range 26 {
		page = pressOnDeck(v, page, "#deck-deal", "hands=7&each=3").WantStatus(http.StatusOK)
		page = pressOnDeck(v, page, "#deck-draw", "count=3").WantText("#deck-left", strconv.Itoa(624-24*(round+1)))
		for _, card := range page.Find(".deck-pile .playing").EachIter() {
			seen[card.AttrOr("aria-label", "")]++
		}
		page = pressOnDeck(v, page, "#deck-clear-drawn", "")
	}
	Equal(t, "different cards", len(seen), 78)
	for name, copies := range seen {
		Equal(t, name, copies, 8)
	}
	Contains(t, "one more", pressOnDeck(v, page, "#deck-draw", "").Text(".alert"), "No cards are left")
}

func TestTheFullestDeckFitsItsCookie(t *testing.T) {
	s := NewSite(t, Config{BaseURL: "http://booth.test/play"})
	v := s.Visit(t)
	v.URL += "/play"
	watch := watchDeckSize(v, t)
	longest := strings.Repeat("火", 40)
	names := url.Values{"decks": {"8"}, "suits": {longest + ",t,uvw"}, "faces": {strings.Repeat("f", 251) + ",a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y"}}
	buildDeck(v, names.Encode())
	v.Post("/deck/deal", "hands=52&each=12").WantText("#deck-left", "0")
	for step := range deck.MaxUndo {
		form := url.Values{"suit": {longest}, "face": {strings.Repeat("f", step%2*251)}}
		for i := range deck.MaxPicked {
			form.Add("card", strconv.Itoa(step*deck.MaxPicked+i))
		}
		v.Post("/deck/return", form.Encode()).WantText("#deck-left", strconv.Itoa((step+1)*deck.MaxPicked))
	}
	address, _ := url.Parse(v.URL + "/deck")
	state, err := s.Router.Sealer.Open("deck", v.Client.Jar.Cookies(address)[0].Value)
	Equal(t, "error", err, nil)
	Equal(t, "bytes of state", len(state), deck.MaxStateBytes)
	t.Logf("the largest Set-Cookie is %d bytes", watch.largest)
}
