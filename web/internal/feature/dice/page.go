package dice

import (
	"strings"
	"unicode"

	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/dice"
)

func (h *handler) showDice(r *httpx.Request) error {
	query := r.Query
	if len(query["vs"]) > ui.MaxCompared {
		return httpx.Invalid("problem.too_many_compared")
	}
	d := &ui.Dice{Page: r.Page, Box: ui.Box{Text: query.Raw("expr")}, Recent: recentRolls(query["was"])}
	// Like the earlier rolls, a damaged code is left out and does not stop the roll.
	if code, name, path, err := h.openSheet(query.Raw("character")); err == nil {
		d.Sheet = ui.Sheet{Code: code, Name: name, Path: path}
	}
	for i, text := range query["vs"] {
		d.Compared[i].Text = strings.TrimRightFunc(text, unicode.IsSpace)
	}
	switch {
	case query.Has("add"):
		d.Box.Text = addDie(d.Box.Text, query.Text("add"))
	case query.Has("expr"):
		roll, err := rollDice(r, d.Box.Text, query.Raw("seed"))
		if d.Roll = roll; err != nil {
			d.Box.Problem = new(r.Blame(err))
		} else {
			return showRoll(r, d)
		}
	}
	return render(r, d)
}

// showRoll puts a fresh seed in the address, so that a reload gives the same roll.
func showRoll(r *httpx.Request, d *ui.Dice) error {
	withOdds := func() error {
		addOdds(r, d)
		return render(r, d)
	}
	if r.Query.Raw("seed") == "" {
		return r.RedirectOr(d.Address(), withOdds)
	}
	return withOdds()
}

func render(r *httpx.Request, d *ui.Dice) error {
	return r.Render(httpx.View{Fragment: ui.Fragment(d), Page: ui.Page(d)})
}

// addOdds gives each box its odds, or its problem.
func addOdds(r *httpx.Request, d *ui.Dice) {
	for _, box := range d.Boxes() {
		var err error
		if box.Odds, err = oddsOf(box.Text); err != nil {
			box.Problem = new(r.Blame(err))
		}
	}
	if d.Box.Problem != nil {
		d.Roll = nil
	}
}

func rollDice(r *httpx.Request, text, seed string) (*ui.Roll, error) {
	seed, err := r.ChooseSeed(seed)
	if err != nil {
		return nil, err
	}
	return rollSeeded(text, seed)
}

func rollSeeded(text, seed string) (*ui.Roll, error) {
	expr, err := dice.Parse(text)
	if err != nil {
		return nil, err
	}
	rolls, err := expr.Roll(httpx.RandomFrom(seed))
	if err != nil {
		return nil, err
	}
	return &ui.Roll{Text: text, Seed: seed, Expr: expr, Rolls: rolls}, nil
}

func oddsOf(text string) (*dice.Odds, error) {
	expr, err := dice.Parse(text)
	if err != nil {
		return nil, err
	}
	odds, err := expr.Odds()
	if err != nil {
		return nil, err
	}
	return &odds, nil
}

// recentRolls rolls the earlier links again. They are only a reminder, so one that
// is damaged is left out, and does not stop the roll that was asked for.
func recentRolls(entries []string) (recent []*ui.Roll) {
	for _, entry := range entries[:min(len(entries), ui.MaxRecent)] {
		if text, seed, ok := ui.ParseRecent(entry); ok {
			if roll, err := rollSeeded(text, seed); err == nil {
				recent = append(recent, roll)
			}
		}
	}
	return recent
}
