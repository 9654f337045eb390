package deck

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/archdemon/archdemon/tools/deck"
)

// Question asks for the chance of AtLeast such cards in the next Draws.
type Question struct {
	Face, Suit     string
	Draws, AtLeast int
}

// Asked names the cards that the question is about.
func (d *Spread) Asked() string {
	return cmp.Or(d.Words.Card(d.Question.Face, d.Question.Suit), d.T("deck.odds.any_card"))
}

// Fraction is the matching cards out of those left, as in "3 in 42".
func (d *Spread) Fraction() string {
	return d.T("deck.odds.fraction", "matching", d.Odds.Matching, "left", d.Odds.Remaining)
}

// Chance words the question that the percentage answers.
func (d *Spread) Chance() string {
	if q := d.Question; q.Draws > 1 || q.AtLeast != 1 {
		return d.T("deck.odds.several", "least", q.AtLeast, "draws", d.Words.Count(q.Draws))
	}
	return d.T("deck.odds.next")
}

// Row is one suit of the grid of what is left.
type Row struct {
	Suit  string
	Left  int
	Cells []Cell
}

// Cell is one kind of card in the grid.
type Cell struct {
	deck.Kind
	Number, Name, Label string
	Asked               bool
}

// Grid sorts what is left by suit.
func (d *Spread) Grid() (rows []Row) {
	for number, kind := range d.Words.Kinds {
		if len(rows) == 0 || rows[len(rows)-1].Suit != kind.Suit {
			rows = append(rows, Row{Suit: kind.Suit})
		}
		art := d.Words.Art(kind.Face, kind.Suit)
		cell := Cell{Kind: kind, Number: strconv.Itoa(number), Name: art.Name, Label: art.Index}
		if cell.Label == "" || art.Look == "trump" || art.Look == "joker" {
			cell.Label = d.Words.Face(kind.Face)
		}
		cell.Asked = d.OddsProblem == "" && deck.Card{Face: kind.Face, Suit: kind.Suit}.Is(d.Question.Face, d.Question.Suit)
		row := &rows[len(rows)-1]
		row.Left, row.Cells = row.Left+kind.Left, append(row.Cells, cell)
	}
	return rows
}

// Wordy reports whether a row's labels are longer than a card's index.
func (r Row) Wordy() bool {
	return slices.ContainsFunc(r.Cells, func(cell Cell) bool { return len(cell.Label) > 3 })
}
