package view

import (
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/deck"
)

// What a deal gives unless it is told otherwise.
const (
	UsualHands    = 2
	UsualHandSize = 5
)

// Notes say what a request did, where the deck's own history cannot.
const (
	DeckBuilt  = "built"
	DeckUndone = "undone"
	DeckStale  = "stale"
)

// Deck is the deck page.
type Deck struct {
	Page
	Deck   deck.Deck
	Words  *DeckWords
	Fields url.Values // what was typed and ticked
	Turn   string
	Note   string

	Fragment, Acted bool
	Unreadable      bool // the saved deck did not open, and this is a fresh one

	Question DeckQuestion
	Odds     deck.Odds

	Problem, OddsProblem, BuildProblem *Problem
}

// DeckSettings names the fields that last from one action to the next.
func DeckSettings() []string {
	return []string{"hands", "each", "count", "face", "suit", "draws", "at_least"}
}

// Address is the link to this page with its settings, and a note if one is given.
func (d *Deck) Address(note string) string {
	// A redirect shares 4 KB of headers with the cookie.
	const longestQuery = 400
	query := url.Values{}
	for _, name := range DeckSettings() {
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
	return strings.TrimSuffix("/deck?"+query.Encode(), "?")
}

// Settling reports whether this may be the answer to the first tap of a double tap.
func (d *Deck) Settling() bool { return d.Acted || !d.Fragment && d.Turn != "" }

// Typed is what a number box holds.
func (d *Deck) Typed(name string, usual int) string {
	return cmp.Or(d.Fields.Get(name), strconv.Itoa(usual))
}

// Builder is what the form for a new deck holds: what was refused, or else the deck in play.
func (d *Deck) Builder() url.Values {
	if d.BuildProblem != nil {
		return d.Fields
	}
	spec := d.Deck.Spec()
	return url.Values{
		"preset": {string(spec.Preset)}, "decks": {strconv.Itoa(spec.Decks)}, "jokers": {strconv.Itoa(spec.Jokers)},
		"suits": {typedCardNames(spec.Suits)}, "faces": {typedCardNames(spec.Faces)},
	}
}

// News says what happened last.
func (d *Deck) News() string {
	if slices.Contains([]string{DeckUndone, DeckStale}, d.Note) {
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

// DeckPile is a pile that lies face up.
type DeckPile struct {
	Pile        deck.Pile
	Code, Title string
	Cards       []DeckCard
	Wordy       bool // the deck has cards with words to read
}

// DeckCard is a card in a pile.
type DeckCard struct {
	DeckArt
	ID            string
	Fresh, Picked bool
}

// Crowded reports whether a pile is too big to show at full size.
func (p DeckPile) Crowded() bool { return len(p.Cards) > 26 || p.Pile == deck.Discards }

// Pile lays out a hand in order, and the other piles with their newest card first.
func (d *Deck) Pile(pile deck.Pile) DeckPile {
	shown := DeckPile{Pile: pile, Code: strconv.Itoa(int(pile)), Wordy: d.Words.wordy}
	cards := d.Deck.Cards(pile)
	fresh := 0
	last, _ := d.Deck.Last()
	if d.Acted && d.Note == "" && (last.Verb == deck.Draw && last.Pile == pile || last.Verb == deck.Deal && pile > deck.Drawn) {
		fresh = last.Count
	}
	for i, card := range cards {
		id := strconv.Itoa(card.ID)
		shown.Cards = append(shown.Cards, DeckCard{
			DeckArt: d.Words.Art(card.Face, card.Suit), ID: id,
			Fresh: i >= len(cards)-fresh, Picked: d.Problem != nil && slices.Contains(d.Fields["card"], id),
		})
	}
	if pile > deck.Drawn {
		shown.Title = d.T("deck.hand", "number", shown.Code)
		return shown
	}
	slices.Reverse(shown.Cards)
	shown.Code = map[deck.Pile]string{deck.Drawn: "drawn", deck.Discards: "discards"}[pile]
	shown.Title = d.T("deck.pile." + shown.Code)
	return shown
}

// Table is the drawn cards, if there are any, and then each hand.
func (d *Deck) Table() (piles []DeckPile) {
	for pile := deck.Drawn; int(pile) <= d.Deck.Hands(); pile++ {
		if shown := d.Pile(pile); pile > deck.Drawn || len(shown.Cards) > 0 {
			piles = append(piles, shown)
		}
	}
	return piles
}

// Spoken names the cards that have just arrived, for a screen reader, unless they are too many to hear.
func (d *Deck) Spoken(table []DeckPile) string {
	const most = 26
	var piles []string
	count := 0
	for _, pile := range table {
		var names []string
		for _, card := range pile.Cards {
			if card.Fresh {
				names = append(names, card.Name)
			}
		}
		if count += len(names); count > most {
			return ""
		} else if names != nil {
			piles = append(piles, d.T("deck.spoken", "pile", pile.Title, "cards", strings.Join(names, ", ")))
		}
	}
	return strings.Join(piles, " ")
}

// typedCardNames writes a list so that it reads back the same.
func typedCardNames(names []string) string {
	if !strings.ContainsAny(strings.Join(names, ""), DeckSeparators+"[{") {
		return strings.Join(names, ", ")
	}
	array, _ := json.Marshal(names) // strings always encode
	return string(array)
}

// DeckSeparators part the names in a typed list.
const DeckSeparators = ",，、;；،\t\n"
