package booth

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/feature/booth/relay"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/play"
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
		form.SetNumber("hands", "table.field.hands", &options.Hands),
		form.SetEither("beats", "table.field.beats", "false", "true", &options.Beats),
		form.SetEither("friends", "table.field.friends", "false", "true", &options.Friends),
		setPrizes(f, &options.Prizes),
		form.SetNumber("prize_at", "table.field.prize_at", &options.PrizeAt),
		form.SetNumber("tickets_each", "table.field.tickets_each", &options.TicketsEach),
		form.SetNumber("stock", "table.field.stock", &options.Stock),
		form.SetEither("entry", "table.field.entry", "open", "tickets", &options.TicketEntry),
	)
	if f.Has("stock") && f.Text("stock") == "" {
		options.Stock = 0
	}
	return options, err
}

func setPrizes(f httpx.Fields, prizes *table.Prizes) error {
	isEvery, isEither := f.Bool("prizes")
	switch {
	case f.Word("prizes") == "one":
		*prizes = table.OneWinner
	case isEvery:
		*prizes = table.EveryWinner
	case isEither:
		*prizes = table.NoPrizes
	case f.Text("prizes") != "":
		return f.Refuse("prizes", "table.field.prizes")
	}
	return nil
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
	return table.Intent{Action: action, Game: strings.Clone(t.Game), Hand: t.Hand, Round: t.Round}, err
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
			return table.Intent{Action: table.EndRound, Game: g.Commitment, Hand: g.Hand(), Round: g.Round()}, nil
		}
		return parseRoundIntent(f, table.EndRound)
	case "rename":
		return parseRuling(f, table.Rename, state)
	case "remove":
		return parseRuling(f, table.Remove, state)
	case "allow":
		return parseRuling(f, table.Allow, state)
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
	if _, refusal := state.Pending(intent); errors.Is(refusal, table.ErrNameTaken) {
		return intent, refuseName(intent.Name)
	}
	return intent, nil
}

// parseRuling reads whom the host means, by id or else by name, and refuses what the table would.
func parseRuling(f httpx.Fields, action table.Action, state *table.Table) (intent table.Intent, err error) {
	intent.Action = action
	if intent.Name, err = table.CleanName(f.Raw("name")); err != nil && action == table.Rename {
		return intent, err
	}
	if f.Text("id") != "" {
		id, _ := strconv.ParseUint(f.Word("id"), 16, 64) // nobody has the id 0
		intent.Player = table.Player(id)
	} else if intent.Target, err = table.CleanName(f.Raw("player")); err != nil {
		return intent, err
	} else if intent.Target == "" {
		return intent, httpx.Missing("player")
	}
	switch _, refusal := state.Pending(intent); {
	case errors.Is(refusal, table.ErrNameTaken):
		return intent, refuseName(intent.Name)
	case refusal != nil && intent.Target == "":
		return intent, f.Refuse("id", "table.field.id")
	case refusal != nil:
		return intent, httpx.Invalid("table.problem.nobody", "name", intent.Target)
	default:
		return intent, nil
	}
}

func refuseName(name string) error { return httpx.Invalid("table.problem.name_taken", "name", name) }

func parseSeen(f httpx.Fields) (uint64, error) {
	seen, err := strconv.ParseUint(cmp.Or(f.Word("seen"), "0"), 10, 64)
	if err != nil {
		return 0, f.Refuse("seen", "table.field.seen")
	}
	return seen, nil
}

func parsePoll(f httpx.Fields) (phone relay.Phone, err error) {
	if phone.Seen, err = parseSeen(f); err != nil {
		return phone, err
	}
	if phone.AsShadow = f.Word("intent") == "shadow_leave"; phone.AsShadow {
		phone.Intent, err = parseRoundIntent(f, table.Leave)
	} else if f.Text("intent") != "" {
		phone.Intent, err = parsePlayerIntent(f, "intent")
	}
	return phone, err
}
