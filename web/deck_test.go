package web

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/archdemon/archdemon/tools/deck"
)

// pressOnDeck sends the form around a button as a browser would, with some fields changed.
func (v *visitor) pressOnDeck(on reply, button, changes string, headers ...string) reply {
	v.t.Helper()
	pressed := on.find(button)
	form, values := pressed.Closest("form"), url.Values{}
	for _, field := range form.Find("input:not([type=radio], [type=checkbox]), [checked], textarea").AddSelection(pressed).Filter("[name]").EachIter() {
		if goquery.NodeName(field) == "textarea" {
			field.SetAttr("value", field.Text())
		}
		values.Add(field.AttrOr("name", ""), field.AttrOr("value", ""))
	}
	for name, changed := range parseQuery(changes) {
		values[name] = changed
	}
	return v.post(pressed.AttrOr("formaction", form.AttrOr("action", "")), values.Encode(), headers...)
}

func (v *visitor) buildDeck(form string) reply {
	v.t.Helper()
	return v.post("/deck/new", form).wantStatus(http.StatusOK)
}

func (r reply) cardsIn(pile string) string {
	r.t.Helper()
	return r.attr(`[data-pile="`+pile+`"] .playing`, "aria-label")
}

func TestOneClickDealsOnAFirstVisit(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	first := v.get("/deck").wantText("#deck-left", "52").wantText(".deck-answer b", "4 in 52 | 7.69%")
	dealt := v.pressOnDeck(first, "#deck-deal", "").wantStatus(http.StatusOK).wantText("#deck-left", "42")
	dealt.wantText("#deck-news", "Dealt 2 hands of 5.").wantText(".deck-pile h2", "Hand 1 5 cards | Hand 2 5 cards")
	equal(t, "cards struck from the grid", dealt.find("[data-gone]").Length(), 10)
	equal(t, "after a reload", v.get("/deck").cardsIn("2"), dealt.cardsIn("2"))
}

func TestDeckButtons(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.pressOnDeck(v.buildDeck("seed=golden"), "#deck-deal", "hands=3&each=2")
	ticked := func(selector string) string {
		return "card=" + strings.ReplaceAll(page.attr(selector+" input", "value"), " ", "&card=")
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
		page = v.pressOnDeck(page, step.button, step.changes).wantStatus(http.StatusOK).wantText("#deck-left", step.left).wantText("#deck-news", step.news)
	}
}

func TestADeckFormSentTwiceActsOnce(t *testing.T) {
	for _, fragment := range []string{"true", "false"} {
		v := newSite(t, Config{}).visit(t)
		page := v.get("/deck")
		for _, step := range [][2]string{{"#deck-draw", "51"}, {"#deck-draw", "50"}, {"#deck-undo", "51"}} {
			once := v.pressOnDeck(page, step[0], "", "X-Fragment", fragment).wantText("#deck-left", step[1])
			twice := v.pressOnDeck(page, step[0], "", "X-Fragment", fragment).wantText("#deck-left", step[1])
			contains(t, "news", twice.text("#deck-news"), "not done again")
			equal(t, "cards", twice.cardsIn("drawn"), once.cardsIn("drawn"))
			page = twice
		}
	}
}

func TestARefusedDeckFormLosesNothing(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.pressOnDeck(v.buildDeck("seed=golden"), "#deck-deal", "hands=1&each=30")
	refuse := func(button, changes, want string) reply {
		refused := v.pressOnDeck(page, button, changes).wantStatus(http.StatusBadRequest)
		contains(t, "alert", refused.text(".alert"), want)
		equal(t, "cookie", refused.header.Get("Set-Cookie"), "")
		equal(t, "hand", refused.cardsIn("1"), page.cardsIn("1"))
		return refused
	}
	equal(t, "count", refuse("#deck-draw", "count=23", "only 22 left").attr("#deck-count", "value"), "23")
	refuse("#deck-discard", "", "Choose one or more")
	all := "card=" + strings.ReplaceAll(page.attr("[name=card]", "value"), " ", "&card=")
	equal(t, "ticks", refuse("#deck-discard", all, "at most 26").find("[name=card][checked]").Length(), 30)
	built := refuse("#deck-new", "preset=tarot&decks=8&suits=a,b,c,d,e&seed=s", "736 cards").wantText("#deck-suits", "a,b,c,d,e")
	equal(t, "builder", built.attr("#deck-builder [checked], #deck-decks, #deck-own[open] #deck-seed", "value"), "tarot 8 s")
}

func TestADeckThatCannotBeOpenedOffersAFreshOne(t *testing.T) {
	s := newSite(t, Config{})
	newer, _ := s.server.Sealer.Seal(deckCookie, []byte{2})
	address, _ := url.Parse(s.URL + deckPath)
	for sealed, want := range map[string]string{"rubbish": "saved deck is damaged", newer: "newer version"} {
		v := s.visit(t)
		v.client.Jar.SetCookies(address, []*http.Cookie{{Name: deckCookie, Value: sealed, Path: deckPath}})
		page := v.get("/deck").wantStatus(http.StatusBadRequest)
		contains(t, "alert", page.text(".alert"), want)
		v.pressOnDeck(page, "#deck-deal", "").wantStatus(http.StatusOK).wantText("#deck-left", "42")
	}
	contains(t, "without cookies", s.visit(t).post("/deck/draw", "turn=abc").wantStatus(http.StatusBadRequest).text(".alert"), "allows cookies")
}

