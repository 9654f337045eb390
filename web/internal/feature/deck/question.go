package deck

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/deck"
)

// settleQuestion fills in the face and suit: those pressed in the grid, or chosen, or
// else the face that players of this deck are likeliest to be waiting for.
func settleQuestion(d *ui.Spread) {
	if d.Fields == nil {
		d.Fields = url.Values{}
	}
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

func addOdds(shown *ui.Spread) error {
	q, err := parseQuestion(shown.Words, httpx.Fields(shown.Fields))
	// The question stays while the deck runs down, so it shrinks to what is left.
	q.Draws = min(q.Draws, max(shown.Deck.Remaining(), 1))
	if shown.Question = q; err == nil {
		shown.Odds, err = shown.Deck.Odds(q.Face, q.Suit, q.Draws, q.AtLeast)
	}
	return err
}

func parseQuestion(known *ui.Words, in httpx.Fields) (ui.Question, error) {
	draws, badDraws := in.Number("draws", 1)
	atLeast, badAtLeast := in.Number("at_least", 1)
	question := ui.Question{Face: known.FindFace(in.Text("face")), Suit: known.FindSuit(in.Text("suit")), Draws: draws, AtLeast: atLeast}
	return question, cmp.Or(badDraws, badAtLeast)
}
