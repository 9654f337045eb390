// Package play holds what solo games and the booth both read and answer: a turn, options and the game's JSON.
package play

import "github.com/archdemon/archdemon/web/internal/httpx"

// Turn names the moment that a request was meant for.
type Turn struct {
	Game  string // the start of the commitment, or "" for whichever game is open
	Hand  int    // of a match, or 0 if none was named
	Round int
}

// ParseTurn reads the fields "game", "hand" and "round".
func ParseTurn(f httpx.Fields) (Turn, error) {
	round, ok := f.Whole("round")
	if !ok {
		return Turn{}, f.Refuse("round", "problem.field.round")
	}
	turn := Turn{Game: f.Word("game"), Round: round}
	if f.Text("hand") == "" {
		return turn, nil
	}
	var err error
	turn.Hand, err = ParseHand(f)
	return turn, err
}

// ParseHand reads the field "hand", which must be there.
func ParseHand(f httpx.Fields) (int, error) {
	hand, ok := f.Whole("hand")
	if !ok {
		return 0, f.Refuse("hand", "problem.field.hand")
	}
	return hand, nil
}

// OptionForm lays a form's fields over a game's options. It changes an option only
// for a good value, so that a refused form keeps all the others.
type OptionForm struct {
	httpx.Fields
	IsValid func() bool
}

// SetNumber refuses a bad value with a message, as Fields.Refuse does.
func (f OptionForm) SetNumber(name, key string, option *int) error {
	before := *option
	var err error
	if *option, err = f.Number(name, before); err != nil || !f.IsValid() {
		*option = before
		return f.Refuse(name, key)
	}
	return nil
}

// SetEither is SetNumber for a choice of two words.
func (f OptionForm) SetEither(name, key, off, on string, option *bool) error {
	if isOn, ok := f.Either(name, off, on); ok {
		*option = isOn
	} else if f.Text(name) != "" {
		return f.Refuse(name, key)
	}
	return nil
}
