package deck

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/words"
)

// Question asks for the chance that the next Draws meet all the Wants, of which it has at least one.
type Question struct {
	Wants []deck.Want
	Draws int
}

// IsPlain reports whether it is about one kind of card, with no upper bound.
func (q Question) IsPlain() bool { return len(q.Wants) == 1 && q.Wants[0].Most == deck.MaxCards }

// WantFields names the fields that describe one kind of card.
func WantFields() []string { return []string{"face", "suit", "at_least", "at_most"} }

// InRow is such a field's name in a row of the form, counted from 0.
func InRow(name string, row int) string {
	if row == 0 {
		return name
	}
	return name + strconv.Itoa(row+1)
}

func questionFields() []string {
	fields := []string{"draws"}
	for row := range deck.MaxWants {
		for _, name := range WantFields() {
			fields = append(fields, InRow(name, row))
		}
	}
	return fields
}

// Asked names the cards that a want is about.
func (d *Spread) Asked(want deck.Want) string {
	return cmp.Or(words.Excerpt(d.Words.Card(want.Face, want.Suit)), d.T("deck.odds.any_card"))
}

// Fraction is the matching cards out of those left, as in "3 in 42".
func (d *Spread) Fraction() string {
	return d.T("deck.odds.fraction", "matching", d.Odds.Matching, "left", d.Odds.Remaining)
}

// Chance words the question that the percentage answers.
func (d *Spread) Chance() string {
	if !d.Question.IsPlain() {
		var wants []string
		for _, want := range d.Question.Wants {
			wants = append(wants, d.wanted(want))
		}
		return d.T("deck.odds.all_of", "wants", strings.Join(wants, d.T("deck.odds.and")), "draws", d.Words.Count(d.Question.Draws))
	}
	if q := d.Question; q.Draws > 1 || q.Wants[0].Least != 1 {
		return d.T("deck.odds.several", "least", q.Wants[0].Least, "draws", d.Words.Count(q.Draws))
	}
	return d.T("deck.odds.next")
}

func (d *Spread) wanted(want deck.Want) string {
	switch want.Most {
	case deck.MaxCards:
		return d.T("deck.odds.want_least", "least", want.Least, "card", d.Asked(want))
	case want.Least:
		return d.T("deck.odds.want_exactly", "count", want.Least, "card", d.Asked(want))
	default:
		return d.T("deck.odds.want_range", "least", want.Least, "most", want.Most, "card", d.Asked(want))
	}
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
		at := slices.IndexFunc(rows, func(row Row) bool { return row.Suit == kind.Suit })
		if at < 0 {
			at, rows = len(rows), append(rows, Row{Suit: kind.Suit})
		}
		art := d.Words.Art(kind.Face, kind.Suit)
		cell := Cell{Kind: kind, Number: strconv.Itoa(number), Name: art.Name, Label: art.Index}
		if cell.Label == "" || art.Look == "trump" || art.Look == "joker" {
			cell.Label = words.Excerpt(d.Words.Face(kind.Face))
		}
		cell.Asked = d.OddsProblem == "" && slices.ContainsFunc(d.Question.Wants, func(want deck.Want) bool {
			return deck.Card{Face: kind.Face, Suit: kind.Suit}.Is(want.Face, want.Suit)
		})
		row := &rows[at]
		row.Left, row.Cells = row.Left+kind.Left, append(row.Cells, cell)
	}
	return rows
}

// Wordy reports whether a row's labels are longer than a card's index.
func (r Row) Wordy() bool {
	return slices.ContainsFunc(r.Cells, func(cell Cell) bool { return len(cell.Label) > 3 })
}

// typedLeast is what a row's box for "at least" holds. Left blank beside an upper bound, it asks for none.
func (d *Spread) typedLeast(row int) string {
	if d.Fields.Get(InRow("at_most", row)) != "" {
		return d.Typed(InRow("at_least", row), 0)
	}
	return d.Typed(InRow("at_least", row), 1)
}
