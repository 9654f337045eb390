package deck

import (
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/deck"
)

// Pile is a pile that lies face up.
type Pile struct {
	Pile        deck.Pile
	Code, Title string
	Cards       []Card
	Wordy       bool // the deck has cards with words to read
}

// Card is a card in a pile.
type Card struct {
	Art
	ID            string
	Fresh, Picked bool
}

func (p Pile) hasFresh() bool {
	return slices.ContainsFunc(p.Cards, func(card Card) bool { return card.Fresh })
}

// crowded reports whether a pile is too big to show at full size.
func (p Pile) crowded() bool { return len(p.Cards) > 26 || p.Pile == deck.Discards }

// Pile lays out a hand in order, and the other piles with their newest card first.
func (d *Spread) Pile(pile deck.Pile) Pile {
	shown := Pile{Pile: pile, Code: strconv.Itoa(int(pile)), Wordy: d.Words.wordy}
	cards := d.Deck.Cards(pile)
	fresh := 0
	last, _ := d.Deck.Last()
	if d.Acted && d.Note == "" && (last.Verb == deck.Draw && last.Pile == pile || last.Verb == deck.Deal && pile > deck.Drawn) {
		fresh = last.Count
	}
	for i, card := range cards {
		id := strconv.Itoa(card.ID)
		shown.Cards = append(shown.Cards, Card{
			Art: d.Words.artOf(card), ID: id,
			Fresh: i >= len(cards)-fresh, Picked: d.Problem != "" && slices.Contains(d.Fields["card"], id),
		})
	}
	if pile > deck.Drawn {
		shown.Title = d.T("deck.hand", "number", shown.Code)
		if names := d.Deck.HandNames(); int(pile) <= len(names) {
			shown.Title = names[pile-1]
		}
		return shown
	}
	slices.Reverse(shown.Cards)
	shown.Code = map[deck.Pile]string{deck.Drawn: "drawn", deck.Discards: "discards"}[pile]
	shown.Title = d.T("deck.pile." + shown.Code)
	return shown
}

// table is the drawn cards, if there are any, and then each hand.
func (d *Spread) table() (piles []Pile) {
	for pile := deck.Drawn; int(pile) <= d.Deck.Hands(); pile++ {
		if shown := d.Pile(pile); pile > deck.Drawn || len(shown.Cards) > 0 {
			piles = append(piles, shown)
		}
	}
	return piles
}

// spoken names the cards that have just arrived, for a screen reader, unless they are too many to hear.
func (d *Spread) spoken(table []Pile) string {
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
