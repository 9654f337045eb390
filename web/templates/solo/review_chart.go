package solo

import (
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/web/internal/words"
)

// The review's chart has a column for the start and one for each card. Places are
// in percent of its size, so it stretches to any screen while its text does not.

// crowded reports whether labels beside their marks would touch on a phone. They
// then stand in two rows above the chart.
func (r *Review) crowded() bool {
	const roomyColumns = 10
	return len(r.chances) > roomyColumns
}

// ReviewMark is one move on the chart.
type ReviewMark struct {
	ReviewedMove
	X, Y   string
	Before string // the height that a slip fell from
	LabelY string
	Shift  string // of the label, from LabelY
}

func (r *Review) x(round int) string {
	return words.Figure(100*(float64(round)+0.5)/float64(len(r.chances)), 1)
}

func chanceY(chance float64) string {
	return strconv.Itoa(100 - words.WholePercent(chance))
}

// line is the chance to win, as the points of a polyline.
func (r *Review) line() string {
	var points []string
	add := func(round int, chance float64) { points = append(points, r.x(round)+","+chanceY(chance)) }
	for round, chance := range r.chances {
		add(round, chance)
		if move := round - 1; move >= 0 && move < len(r.Moves) && r.Moves[move].isSlip() {
			add(round, r.Moves[move].made)
		}
	}
	// The last rival to leave can still settle the game after the last card.
	add(len(r.Cards), r.result)
	return strings.Join(points, " ")
}

// area is the polygon under line.
func (r *Review) area() string {
	return r.x(0) + ",100 " + r.line() + " " + r.x(len(r.Cards)) + ",100"
}

// marks places each move at the chance that it left.
func (r *Review) marks() []ReviewMark {
	marks := make([]ReviewMark, len(r.Moves))
	for i, move := range r.Moves {
		mark := ReviewMark{ReviewedMove: move, X: r.x(move.Round) + "%", Y: chanceY(move.made) + "%", Before: chanceY(r.chances[move.Round]) + "%"}
		mark.LabelY, mark.Shift = mark.Before, "-.8em"
		if r.crowded() {
			mark.LabelY = "0"
			if i%2 == 1 {
				mark.Shift = "-1.9em"
			}
		}
		marks[i] = mark
	}
	return marks
}

// chartLabel sums up the chart for those who cannot see it.
func (r *Review) chartLabel() string {
	return r.T("review.chart.label", "start", chanceOf(r.chances[0]).String(), "end", chanceOf(r.result).String())
}
