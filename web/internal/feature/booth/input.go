package booth

import (
	"cmp"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/play"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

// parseOptions lays a form over some options, and reports the first bad one. It
// also returns all the good ones, so that the form can keep them.
func parseOptions(f httpx.Fields, options table.Options) (table.Options, error) {
	form := play.OptionForm{Fields: f, IsValid: func() bool { return options.Validate() == nil }}
	err := cmp.Or(
		form.SetNumber("seats", "table.field.seats", &options.Seats),
		form.SetNumber("timer", "table.field.timer", &options.Timer),
		form.SetEither("pool", "table.field.pool", "split", "first", &options.FirstTakesAll),
		form.SetEither("coins", "table.field.coins", "shown", "hidden", &options.HideCoins),
		form.SetEither("fill", "table.field.fill", "false", "true", &options.Fill),
		form.SetEither("names", "table.field.names", "generated", "typed", &options.TypedNames),
	)
	return options, err
}

// parsePlayerIntent reads what a phone or a pair of keys may ask for, from the given field.
func parsePlayerIntent(f httpx.Fields, field string) (intent table.Intent, err error) {
	switch f.Word(field) {
	case "join":
		intent.Action = table.Join
		intent.Name, err = table.CleanName(f.Raw("name"))
	case "quit":
		intent.Action = table.Quit
	case "stay":
		return parseRoundIntent(f, table.Stay)
	case "leave":
		return parseRoundIntent(f, table.Leave)
	default:
		err = f.Refuse(field, "table.field."+field)
	}
	return intent, err
}

func parseRoundIntent(f httpx.Fields, action table.Action) (table.Intent, error) {
	const commitmentLength = 64
	t, err := play.ParseTurn(f)
	if len(t.Game) > commitmentLength {
		err = f.Refuse("game", "table.field.game")
	}
	// A copy, so that a waiting intent does not hold on to the whole body.
	return table.Intent{Action: action, Game: strings.Clone(t.Game), Round: t.Round}, err
}

func parseControl(f httpx.Fields, state *table.Table) (table.Intent, error) {
	bare := map[string]table.Action{
		"start": table.Start, "pause": table.Pause, "resume": table.Resume,
		"lock": table.Lock, "unlock": table.Unlock, "reset": table.Reset,
	}
	word := f.Word("action")
	if action, found := bare[word]; found {
		return table.Intent{Action: action}, nil
	}
	switch word {
	case "end_round":
		if g := state.View().Game; g != nil && f.Text("round") == "" {
			return table.Intent{Action: table.EndRound, Game: g.Commitment, Round: g.Round()}, nil
		}
		return parseRoundIntent(f, table.EndRound)
	case "rename":
		return parseTargetIntent(f, table.Rename, state.View())
	case "remove":
		return parseTargetIntent(f, table.Remove, state.View())
	case "options":
		options, err := parseOptions(f, state.View().Options)
		return table.Intent{Action: table.Configure, Options: options}, err
	}
	intent, err := parsePlayerIntent(f, "action")
	if err != nil {
		return intent, err
	}
	keys, ok := f.Whole("keys")
	if !ok || keys < 1 || keys > table.MaxSeats {
		return intent, f.Refuse("keys", "table.field.keys")
	}
	intent.Player = table.Player(keys)
	return intent, nil
}

func parseTargetIntent(f httpx.Fields, action table.Action, shown table.View) (table.Intent, error) {
	if action == table.Remove {
		shown.Top = nil // a past winner can be renamed, but has no place to lose
	}
	target, err := table.CleanName(f.Raw("player"))
	if err == nil && target == "" {
		err = httpx.Missing("player")
	} else if err == nil && !slices.Contains((&ui.Table{View: &shown}).Names(), target) {
		err = httpx.Invalid("table.problem.nobody", "name", target)
	}
	name, nameErr := table.CleanName(f.Raw("name"))
	return table.Intent{Action: action, Target: target, Name: name}, cmp.Or(err, nameErr)
}
