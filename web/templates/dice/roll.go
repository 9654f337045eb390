package dice

import (
	"slices"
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

// Totals lists each result, and says of a test how it came out.
func (r *Roll) Totals(l *i18n.Language) string {
	totals := make([]string, len(r.Rolls))
	for i, roll := range r.Rolls {
		if totals[i] = Headline(roll); roll.Verdict != "" {
			totals[i] += " " + verdictName(l, roll.Verdict)
		}
	}
	return strings.Join(totals, ", ")
}

func verdictName(l *i18n.Language, verdict dice.Verdict) string {
	return l.T("dice.verdict." + string(verdict))
}

// Headline is the number to show large. A test's is the total that met the target, and not its 1 or 0.
func Headline(roll dice.Roll) string {
	if roll.Verdict != "" {
		return Total(roll.Tested)
	}
	return Total(roll.Total)
}

// LastPart is the results that the odds are about.
func (r *Roll) LastPart() []dice.Roll {
	last := r.Rolls[len(r.Rolls)-1].Part
	return slices.DeleteFunc(slices.Clone(r.Rolls), func(roll dice.Roll) bool { return roll.Part != last })
}

// Handful is the dice of one named roll, or those of the result itself.
type Handful struct {
	Named *dice.Named
	Dice  []dice.Die
	More  int // dice for which there is no room
}

// Crowded reports whether the dice need a box that scrolls, to keep the odds in reach.
func (r *Roll) Crowded() bool {
	return len(r.Rolls) > 8 || len(r.Rolls)*len(r.Rolls[0].Dice) > 40
}

// Handfuls sorts one result's dice by the roll that threw them, and keeps as many as the page has room for.
func (r *Roll) Handfuls(roll dice.Roll) (handfuls []Handful) {
	room, rest := max(maxDiceShown/len(r.Rolls), 6), roll.Dice
	take := func(named *dice.Named, count int) {
		shown := min(count, room)
		handfuls = append(handfuls, Handful{named, rest[:shown], count - shown})
		room, rest = room-shown, rest[count:]
	}
	for _, named := range roll.Named {
		take(&named, named.Dice)
	}
	take(nil, len(rest))
	return handfuls
}

// Total writes a roll's total, and marks one that had to be rounded.
func Total(value float64) string {
	text := words.Figure(value, 4)
	if shown, _ := strconv.ParseFloat(text, 64); shown != value {
		return "≈" + text
	}
	return text
}

// DieName is "d6", "dF", or "d{…}" for a die with its own faces.
func DieName(die dice.Die) string {
	if die.OwnFaces {
		return "d{…}"
	}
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

// NoteText says what a note is about.
func NoteText(l *i18n.Language, note dice.Note) string {
	return l.T("dice.note."+string(note.Doubt), "text", words.Excerpt(note.Text))
}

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
