package web

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/view"
)

func refuseTableField(name, value string) error {
	if value == "" {
		return refuseField(name, "")
	}
	return refuse(http.StatusBadRequest, "table.field."+name, "typed", view.Excerpt(value))
}

// parseTableOptions lays a form over some options, and reports the first bad one. It
// also returns all the good ones, so that the form can keep them.
func parseTableOptions(f fields, options table.Options) (table.Options, error) {
	form := optionForm{fields: f, isValid: func() bool { return options.Validate() == nil }, refuse: refuseTableField}
	err := cmp.Or(
		form.setNumber("seats", &options.Seats),
		form.setNumber("timer", &options.Timer),
		form.setEither("pool", "split", "first", &options.FirstTakesAll),
		form.setEither("coins", "shown", "hidden", &options.HideCoins),
		form.setEither("fill", "false", "true", &options.Fill),
		form.setEither("names", "generated", "typed", &options.TypedNames),
	)
	return options, err
}

// parsePlayerIntent reads what a phone or a pair of keys may ask for, from the given field.
func parsePlayerIntent(f fields, field string) (intent table.Intent, err error) {
	switch word := f.text(field); word {
	case "join":
		intent.Action = table.Join
		intent.Name, err = table.CleanName(f.raw("name"))
	case "quit":
		intent.Action = table.Quit
	case "stay":
		return parseRoundIntent(f, table.Stay)
	case "leave":
		return parseRoundIntent(f, table.Leave)
	default:
		err = refuseTableField(field, word)
	}
	return intent, err
}

func parseRoundIntent(f fields, action table.Action) (table.Intent, error) {
	const commitmentLength = 64
	t, err := parseTurn(f)
	if len(t.game) > commitmentLength {
		err = refuseTableField("game", t.game)
	}
	// A copy, so that a waiting intent does not hold on to the whole body.
	return table.Intent{Action: action, Game: strings.Clone(t.game), Round: t.round}, err
}

func parseTableControl(f fields, state *table.Table) (table.Intent, error) {
	bare := map[string]table.Action{
		"start": table.Start, "pause": table.Pause, "resume": table.Resume,
		"lock": table.Lock, "unlock": table.Unlock, "reset": table.Reset,
	}
	word := f.text("action")
	if action, found := bare[word]; found {
		return table.Intent{Action: action}, nil
	}
	switch word {
	case "end_round":
		if g := state.View().Game; g != nil && f.text("round") == "" {
			return table.Intent{Action: table.EndRound, Game: g.Commitment, Round: g.Round()}, nil
		}
		return parseRoundIntent(f, table.EndRound)
	case "rename":
		return parseTargetIntent(f, table.Rename, state.View())
	case "remove":
		return parseTargetIntent(f, table.Remove, state.View())
	case "options":
		options, err := parseTableOptions(f, state.View().Options)
		return table.Intent{Action: table.Configure, Options: options}, err
	}
	intent, err := parsePlayerIntent(f, "action")
	if err != nil {
		return intent, err
	}
	keys, err := strconv.Atoi(f.text("keys"))
	if err != nil || keys < 1 || keys > table.MaxSeats {
		return intent, refuseTableField("keys", f.text("keys"))
	}
	intent.Player = table.Player(keys)
	return intent, nil
}

func parseTargetIntent(f fields, action table.Action, shown table.View) (table.Intent, error) {
	if action == table.Remove {
		shown.Top = nil // a past winner can be renamed, but has no place to lose
	}
	target, err := table.CleanName(f.raw("player"))
	if err == nil && target == "" {
		err = refuseField("player", "")
	} else if err == nil && !slices.Contains((&view.Table{View: &shown}).Names(), target) {
		err = refuse(http.StatusBadRequest, "table.problem.nobody", "name", target)
	}
	name, nameErr := table.CleanName(f.raw("name"))
	return table.Intent{Action: action, Target: target, Name: name}, cmp.Or(err, nameErr)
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
