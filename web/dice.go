package web

import (
	"net/http"
	"strings"
	"unicode"

	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

func showDice(req *request) error {
	query := req.query
	if len(query["vs"]) > view.MaxCompared {
		return refuse(http.StatusBadRequest, "problem.too_many_compared")
	}
	d := &view.Dice{Page: req.page, Box: view.DiceBox{Text: query.raw("expr")}, Recent: recentRolls(query["was"])}
	// Like the earlier rolls, a damaged code is left out and does not stop the roll.
	if sheet := (view.CharacterPage{Rules: req.characters.rules}); query["character"] != nil && sheet.Open(query.raw("character")) == nil {
		d.SheetCode, d.SheetName = sheet.Code, sheet.Character.Name
	}
	for i, text := range query["vs"] {
		d.Compared[i].Text = strings.TrimRightFunc(text, unicode.IsSpace)
	}
	switch {
	case query["add"] != nil:
		d.Box.Text = addDie(d.Box.Text, query.text("add"))
	case query["expr"] != nil:
		roll, err := req.rollDice(d.Box.Text, query.raw("seed"))
		if d.Roll = roll; err != nil {
			d.Box.Problem = new(req.describe(err))
		} else if query.raw("seed") == "" && !req.wantsFragment() {
			return req.redirect(d.Address())
		} else {
			req.addOdds(d)
		}
	}
	status := http.StatusOK
	for _, box := range d.Boxes() {
		if box.Problem != nil {
			status = box.Problem.Status
		}
	}
	if req.wantsFragment() {
		return req.sendHTML(status, templates.DiceFragment(d))
	}
	return req.sendHTML(status, templates.DicePage(d))
}

// addOdds gives each box its odds, or its problem.
func (req *request) addOdds(d *view.Dice) {
	for _, box := range d.Boxes() {
		var err error
		if box.Odds, err = oddsOf(box.Text); err != nil {
			box.Problem = new(req.describe(err))
		}
	}
	if d.Box.Problem != nil {
		d.Roll = nil
	}
}

func (req *request) rollDice(text, seed string) (*view.DiceRoll, error) {
	seed, err := req.chooseSeed(seed)
	if err != nil {
		return nil, err
	}
	return rollSeeded(text, seed)
}

func rollSeeded(text, seed string) (*view.DiceRoll, error) {
	expr, err := dice.Parse(text)
	if err != nil {
		return nil, err
	}
	rolls, err := expr.Roll(randomFrom(seed))
	if err != nil {
		return nil, err
	}
	return &view.DiceRoll{Text: text, Seed: seed, Expr: expr, Rolls: rolls}, nil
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
func recentRolls(entries []string) (recent []*view.DiceRoll) {
	for _, entry := range entries[:min(len(entries), view.MaxRecent)] {
		if text, seed, ok := view.ParseRecent(entry); ok {
			if roll, err := rollSeeded(text, seed); err == nil {
				recent = append(recent, roll)
			}
		}
	}
	return recent
}
