package deck

import (
	"slices"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/words"
)

// suitRow is one suit of the grid of what is left. Its cells are numbers of Words.Kinds.
type suitRow struct {
	suit  string
	cells []int
	wordy bool // a label is longer than a card's index
}

func (w *Words) grid() (rows []suitRow) {
	for number, kind := range w.Kinds {
		at := slices.IndexFunc(rows, func(row suitRow) bool { return row.suit == kind.Suit })
		if at < 0 {
			at, rows = len(rows), append(rows, suitRow{suit: kind.Suit})
		}
		row := &rows[at]
		row.cells, row.wordy = append(row.cells, number), row.wordy || len(w.cellLabel(number)) > 3
	}
	return rows
}

func (w *Words) cellLabel(number int) string {
	if art := &w.arts[number]; art.Index != "" && art.Look != "trump" && art.Look != "joker" {
		return art.Index
	}
	return words.Excerpt(w.Face(w.Kinds[number].Face))
}

func (w *Words) leftIn(row suitRow) (left int) {
	for _, number := range row.cells {
		left += w.Kinds[number].Left
	}
	return left
}

func (d *Spread) cell(number int) cellKey {
	kind := d.Words.Kinds[number]
	asked := d.OddsProblem == "" && slices.ContainsFunc(d.Question.Wants, func(want deck.Want) bool {
		return deck.Card{Face: kind.Face, Suit: kind.Suit}.Is(want.Face, want.Suit)
	})
	return cellKey{d.Words.looks, number, kind.Left, kind.Total > 1, asked}
}
