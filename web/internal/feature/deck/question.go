package deck

import (
	"cmp"
	"slices"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/deck"
)

// settleQuestion fills in the face and suit: those pressed in the grid, or chosen, or
// else the face that players of this deck are likeliest to be waiting for.
func settleQuestion(d *ui.Spread) {
	ask := func(face, suit string) { d.Fields["face"], d.Fields["suit"] = []string{face}, []string{suit} }
	pressed := func(name string) (kind deck.Kind, found bool) {
		at, ok := httpx.Fields(d.Fields).Whole(name)
		if !ok || at < 0 || at >= len(d.Words.Kinds) {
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

func addOdds(r *httpx.Request, shown *ui.Spread) error {
	in := httpx.Fields(shown.Fields)
	kinds := []httpx.Fields{in}
	for row := 1; row < deck.MaxWants; row++ {
		kind := httpx.Fields{}
		for _, name := range ui.WantFields() {
			kind[name] = in[ui.InRow(name, row)]
		}
		if kind.Text("face")+kind.Text("suit") != "" {
			kinds = append(kinds, kind)
		}
	}
	q, err := parseQuestion(shown.Words, in, kinds)
	// Rows close up when one is cleared.
	for row := 1; row < deck.MaxWants; row++ {
		for _, name := range ui.WantFields() {
			if shown.Fields.Del(ui.InRow(name, row)); row < len(kinds) && kinds[row].Has(name) {
				shown.Fields[ui.InRow(name, row)] = kinds[row][name]
			}
		}
	}
	// The question stays while the deck runs down, so it shrinks to what is left.
	q.Draws = min(q.Draws, max(shown.Deck.Remaining(), 1))
	if err == nil && !q.IsPlain() {
		err = r.JoinPool()
	}
	if shown.Question = q; err == nil {
		shown.Odds, err = answer(shown.Deck, q)
	}
	return err
}

// answer counts the cards of the first kind, and gives the chance of the whole question.
func answer(d deck.Deck, q ui.Question) (deck.Odds, error) {
	first := q.Wants[0]
	odds, err := d.Odds(first.Face, first.Suit, q.Draws, first.Least)
	if err == nil && !q.IsPlain() {
		odds.P, err = d.Chance(q.Draws, q.Wants...)
	}
	return odds, err
}

func parseQuestion(known *ui.Words, in httpx.Fields, kinds []httpx.Fields) (q ui.Question, err error) {
	q.Draws, err = in.Number("draws", 1)
	for _, kind := range kinds {
		usualLeast := 1
		if kind.Text("at_most") != "" {
			usualLeast = 0
		}
		least, badLeast := kind.Number("at_least", usualLeast)
		most, badMost := kind.Number("at_most", deck.MaxCards)
		q.Wants = append(q.Wants, deck.Want{Face: known.FindFace(kind.Text("face")), Suit: known.FindSuit(kind.Text("suit")), Least: least, Most: most})
		err = cmp.Or(err, badLeast, badMost)
	}
	return q, err
}
