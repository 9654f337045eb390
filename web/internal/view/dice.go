package view

import (
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/dice"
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
	Page
	Box      DiceBox
	Compared [MaxCompared]DiceBox
	Roll     *DiceRoll // nil until something has been rolled
	Recent   []*DiceRoll

	SheetCode, SheetName string // of the character whose sheet led here, if one did
}

// DiceBox is one expression as typed, with its odds or what is wrong with it.
type DiceBox struct {
	Text    string
	Odds    *dice.Odds
	Problem *Problem
}

// DiceRoll is an expression rolled with a seed.
type DiceRoll struct {
	Text, Seed string
	Expr       *dice.Expr
	Rolls      []dice.Roll
}

// Totals lists the total of each repeat.
func (r *DiceRoll) Totals() string {
	totals := make([]string, len(r.Rolls))
	for i, roll := range r.Rolls {
		totals[i] = Total(roll.Total)
	}
	return strings.Join(totals, ", ")
}

// Crowded reports whether the dice need a box that scrolls, to keep the odds in reach.
func (r *DiceRoll) Crowded() bool {
	return len(r.Rolls) > 8 || len(r.Rolls)*len(r.Rolls[0].Dice) > 40
}

// Shown returns as many of one repeat's dice as the page has room for, and how many are left.
func (r *DiceRoll) Shown(roll dice.Roll) (shown []dice.Die, more int) {
	room := min(len(roll.Dice), max(maxDiceShown/len(r.Rolls), 6))
	return roll.Dice[:room], len(roll.Dice) - room
}

// ParseRecent reads an earlier roll from the address: its escaped seed, a colon and its expression.
func ParseRecent(entry string) (text, seed string, ok bool) {
	escaped, text, found := strings.Cut(entry, ":")
	seed, err := url.QueryUnescape(escaped)
	return text, seed, found && err == nil && len(entry) <= maxRecentBytes
}

func (d *Dice) recentEntries(rolls []*DiceRoll) (entries []string) {
	size := len(d.SheetCode) / 2 // a long code leaves less room in the address
	for _, roll := range rolls {
		entry := url.QueryEscape(roll.Seed) + ":" + roll.Text
		if cost := len(url.QueryEscape(entry)); size+cost <= maxRecentBytes && len(entries) < MaxRecent {
			entries, size = append(entries, entry), size+cost
		}
	}
	return entries
}

// Earlier is the rolls before this one, as the address carries them.
func (d *Dice) Earlier() []string { return d.recentEntries(d.Recent) }

// EarlierNextTime is what Earlier becomes after another roll.
func (d *Dice) EarlierNextTime() []string {
	if d.Roll == nil {
		return d.Earlier()
	}
	return d.recentEntries(slices.Concat([]*DiceRoll{d.Roll}, d.Recent))
}

// Boxes lists the main box, then those that hold something to compare.
func (d *Dice) Boxes() []*DiceBox {
	boxes := []*DiceBox{&d.Box}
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

func dicePath(text, seed string, others, earlier []string) string {
	query := url.Values{"expr": {text}, "vs": others, "was": earlier}
	if seed != "" {
		query.Set("seed", seed)
	}
	return "/dice?" + query.Encode()
}

// path is dicePath for a link that keeps the way back to the sheet.
func (d *Dice) path(text, seed string, others, earlier []string) string {
	if d.SheetCode == "" {
		return dicePath(text, seed, others, earlier)
	}
	return dicePath(text, seed, others, earlier) + "&character=" + d.SheetCode
}

// RollPath rolls an expression afresh.
func RollPath(text string) string { return dicePath(text, "", nil, nil) }

// Address is the path of this whole page, below Base.
func (d *Dice) Address() string {
	if d.Roll == nil {
		return d.path(d.Box.Text, "", d.Others(), d.Earlier())
	}
	return d.path(d.Roll.Text, d.Roll.Seed, d.Others(), d.Earlier())
}

// LinkTo opens one roll, without the rolls before it.
func (d *Dice) LinkTo(roll *DiceRoll) string {
	return d.URL(dicePath(roll.Text, roll.Seed, d.Others(), nil))
}

// LinkToRoll rolls another expression.
func (d *Dice) LinkToRoll(text string) string {
	return d.URL(d.path(text, "", d.Others(), d.EarlierNextTime()))
}

// LinkToFix puts a hint in the box that it was meant for.
func (d *Dice) LinkToFix(box *DiceBox, hint string) string {
	if box == &d.Box {
		return d.LinkToRoll(hint)
	}
	others := d.Others()
	others[slices.Index(others, box.Text)] = hint
	return d.URL(d.path(d.Roll.Text, d.Roll.Seed, others, d.Earlier()))
}

// Chart lays out the odds of every expression that has them.
func (d *Dice) Chart() *Chart {
	boxes := slices.DeleteFunc(d.Boxes(), func(box *DiceBox) bool { return box.Odds == nil })
	rolled := make([]float64, len(d.Roll.Rolls))
	for i, roll := range d.Roll.Rolls {
		rolled[i] = roll.Total
	}
	return newChart(boxes, rolled)
}

// Luck says how likely it was to roll this well.
func (d *Dice) Luck() string {
	total := d.Roll.Rolls[0].Total
	chances := chancesIn(d.Box.Odds, total, total)
	if samples := d.Box.Odds.Samples; samples > 0 && chances[AtLeast] == 0 {
		return d.T("dice.luck_unseen", "total", Total(total), "samples", samples)
	}
	if d.Box.Odds.Samples > 0 {
		return d.T("dice.luck_estimate", "total", Total(total), "at_least", Percent(chances[AtLeast]))
	}
	return d.T("dice.luck", "total", Total(total), "at_least", Percent(chances[AtLeast]), "exactly", Percent(chances[Exactly]))
}

// Mean writes the mean, without the dust that rounding leaves where it should be zero.
func Mean(odds *dice.Odds) string {
	if math.Abs(odds.Mean) < 1e-10*odds.Deviation {
		return "0"
	}
	return Figure(odds.Mean, 2)
}

// Around splits the typed text at the character that its problem points to.
func (b *DiceBox) Around() (before, at, after string) {
	const context = 24
	typed := append([]rune(b.Text), ' ')
	i := min(b.Problem.Position, len(typed)) - 1
	return string(typed[max(0, i-context):i]), string(typed[i]), string(typed[i+1 : min(len(typed), i+context)])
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
func (p Page) Reading(expr *dice.Expr) string { return p.words(expr.Reading()) }

func (p Page) words(phrase dice.Phrase) string {
	if phrase.Key == "" {
		return phrase.Text
	}
	var operands [2]string
	for i, arg := range phrase.Args {
		operands[i] = p.words(arg)
	}
	return p.T("dice.read."+phrase.Key, "first", operands[0], "second", operands[1])
}
