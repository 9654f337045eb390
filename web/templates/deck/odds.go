package deck

import (
	"cmp"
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

// questionFields is written out, since each form on the page goes through it.
func questionFields() []string {
	return []string{
		"draws", "face", "suit", "at_least", "at_most", "face2", "suit2", "at_least2", "at_most2",
		"face3", "suit3", "at_least3", "at_most3", "face4", "suit4", "at_least4", "at_most4",
	}
}

// asked names the cards that a want is about.
func (d *Spread) asked(want deck.Want) string {
	return cmp.Or(words.Excerpt(d.Words.Card(want.Face, want.Suit)), d.T("deck.odds.any_card"))
}

// fraction is the matching cards out of those left, as in "3 in 42".
func (d *Spread) fraction() string {
	return d.T("deck.odds.fraction", "matching", d.Odds.Matching, "left", d.Odds.Remaining)
}

// chance words the question that the percentage answers.
func (d *Spread) chance() string {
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
		return d.T("deck.odds.want_least", "least", want.Least, "card", d.asked(want))
	case want.Least:
		return d.T("deck.odds.want_exactly", "count", want.Least, "card", d.asked(want))
	default:
		return d.T("deck.odds.want_range", "least", want.Least, "most", want.Most, "card", d.asked(want))
	}
}

// typedLeast is what a row's box for "at least" holds. Left blank beside an upper bound, it asks for none.
func (d *Spread) typedLeast(row int) string {
	if d.Fields.Get(InRow("at_most", row)) != "" {
		return d.typed(InRow("at_least", row), 0)
	}
	return d.typed(InRow("at_least", row), 1)
}
