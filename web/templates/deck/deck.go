// Package deck shows a deck: its piles, its cards and its odds.
//
// Like all of web/templates, it is not part of the Go API.
package deck

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/internal/textlink"
	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// UsualHandSize is what a deal gives each hand unless it is told otherwise.
const UsualHandSize = 5

// UsualHands is how many it deals: one for each name, or else two.
func UsualHands(d deck.Deck) int { return cmp.Or(len(d.HandNames()), 2) }

// Notes say what a request did, where the deck's own history cannot.
const (
	Built  = "built"
	Undone = "undone"
	Stale  = "stale"
	Named  = "named"
)

// Spread is the deck page.
type Spread struct {
	layout.Page
	Deck   deck.Deck
	Words  *Words
	Fields url.Values // what was typed and ticked
	Sent   url.Values // the form for a new deck, in the answer to it
	Turn   string
	Note   string

	Acted     bool
	Fresh     bool   // this deck is not the saved one, which its first action will replace
	LacksList bool   // the saved deck is of a list that did not come
	Seed      string // of a link's deck, until its first action

	List      List
	TypedList *string // the box for a list, in the answer to it

	Question Question
	Odds     deck.Odds

	Problem, OddsProblem, BuildProblem, ListProblem string
}

// settings names the fields that last from one action to the next.
func settings() []string { return append(questionFields(), "hands", "each", "count") }

// Address is the link to this page with its settings, and a note if one is given.
func (d *Spread) Address(note string) string {
	// A redirect shares 4 KB of headers with the cookie.
	const longestQuery = 400
	query := url.Values{}
	for _, name := range settings() {
		if d.Fields.Has(name) {
			query.Set(name, d.Fields.Get(name))
		}
	}
	if len(query.Encode()) > longestQuery {
		clear(query)
	}
	if note != "" {
		query.Set("note", note)
	}
	if d.List.Link == "" {
		return strings.TrimSuffix("/deck?"+query.Encode(), "?")
	}
	if len(d.List.Link) > textlink.MaxLength-longestQuery {
		clear(query)
	}
	if d.Seed != "" {
		query.Set("seed", d.Seed)
	}
	return "/deck?" + strings.TrimPrefix(query.Encode()+"&text="+url.QueryEscape(d.List.Packed), "&")
}

// typed is what a number box holds.
func (d *Spread) typed(name string, usual int) string {
	return cmp.Or(d.Fields.Get(name), strconv.Itoa(usual))
}

// news says what happened last.
func (d *Spread) news() string {
	if slices.Contains([]string{Undone, Stale, Named}, d.Note) {
		return d.T("deck.note." + d.Note)
	}
	last, found := d.Deck.Last()
	switch {
	case !found:
		return d.T("deck.news.ready", "cards", d.Words.Count(d.Deck.Size()))
	case last.Verb == deck.Draw:
		return d.T("deck.news.draw", "cards", d.Words.Count(last.Count))
	case last.Verb == deck.Deal && last.Hands == 1:
		return d.T("deck.news.deal_one", "cards", d.Words.Count(last.Count))
	case last.Verb == deck.Deal:
		return d.T("deck.news.deal", "hands", last.Hands, "count", last.Count)
	case last.Verb == deck.Sort:
		return d.T("deck.news.sort")
	case last.Verb == deck.ShuffleAll:
		return d.T("deck.news.shuffle_all")
	case last.Verb == deck.ShuffleDiscards:
		return d.T("deck.news.shuffle_discards")
	}
	before, _ := d.Deck.Undo()
	if last.Verb == deck.Return {
		return d.T("deck.news.return", "cards", d.Words.Count(d.Deck.Remaining()-before.Remaining()))
	}
	return d.T("deck.news.discard", "cards", d.Words.Count(len(d.Deck.Cards(deck.Discards))-len(before.Cards(deck.Discards))))
}
