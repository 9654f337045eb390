// Package dice shows a roll and its odds.
//
// Like all of web/templates, it is not part of the Go API.
package dice

import (
	"math"
	"slices"

	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
)

const (
	// MaxCompared is how many expressions can join the rolled one on the chart.
	MaxCompared = 2
	// MaxRecent is how many earlier rolls stay on the page.
	MaxRecent = 6
	// Earlier rolls travel in the address, and must not push it past a proxy's limit.
	maxRecentBytes = 1500
	maxDiceShown   = 240
)

// ButtonDice lists the sides of the dice that have a button.
func ButtonDice() []string { return []string{"4", "6", "8", "10", "12", "20", "100"} }

// Dice is the dice page.
type Dice struct {
	layout.Page
	Box      Box
	Compared [MaxCompared]Box
	Roll     *Roll  // nil until something has been rolled
	Chart    *Chart // of the roll and what it is compared with
	Recent   []*Roll
	Mode     Mode

	JustCompared bool // so the chart is the news
	RollKept     bool // the dice were on the page already

	Sheet Sheet // of the character that led here, if one did
}

// Sheet is the way back to a character.
type Sheet struct{ Code, Name, Path string }

// Box is one expression as typed, with its odds or what is wrong with it.
type Box struct {
	Text    string
	Odds    *dice.Odds
	Notes   []dice.Note
	Problem *layout.Problem
}

// Boxes lists the main box, then those that hold something to compare.
func (d *Dice) Boxes() []*Box {
	boxes := []*Box{&d.Box}
	for i := range d.Compared {
		if d.Compared[i].Text != "" {
			boxes = append(boxes, &d.Compared[i])
		}
	}
	return boxes
}

// Others is the expressions being compared.
func (d *Dice) Others() (texts []string) {
	for _, box := range d.Boxes()[1:] {
		texts = append(texts, box.Text)
	}
	return texts
}

// LayOutChart charts the odds of every expression that has them.
func (d *Dice) LayOutChart() {
	boxes := slices.DeleteFunc(d.Boxes(), func(box *Box) bool { return box.Odds == nil })
	var rolled []float64
	for _, roll := range d.Roll.LastPart() {
		rolled = append(rolled, roll.Total)
	}
	d.Chart = newChart(boxes, rolled)
}

// Luck says how likely it was to roll this well.
func (d *Dice) Luck() string {
	last := d.Roll.LastPart()[0]
	if last.Verdict != "" {
		return d.T("dice.luck_test", "chance", words.Percent(d.chanceToPass()))
	}
	total := last.Total
	chances := chancesIn(d.Box.Odds, total, total)
	if samples := d.Box.Odds.Samples; samples > 0 && chances[AtLeast] == 0 {
		return d.T("dice.luck_unseen", "total", Total(total), "samples", samples)
	}
	if d.Box.Odds.Samples > 0 {
		return d.T("dice.luck_estimate", "total", Total(total), "at_least", words.Percent(chances[AtLeast]))
	}
	return d.T("dice.luck", "total", Total(total), "at_least", words.Percent(chances[AtLeast]), "exactly", words.Percent(chances[Exactly]))
}

func (d *Dice) chanceToPass() float64 { return chancesIn(d.Box.Odds, 1, 1)[Exactly] }

// Grades lists the ways in which a test can come out, or is nil for a roll that is no test.
func (d *Dice) Grades() []dice.Grade {
	if grades := d.Roll.Expr.Grades(); grades != nil || d.Roll.LastPart()[0].Verdict == "" {
		return grades
	}
	return []dice.Grade{{Verdict: dice.Success, P: d.chanceToPass()}, {Verdict: dice.Failure, P: chancesIn(d.Box.Odds, 0, 0)[Exactly]}}
}

// Contest is how often an expression's total is over, level with and under the first's.
func (d *Dice) Contest(box *Box) [3]float64 {
	beats, ties, loses := box.Odds.Against(*d.Box.Odds)
	return [3]float64{beats, ties, loses}
}

// Mean writes the mean, without the dust that rounding leaves where it should be zero.
func Mean(odds *dice.Odds) string {
	if math.Abs(odds.Mean) < 1e-10*odds.Deviation {
		return "0"
	}
	return words.Figure(odds.Mean, 2)
}

// Around splits the typed text at the character that its problem points to.
func (b *Box) Around() (before, at, after string) {
	const context = 24
	typed := append([]rune(b.Text), ' ')
	i := min(b.Problem.Position, len(typed)) - 1
	return string(typed[max(0, i-context):i]), string(typed[i]), string(typed[i+1 : min(len(typed), i+context)])
}
