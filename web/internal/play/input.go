// Package play holds what solo games and the booth both read and answer: a turn, options and the game's JSON.
package play

import "github.com/archdemon/archdemon/web/internal/httpx"

// Turn names the moment that a request was meant for.
type Turn struct {
	Game  string // the start of the commitment, or "" for whichever game is open
	Round int
}

// ParseTurn reads the fields "game" and "round".
func ParseTurn(f httpx.Fields) (Turn, error) {
	round, ok := f.Whole("round")
	if !ok {
		return Turn{}, f.Refuse("round", "problem.field.round")
	}
	return Turn{Game: f.Word("game"), Round: round}, nil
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
