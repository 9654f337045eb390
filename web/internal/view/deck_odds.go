package view

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/i18n"
)

// DeckQuestion asks for the chance of AtLeast such cards in the next Draws.
type DeckQuestion struct {
	Face, Suit     string
	Draws, AtLeast int
}

// SettleQuestion fills in the face and suit: those pressed in the grid, or chosen, or
// else the face that players of this deck are likeliest to be waiting for.
func (d *Deck) SettleQuestion() {
	if d.Fields == nil {
		d.Fields = url.Values{}
	}
	ask := func(face, suit string) { d.Fields["face"], d.Fields["suit"] = []string{face}, []string{suit} }
	pressed := func(name string) (kind deck.Kind, found bool) {
		at, err := strconv.Atoi(d.Fields.Get(name))
		if err != nil || at < 0 || at >= len(d.Words.Kinds) {
			return kind, false
		}
		return d.Words.Kinds[at], true
	}
	if kind, found := pressed("kind"); found {
		ask(kind.Face, kind.Suit)
	} else if kind, found := pressed("suit_of"); found {
		ask("", kind.Suit)
	} else if !d.Fields.Has("face") && !d.Fields.Has("suit") {
		favourite := slices.IndexFunc(d.Words.Faces, func(face string) bool { return face == "Ace" || face == "Archdemon" })
		ask(d.Words.Faces[max(favourite, 0)], "")
	}
}

// Asked names the cards that the question is about.
func (d *Deck) Asked() string {
	return cmp.Or(d.Words.Card(d.Question.Face, d.Question.Suit), d.T("deck.odds.any_card"))
}

// Fraction is the matching cards out of those left, as in "3 in 42".
func (d *Deck) Fraction() string {
	return d.T("deck.odds.fraction", "matching", d.Odds.Matching, "left", d.Odds.Remaining)
}

// Chance words the question that the percentage answers.
func (d *Deck) Chance() string {
	if q := d.Question; q.Draws > 1 || q.AtLeast != 1 {
		return d.T("deck.odds.several", "least", q.AtLeast, "draws", d.Words.Count(q.Draws))
	}
	return d.T("deck.odds.next")
}

// DeckRow is one suit of the grid of what is left.
type DeckRow struct {
	Suit  string
	Left  int
	Cells []DeckCell
}

// DeckCell is one kind of card in the grid.
type DeckCell struct {
	*i18n.Language
	deck.Kind
	Number, Name, Label string
	Asked               bool
	// Common is one card of a built-in deck. It holds nothing that a visitor typed.
	Common bool
}

// Grid sorts what is left by suit.
func (d *Deck) Grid() (rows []DeckRow) {
	for number, kind := range d.Words.Kinds {
		if len(rows) == 0 || rows[len(rows)-1].Suit != kind.Suit {
			rows = append(rows, DeckRow{Suit: kind.Suit})
		}
		art := d.Words.Art(kind.Face, kind.Suit)
		cell := DeckCell{Language: d.Language, Kind: kind, Number: strconv.Itoa(number), Name: art.Name, Label: art.Index}
		if cell.Label == "" || art.Look == "trump" || art.Look == "joker" {
			cell.Label = d.Words.Face(kind.Face)
		}
		cell.Asked = d.OddsProblem == nil && deck.Card{Face: kind.Face, Suit: kind.Suit}.Is(d.Question.Face, d.Question.Suit)
		cell.Common = kind.Total == 1 && d.Words.spec.Faces == nil && d.Words.spec.Suits == nil
		row := &rows[len(rows)-1]
		row.Left, row.Cells = row.Left+kind.Left, append(row.Cells, cell)
	}
	return rows
}

// Wordy reports whether a row's labels are longer than a card's index.
func (r DeckRow) Wordy() bool {
	return slices.ContainsFunc(r.Cells, func(cell DeckCell) bool { return len(cell.Label) > 3 })
}
