package solo

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"net/url"
	"strconv"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/play"
	"github.com/archdemon/archdemon/web/templates/cards"
)

// order is a request for a new game. At most one of daily, challenge and seed is set.
type order struct {
	game.Options
	daily      bool
	challenge  string
	challenger game.Solo
	seed       string
}

// parseOrder takes the usual options for those that the fields leave out. After an error, its options still suit a form.
func (h *handler) parseOrder(r *httpx.Request, f httpx.Fields, usual game.Options) (o order, err error) {
	o.challenge, o.seed = f.Text("challenge"), f.Text("seed")
	o.Options, err = parseOptions(f, usual)
	if err = cmp.Or(err, play.OptionForm{Fields: f}.SetEither("daily", "problem.field.daily", "false", "true", &o.daily), o.parseHands(f)); err != nil {
		return o, err
	}
	if _, err := r.ChooseSeed(cmp.Or(o.seed, "none")); err != nil {
		return o, err
	}
	fixed := o.Options
	switch {
	case o.daily && o.challenge+o.seed != "" || o.challenge != "" && o.seed != "":
		return o, httpx.Invalid("problem.two_decks")
	case o.daily:
		return o, o.settle(f, game.NewDaily(game.Seed{}, r.Wall(), false, game.Tally{}).Options(), i18n.M("problem.fixed.daily"))
	case o.challenge != "":
		if o.challenger, err = h.dealer.ParseReplay(o.challenge); err != nil {
			return o, errors.Join(errChallengeLink, err)
		}
		theirs := o.challenger.Options()
		fixed.Rivals, fixed.Sharp, fixed.Hands = theirs.Rivals, theirs.Sharp, theirs.Hands
		return o, o.settle(f, fixed, i18n.M("problem.fixed.challenge"))
	case o.IsMatch():
		fixed.Rivals, fixed.Sharp = game.DefaultOptions().Rivals, false
		if f.Text("match") != "" {
			o.Options = fixed // its form's rivals and style are for single hands
		}
		return o, o.settle(f, fixed, i18n.M("problem.fixed.match"))
	default:
		return o, nil
	}
}

// parseHands also reads "match", which a button sends in place of "hands".
func (o *order) parseHands(f httpx.Fields) error {
	name := "hands"
	if f.Text("match") != "" {
		name = "match"
	}
	hands, err := f.Number(name, 1)
	length := game.DefaultOptions()
	if length.Hands = hands; err != nil || hands == 0 || length.Validate() != nil {
		return httpx.Invalid("problem.field.hands", "field", name, "typed", f.Excerpt(name))
	}
	if length.IsMatch() {
		o.Hands = hands
	}
	return nil
}

// settle takes the options that a kind of game must have, and refuses a field that asks for others.
func (o *order) settle(f httpx.Fields, fixed game.Options, kind i18n.Message) error {
	asked, needed := optionFields(o.Options), optionFields(fixed)
	for _, name := range []string{"hands", "rivals", "style", "timer", "coach", "coins"} {
		if f.Text(name) != "" && asked.Get(name) != needed.Get(name) {
			return httpx.Invalid("problem.fixed", "kind", kind, "field", name, "value", needed.Get(name), "typed", f.Excerpt(name))
		}
	}
	o.Options = fixed
	return nil
}

func optionFields(options game.Options) url.Values {
	fields := cards.OptionFields(options)
	fields.Set("hands", strconv.Itoa(max(options.Hands, 1)))
	return fields
}

// fields are what parseOrder reads this order from.
func (o order) fields() url.Values {
	if o.daily {
		return url.Values{"daily": {"true"}}
	}
	fields := optionFields(o.Options)
	for name, value := range map[string]string{"challenge": o.challenge, "seed": o.seed} {
		if value != "" {
			fields.Set(name, value)
		}
	}
	if !o.IsMatch() {
		fields.Del("hands")
	}
	return fields
}

// deal takes a daily match for a first try.
func (h *handler) deal(r *httpx.Request, o order, tally game.Tally) (game.Solo, error) {
	h.countStarted()
	switch {
	case o.daily:
		return dealDaily(r, false, tally), nil
	case o.challenge != "":
		return h.dealer.NewChallenge(o.challenger, o.Options, tally, r.Now())
	case o.seed != "":
		return h.dealer.NewSeeded(seedOf(o.seed), o.Options, tally, r.Now())
	default:
		return h.dealer.NewSolo(r.NewSeed(), o.Options, tally, r.Now())
	}
}

// seedOf takes the seed from the end of a game as it is, and hashes any other text.
func seedOf(text string) game.Seed {
	if seed, err := game.ParseSeed(text); err == nil {
		return seed
	}
	sum := sha256.Sum256([]byte(text))
	return game.Seed(sum[:])
}
