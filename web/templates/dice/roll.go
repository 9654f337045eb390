package dice

import (
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
)

// Roll is an expression rolled with a seed.
type Roll struct {
	Text, Seed string
	Expr       *dice.Expr
	Rolls      []dice.Roll
}

// Totals lists the total of each repeat.
func (r *Roll) Totals() string {
	totals := make([]string, len(r.Rolls))
	for i, roll := range r.Rolls {
		totals[i] = Total(roll.Total)
	}
	return strings.Join(totals, ", ")
}

// Crowded reports whether the dice need a box that scrolls, to keep the odds in reach.
func (r *Roll) Crowded() bool {
	return len(r.Rolls) > 8 || len(r.Rolls)*len(r.Rolls[0].Dice) > 40
}

// Shown returns as many of one repeat's dice as the page has room for, and how many are left.
func (r *Roll) Shown(roll dice.Roll) (shown []dice.Die, more int) {
	room := min(len(roll.Dice), max(maxDiceShown/len(r.Rolls), 6))
	return roll.Dice[:room], len(roll.Dice) - room
}

// Total writes a roll's total, and marks one that had to be rounded.
func Total(value float64) string {
	text := words.Figure(value, 4)
	if shown, _ := strconv.ParseFloat(text, 64); shown != value {
		return "≈" + text
	}
	return text
}

// DieName is "d6" or "dF".
func DieName(die dice.Die) string {
	if die.Sides == 0 {
		return "dF"
	}
	return "d" + strconv.Itoa(die.Sides)
}

// DieFace is what a die shows.
func DieFace(die dice.Die) string {
	if die.Sides == 0 && die.Value > 0 {
		return "+" + strconv.FormatInt(die.Value, 10)
	}
	return strconv.FormatInt(die.Value, 10)
}

// DieFate is "rerolled", "dropped", "success", "failure", or "" for a die that simply counts.
func DieFate(die dice.Die) string {
	switch {
	case die.Rerolled:
		return "rerolled"
	case !die.Kept:
		return "dropped"
	default:
		return [...]string{"failure", "", "success"}[die.Verdict+1]
	}
}

// Reading says in words how an expression was read.
func Reading(l *i18n.Language, expr *dice.Expr) string { return inWords(l, expr.Reading()) }

func inWords(l *i18n.Language, phrase dice.Phrase) string {
	if phrase.Key == "" {
		return phrase.Text
	}
	var operands [2]string
	for i, arg := range phrase.Args {
		operands[i] = inWords(l, arg)
	}
	return l.T("dice.read."+phrase.Key, "first", operands[0], "second", operands[1])
}
