package dice

import (
	"slices"
	"strings"
	"unicode"

	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/dice"
)

// mostLightCells is the most odds that are drawn outside the pool: those of a d100.
const mostLightCells = 600

func (h *handler) showDice(r *httpx.Request) error {
	query := r.Query
	if len(query["vs"]) > ui.MaxCompared {
		return httpx.Invalid("problem.too_many_compared")
	}
	mode, err := chosenMode(query)
	if err != nil {
		return err
	}
	d := &ui.Dice{Page: r.Page, Box: ui.Box{Text: query.Raw("expr")}, Mode: mode}
	// Like the earlier rolls, a damaged code is left out and does not stop the roll.
	if code, name, path, err := h.openSheet(query.Raw("character")); err == nil {
		d.Sheet = ui.Sheet{Code: code, Name: name, Path: path}
	}
	for i, text := range query["vs"] {
		d.Compared[i].Text = strings.TrimRightFunc(text, unicode.IsSpace)
	}
	seed, earlier := query.Raw("seed"), query["was"]
	if d.JustCompared, d.RollKept = askedToCompare(query, d); d.RollKept {
		seed = query.Raw("shown_seed")
		earlier = slices.DeleteFunc(slices.Clone(earlier), func(entry string) bool {
			text, itsSeed, _ := ui.ParseRecent(entry)
			return text == d.Box.Text && itsSeed == seed
		})
	}
	d.Recent = recentRolls(r, earlier)
	switch {
	case query.Has("add"):
		d.Box.Text = addDie(d.Box.Text, query.Text("add"))
	case query.Has("expr"):
		roll, err := rollDice(r, d.Box.Text, seed)
		if d.Roll = roll; err != nil {
			d.Box.Problem = new(r.Blame(err))
		} else {
			return showRoll(r, d)
		}
	}
	return render(r, d)
}

func chosenMode(query httpx.Fields) (ui.Mode, error) {
	var names []string
	for _, mode := range ui.Modes() {
		names = append(names, mode.String())
	}
	name, err := query.OneOf("mode", names, names[ui.Exactly])
	return ui.Mode(slices.Index(names, name)), err
}

// askedToCompare tells Compare from Roll. Comparing keeps the roll on show, unless the main box has changed.
// Without a script, Enter cannot say which field it was in, so it compares if the comparison has changed.
func askedToCompare(query httpx.Fields, d *ui.Dice) (compares, keepsRoll bool) {
	sameRoll := query.Raw("shown_expr") == ui.Fingerprint(d.Box.Text)
	switch query.Word("by") {
	case "compare":
		compares = true
	case "enter":
		compares = query.Has("shown_vs") && query.Raw("shown_vs") != ui.Fingerprint(d.Others()...)
	}
	return compares, compares && sameRoll
}

// showRoll puts a fresh seed in the address, so that a reload gives the same roll.
func showRoll(r *httpx.Request, d *ui.Dice) error {
	withOdds := func() error {
		addOdds(r, d)
		if d.Chart != nil && d.Chart.Cells() > mostLightCells {
			if err := r.JoinPool(); err != nil {
				return err
			}
		}
		return render(r, d)
	}
	if r.Query.Raw("seed") == "" {
		address := d.Address()
		if d.JustCompared {
			address += placeOfNews(d)
		}
		return r.RedirectOr(address, withOdds)
	}
	return withOdds()
}

// placeOfNews is the chart, or the comparison's fields if one of them is refused.
func placeOfNews(d *ui.Dice) string {
	for _, text := range d.Others() {
		if _, err := dice.Parse(text); err != nil {
			return "#comparison"
		}
	}
	return "#odds"
}

func render(r *httpx.Request, d *ui.Dice) error {
	return r.Render(httpx.View{Fragment: ui.Fragment(d), Page: ui.Page(d)})
}

// addOdds gives each box its odds, or its problem. A roll with no odds is not shown.
func addOdds(r *httpx.Request, d *ui.Dice) {
	for _, box := range d.Boxes() {
		expr, err := d.Roll.Expr, error(nil)
		if box != &d.Box {
			expr, err = dice.ParseContext(r.Work(), box.Text)
		}
		if err == nil {
			box.Odds, box.Notes, err = oddsAndNotes(r, expr)
		}
		if err != nil {
			box.Problem = new(r.Blame(err))
		}
	}
	if d.Box.Problem != nil {
		d.Roll = nil
	} else {
		d.LayOutChart()
	}
}

func rollDice(r *httpx.Request, text, seed string) (*ui.Roll, error) {
	seed, err := r.ChooseSeed(seed)
	if err != nil {
		return nil, err
	}
	return rollSeeded(r, text, seed)
}

func rollSeeded(r *httpx.Request, text, seed string) (*ui.Roll, error) {
	expr, err := dice.ParseContext(r.Work(), text)
	if err != nil {
		return nil, err
	}
	rolls, err := expr.RollContext(r.Work(), httpx.RandomFrom(seed))
	if err != nil {
		return nil, err
	}
	return &ui.Roll{Text: text, Seed: seed, Expr: expr, Rolls: rolls}, nil
}

func oddsAndNotes(r *httpx.Request, expr *dice.Expr) (*dice.Odds, []dice.Note, error) {
	notes, err := expr.NotesContext(r.Work())
	if err != nil {
		return nil, nil, err
	}
	odds, err := expr.OddsContext(r.Work())
	if err != nil {
		return nil, nil, err
	}
	return &odds, notes, nil
}

// recentRolls rolls the earlier links again. They are only a reminder, so one that
// is damaged is left out, and does not stop the roll that was asked for.
func recentRolls(r *httpx.Request, entries []string) (recent []*ui.Roll) {
	for _, entry := range entries[:min(len(entries), ui.MaxRecent)] {
		if text, seed, ok := ui.ParseRecent(entry); ok {
			if roll, err := rollSeeded(r, text, seed); err == nil {
				recent = append(recent, roll)
			}
		}
	}
	return recent
}