func TestOddsOnTheDeckPage(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	v.buildDeck("seed=golden")
	for query, want := range map[string]string{
		"suit=hearts&draws=5&at_least=2": "Hearts 13 in 52 | At least 2 in the next 5 cards 36.7%",
		"face=Two&suit=Clubs&kind=12":    "Ace of Spades 1 in 52 | As the next card 1.92%",
		"face=Two&suit_of=13&draws=600":  "Hearts 13 in 52 | At least 1 in the next 52 cards 100%",
		"face=&suit=":                    "Any card 52 in 52 | As the next card 100%",
	} {
		v.get("/deck?"+query).wantText(".deck-answer > span", want)
	}
	v.get("/deck?face=Eleven").wantStatus(http.StatusBadRequest).wantText(".alert", "This deck has no face “Eleven”.")
	drawn := v.pressOnDeck(v.get("/deck?kind=12&lang=zh"), "#deck-draw", "count=52")
	drawn.wantText(".deck-answer > span", "黑桃A 0 / 0 | 下一张就抽到 0%")
}

func TestEveryBuiltInCardHasItsArtAndItsChineseName(t *testing.T) {
	s := newSite(t, Config{})
	v := s.visit(t)
	sheet := v.get(s.server.site.Static("deck/deck.svg")).body
	for form, size := range map[string]int{"jokers=2": 54, "preset=tarot": 78, "preset=earth-coin&decks=3": 48} {
		v.buildDeck(form)
		page := v.post("/deck/deal", fmt.Sprint("hands=6&each=", size/6), "Accept-Language", "zh")
		equal(t, form, page.find(`.playing:not([data-look="words"])`).Length(), size)
		equal(t, "English", regexp.MustCompile(`[a-z]+`).FindString(page.attr(".playing", "aria-label")), "")
		for _, use := range page.page.Find("use").EachIter() {
			_, symbol, _ := strings.Cut(use.AttrOr("href", ""), "#")
			equal(t, "the sheet has "+symbol, strings.Contains(sheet, `id="`+symbol+`"`), true)
		}
		for _, card := range page.page.Find(`[data-look="pips"] svg`).EachIter() {
			index := strings.Replace(card.Find("text").First().Text(), "A", "1", 1)
			equal(t, "pips besides the corner's", strconv.Itoa(card.ChildrenFiltered("use").Length()-1), index)
		}
	}
}

func TestOwnCardNamesStayAsTyped(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	page := v.buildDeck(url.Values{"suits": {"Hearts"}, "faces": {`["<i>a, b</i>"]`}}.Encode())
	page = v.pressOnDeck(page, "#deck-new", "decks=2").wantText("#deck-left", "2")
	page = v.pressOnDeck(page, "#deck-draw", "", "Accept-Language", "zh").wantText(".playing b", "<i>a, b</i>")
	equal(t, "name", page.cardsIn("drawn"), "Hearts<i>a, b</i>")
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

func (v *visitor) watchDeckSize(t *testing.T) *deckSizeWatch {
	watch := &deckSizeWatch{t: t, RoundTripper: v.client.Transport}
	v.client.Transport = watch
	return watch
}

func TestAnEightDeckShoePlaysToItsLastCard(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	v.watchDeckSize(t)
	page := v.buildDeck("preset=tarot&decks=8")
	seen := map[string]int{}
	for round := range 26 {
		page = v.pressOnDeck(page, "#deck-deal", "hands=7&each=3").wantStatus(http.StatusOK)
		page = v.pressOnDeck(page, "#deck-draw", "count=3").wantText("#deck-left", strconv.Itoa(624-24*(round+1)))
		for _, card := range page.find(".deck-pile .playing").EachIter() {
			seen[card.AttrOr("aria-label", "")]++
		}
		page = v.pressOnDeck(page, "#deck-clear-drawn", "")
	}
	equal(t, "different cards", len(seen), 78)
	for name, copies := range seen {
		equal(t, name, copies, 8)
	}
	contains(t, "one more", v.pressOnDeck(page, "#deck-draw", "").text(".alert"), "No cards are left")
}

func TestTheFullestDeckFitsItsCookie(t *testing.T) {
	s := newSite(t, Config{BaseURL: "http://booth.test/play"})
	v := s.visit(t)
	v.url += "/play"
	watch := v.watchDeckSize(t)
	longest := strings.Repeat("火", 40)
	names := url.Values{"decks": {"8"}, "suits": {longest + ",t,uvw"}, "faces": {strings.Repeat("f", 251) + ",a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y"}}
	v.buildDeck(names.Encode())
	v.post("/deck/deal", "hands=52&each=12").wantText("#deck-left", "0")
	for step := range deck.MaxUndo {
		form := url.Values{"suit": {longest}, "face": {strings.Repeat("f", step%2*251)}}
		for i := range deck.MaxPicked {
			form.Add("card", strconv.Itoa(step*deck.MaxPicked+i))
		}
		v.post("/deck/return", form.Encode()).wantText("#deck-left", strconv.Itoa((step+1)*deck.MaxPicked))
	}
	address, _ := url.Parse(v.url + deckPath)
	state, err := s.server.Sealer.Open(deckCookie, v.client.Jar.Cookies(address)[0].Value)
	equal(t, "error", err, nil)
	equal(t, "bytes of state", len(state), deck.MaxStateBytes)
	t.Logf("the largest Set-Cookie is %d bytes", watch.largest)
}
