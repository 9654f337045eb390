package web

import (
	"math"
	"net/http"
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

func rollDiceJSON(req *request) error {
	query := req.query
	rolled, err := req.rollDice(query.raw("expr"), query.raw("seed"))
	if err != nil {
		return err
	}
	out := rollsJSON{Reading: req.page.Reading(rolled.Expr), Seed: rolled.Seed}
	for _, roll := range rolled.Rolls {
		dice := make([]dieJSON, len(roll.Dice))
		for i, die := range roll.Dice {
			dice[i] = dieJSON{Sides: die.Sides, Value: die.Value, Kept: die.Kept}
		}
		out.Rolls = append(out.Rolls, rollJSON{Total: roll.Total, Dice: dice})
	}
	return req.sendJSON(http.StatusOK, "application/json", out)
}

func diceOddsJSON(req *request) error {
	odds, err := oddsOf(req.query.raw("expr"))
	if err != nil {
		return err
	}
	out := oddsJSON{
		Exact:     odds.Samples == 0,
		Min:       nullUnless(!math.IsInf(odds.Min, 0), odds.Min),
		Max:       nullUnless(!math.IsInf(odds.Max, 0), odds.Max),
		Mean:      odds.Mean,
		Deviation: odds.Deviation,
		Samples:   nullUnless(odds.Samples > 0, odds.Samples),
		Outcomes:  make([]outcomeJSON, len(odds.Outcomes)),
	}
	for i, outcome := range odds.Outcomes {
		out.Outcomes[i] = outcomeJSON(outcome)
	}
	return req.sendJSON(http.StatusOK, "application/json", out)
}

func nullUnless[T any](present bool, value T) *T {
	if !present {
		return nil
	}
	return &value
}
