package dice

import (
	"math"

	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/dice"
)

type rollsJSON struct {
	Reading string     `json:"reading"`
	Seed    string     `json:"seed"`
	Rolls   []rollJSON `json:"rolls"`
	Notes   []noteJSON `json:"notes"`
}

type noteJSON struct {
	Text string  `json:"text"`
	Hint *string `json:"hint"`
}

type rollJSON struct {
	Total   float64      `json:"total"`
	Dice    []dieJSON    `json:"dice"`
	Text    string       `json:"text,omitempty"`
	Named   []namedJSON  `json:"named,omitempty"`
	Verdict dice.Verdict `json:"verdict,omitempty"`
}

type namedJSON struct {
	Name  string  `json:"name"`
	Total float64 `json:"total"`
	Dice  int     `json:"dice"`
}

type dieJSON struct {
	Sides int   `json:"sides"`
	Value int64 `json:"value"`
	Kept  bool  `json:"kept"`
}

type oddsJSON struct {
	Exact     bool          `json:"exact"`
	Min       *float64      `json:"min"`
	Max       *float64      `json:"max"`
	Mean      float64       `json:"mean"`
	Deviation float64       `json:"deviation"`
	Samples   *int          `json:"samples"`
	Outcomes  []outcomeJSON `json:"outcomes"`
	Grades    []gradeJSON   `json:"grades,omitempty"`
	Notes     []noteJSON    `json:"notes"`
}

type gradeJSON struct {
	Verdict dice.Verdict `json:"verdict"`
	Low     int          `json:"low"`
	High    int          `json:"high"`
	P       float64      `json:"p"`
}

type outcomeJSON struct {
	Value float64 `json:"value"`
	P     float64 `json:"p"`
}

func rollDiceJSON(r *httpx.Request) error {
	query := r.Query
	rolled, err := rollDice(r, query.Raw("expr"), query.Raw("seed"))
	if err != nil {
		return err
	}
	notes, err := rolled.Expr.NotesContext(r.Work())
	if err != nil {
		return err
	}
	out := rollsJSON{Reading: ui.Reading(r.Page.Language, rolled.Expr), Seed: rolled.Seed, Notes: inWords(r, notes)}
	for _, roll := range rolled.Rolls {
		one := rollJSON{Total: roll.Total, Dice: make([]dieJSON, len(roll.Dice)), Text: roll.Text, Verdict: roll.Verdict}
		for i, die := range roll.Dice {
			one.Dice[i] = dieJSON{Sides: die.Sides, Value: die.Value, Kept: die.Kept}
		}
		for _, named := range roll.Named {
			one.Named = append(one.Named, namedJSON(named))
		}
		out.Rolls = append(out.Rolls, one)
	}
	return r.SendJSON(out)
}

func diceOddsJSON(r *httpx.Request) error {
	expr, err := dice.ParseContext(r.Work(), r.Query.Raw("expr"))
	if err != nil {
		return err
	}
	odds, notes, err := oddsAndNotes(r, expr)
	if err != nil {
		return err
	}
	out := oddsJSON{
		Exact:     odds.Samples == 0,
		Min:       httpx.NullUnless(!math.IsInf(odds.Min, 0), odds.Min),
		Max:       httpx.NullUnless(!math.IsInf(odds.Max, 0), odds.Max),
		Mean:      odds.Mean,
		Deviation: odds.Deviation,
		Samples:   httpx.NullUnless(odds.Samples > 0, odds.Samples),
		Outcomes:  make([]outcomeJSON, len(odds.Outcomes)),
		Notes:     inWords(r, notes),
	}
	for _, grade := range expr.Grades() {
		out.Grades = append(out.Grades, gradeJSON(grade))
	}
	for i, outcome := range odds.Outcomes {
		out.Outcomes[i] = outcomeJSON(outcome)
	}
	return r.SendJSON(out)
}

func inWords(r *httpx.Request, notes []dice.Note) []noteJSON {
	worded := []noteJSON{}
	for _, note := range notes {
		worded = append(worded, noteJSON{ui.NoteText(r.Page.Language, note), httpx.NullUnless(note.Hint != "", note.Hint)})
	}
	return worded
}
