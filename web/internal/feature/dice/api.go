package dice

import (
	"math"

	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/dice"
)

type rollsJSON struct {
	Reading string     `json:"reading"`
	Seed    string     `json:"seed"`
	Rolls   []rollJSON `json:"rolls"`
}

type rollJSON struct {
	Total float64   `json:"total"`
	Dice  []dieJSON `json:"dice"`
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
	out := rollsJSON{Reading: ui.Reading(r.Page.Language, rolled.Expr), Seed: rolled.Seed}
	for _, roll := range rolled.Rolls {
		dice := make([]dieJSON, len(roll.Dice))
		for i, die := range roll.Dice {
			dice[i] = dieJSON{Sides: die.Sides, Value: die.Value, Kept: die.Kept}
		}
		out.Rolls = append(out.Rolls, rollJSON{Total: roll.Total, Dice: dice})
	}
	return r.SendJSON(out)
}

func diceOddsJSON(r *httpx.Request) error {
	odds, err := oddsOf(r.Query.Raw("expr"))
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
	}
	for i, outcome := range odds.Outcomes {
		out.Outcomes[i] = outcomeJSON(outcome)
	}
	return r.SendJSON(out)
}
