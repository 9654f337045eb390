package web

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/archdemon/archdemon/game"
)

// parseOptions reports the first bad option. It also returns all the good ones,
// so that the form can keep them.
func parseOptions(f fields) (game.Options, error) {
	options := game.DefaultOptions()
	form := optionForm{
		fields:  f,
		isValid: func() bool { return options.Validate() == nil },
		refuse:  func(name, value string) error { return refuseField(name, value) },
	}
	err := cmp.Or(
		form.setNumber("rivals", &options.Rivals),
		form.setNumber("timer", &options.Timer),
		form.setEither("coins", "shown", "hidden", &options.HideCoins),
		form.setEither("style", "classic", "sharp", &options.Sharp),
		form.setEither("coach", "false", "true", &options.Coach),
	)
	return options, err
}

// turn names the moment that a request was meant for.
type turn struct {
	game  string // the start of the commitment, or "" for whichever game is open
	round int
}

func parseTurn(f fields) (turn, error) {
	round, err := strconv.Atoi(f.text("round"))
	if err != nil {
		return turn{}, refuseField("round", f.text("round"))
	}
	return turn{game: strings.ToLower(f.text("game")), round: round}, nil
}

func (t turn) isIn(solo game.Solo) bool {
	return t.game == "" || strings.HasPrefix(solo.Commitment(), t.game)
}

type move struct {
	turn
	choice game.Choice
}

func parseMove(f fields) (move, error) {
	choice := f.text("choice")
	if choice != "stay" && choice != "leave" {
		return move{}, refuseField("choice", choice)
	}
	t, err := parseTurn(f)
	return move{turn: t, choice: choice == "leave"}, err
}

// play makes the move, unless it was meant for another game or round.
func (m move) play(solo game.Solo, now time.Time) (game.Solo, bool) {
	if !m.isIn(solo) {
		return solo, false
	}
	return solo.Move(m.round, m.choice, now)
}
