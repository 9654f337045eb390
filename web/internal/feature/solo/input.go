package solo

import (
	"cmp"
	"strings"
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/play"
)

// parseOptions lays a form over some options, and reports the first bad one.
// It also returns all the good ones,
// so that the form can keep them.
func parseOptions(f httpx.Fields, options game.Options) (game.Options, error) {
	form := play.OptionForm{Fields: f, IsValid: func() bool { return options.Validate() == nil }}
	err := cmp.Or(
		form.SetNumber("rivals", "problem.field.rivals", &options.Rivals),
		form.SetNumber("timer", "problem.field.timer", &options.Timer),
		form.SetEither("coins", "problem.field.coins", "shown", "hidden", &options.HideCoins),
		form.SetEither("style", "problem.field.style", "classic", "sharp", &options.Sharp),
		form.SetEither("coach", "problem.field.coach", "false", "true", &options.Coach),
	)
	return options, err
}

func isIn(t play.Turn, solo game.Solo) bool {
	return t.Game == "" || strings.HasPrefix(solo.Commitment(), t.Game)
}

type move struct {
	play.Turn
	choice game.Choice
	inTime bool // it says that the timer was still running when it was pressed
}

func parseMove(f httpx.Fields) (move, error) {
	leaves, ok := f.Either("choice", "stay", "leave")
	if !ok {
		return move{}, f.Refuse("choice", "problem.field.choice")
	}
	t, err := play.ParseTurn(f)
	msLeft, badTime := f.Number("ms_left", 0)
	return move{Turn: t, choice: game.Choice(leaves), inTime: msLeft > 0}, cmp.Or(err, badTime)
}

// play makes the move, unless it was meant for another game or round.
func (m move) play(solo game.Solo, now time.Time) (game.Solo, bool) {
	if !isIn(m.Turn, solo) {
		return solo, false
	}
	if m.inTime {
		return solo.MoveInTime(m.Round, m.choice, now)
	}
	return solo.Move(m.Round, m.choice, now)
}
