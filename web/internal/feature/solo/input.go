package solo

import (
	"cmp"
	"strings"
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/play"
)

// parseOptions lays a form over the options of a single hand, and reports the first bad one.
// It also returns all the good ones, so that the form can keep them.
func parseOptions(f httpx.Fields, options game.Options) (game.Options, error) {
	options.Hands = 0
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

func isGame(start string, solo game.Solo) bool {
	return start == "" || strings.HasPrefix(solo.Commitment(), start)
}

// isIn reports whether a turn is in the hand on the table. In a match, it must say which hand it is in.
func isIn(t play.Turn, solo game.Solo) (bool, error) {
	if !isGame(t.Game, solo) {
		return false, nil
	}
	if t.Hand == 0 && solo.Options().IsMatch() {
		return false, httpx.Invalid("problem.no_hand")
	}
	return cmp.Or(t.Hand, 1) == solo.Hand(), nil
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

// step is something that a player does to a game. One that was meant for another moment changes nothing.
type step func(solo game.Solo, now time.Time) (next game.Solo, changed bool, err error)

func readMove(f httpx.Fields) (step, error) {
	m, err := parseMove(f)
	return func(solo game.Solo, now time.Time) (next game.Solo, changed bool, err error) {
		if applies, err := isIn(m.Turn, solo); !applies {
			return solo, false, err
		}
		if m.inTime {
			next, changed = solo.MoveInTime(m.Round, m.choice, now)
		} else {
			next, changed = solo.Move(m.Round, m.choice, now)
		}
		return next, changed, nil
	}, err
}

func readNext(f httpx.Fields) (step, error) {
	ended, err := play.ParseHand(f)
	return func(solo game.Solo, now time.Time) (game.Solo, bool, error) {
		if !isGame(f.Word("game"), solo) {
			return solo, false, nil
		}
		next, changed := solo.Next(ended, now)
		return next, changed, nil
	}, err
}
