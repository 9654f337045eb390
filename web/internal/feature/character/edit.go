package character

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/character"
)

// maxCharacterBody is far above the fullest form, so that an overlong name or amount gets its own message.
const maxCharacterBody = 64 << 10

// editor changes a copy of a character, and stops at the first refusal.
// A field that was not sent stays as it is.
type editor struct {
	desk  *ui.Desk
	given httpx.Fields
	c     character.Character
	err   error
	field string // the field or button that err is about
}

func (h *Feature) startEdit(r *httpx.Request, c character.Character, given httpx.Fields) *editor {
	c.Skills, c.Equipment = maps.Clone(c.Skills), maps.Clone(c.Equipment)
	return &editor{desk: h.newDesk(r), given: given, c: c}
}

func (e *editor) try(field string, change func() error) {
	if e.err != nil {
		return
	}
	e.err, e.field = change(), field
	// Here the rules are at hand, so a message can name a choice as the sheet does.
	if bad, ok := errors.AsType[*character.Error](e.err); ok && bad.Cause != character.UnknownID {
		e.err = refusalOf(e.desk.Language, bad, e.desk.NameOf(bad.Kind, bad.ID))
	}
}

func (e *editor) set(field string, change func(text string) error) {
	if e.given.Has(field) {
		e.try(field, func() error { return change(e.given.Text(field)) })
	}
}

func (e *editor) setFields() {
	e.set("name", func(text string) (err error) {
		e.c.Name, err = character.CleanName(text)
		return err
	})
	e.set("race", func(text string) error { e.c.Race = text; return nil })
	e.set("culture", func(text string) error { e.c.Culture = text; return nil })
	e.setNumbers()
	e.setLines()
}

func (e *editor) setLines() {
	for _, field := range []struct {
		name string
		into *[]string
	}{{"belongings", &e.c.Belongings}, {"notes", &e.c.Notes}} {
		e.set(field.name, func(text string) (err error) {
			if *field.into, err = character.CleanLines(text); err == nil {
				_, err = e.c.Code() // so that a code that has grown too long is blamed on these
			}
			return err
		})
	}
}

// setNumbers sets all that a roll cannot be asked for.
func (e *editor) setNumbers() {
	e.setNumber("honour", "", "honour", 0, character.MaxRepute, &e.c.Honour)
	e.setNumber("notoriety", "", "notoriety", 0, character.MaxRepute, &e.c.Notoriety)
	for i, id := range character.Attributes() {
		e.setNumber(id, "", id, 1, character.MaxScore, &e.c.Attributes[i])
	}
	e.setCounts(character.Skill, character.MaxRank, e.c.Skills)
	e.setCounts(character.Item, character.MaxQuantity, e.c.Equipment)
	// The form sends an empty ability too, or clearing the last tick would send nothing.
	e.set("ability", func(string) error {
		e.c.Abilities = slices.DeleteFunc(slices.Clone(e.given["ability"]), func(id string) bool { return id == "" })
		if len(e.c.Abilities) > character.MaxAbilities {
			return &character.Error{Cause: character.TooMany, Kind: character.Ability, Most: character.MaxAbilities}
		}
		return nil
	})
	for i, coin := range character.Coins() {
		e.set(coin.ID, func(text string) (err error) {
			if e.c.Money[i] = nil; text != "" {
				e.c.Money[i], err = character.ParseAmount(text)
			}
			return err
		})
	}
}

func (e *editor) setNumber(field string, kind character.Kind, id string, least, most int, into *int) {
	e.set(field, func(text string) error {
		n, ok := httpx.ParseWhole(text)
		if !ok && text != "" || n < least || n > most {
			return &character.Error{Cause: character.OutOfRange, Kind: kind, ID: id, Text: text, Least: least, Most: most}
		}
		*into = n
		return nil
	})
}

// setCounts reads the fields named like skill-melee. A count of 0 removes the choice.
func (e *editor) setCounts(kind character.Kind, most int, counts map[string]int) {
	for _, field := range slices.Sorted(maps.Keys(e.given)) {
		if id, found := strings.CutPrefix(field, string(kind)+"-"); found {
			count := 0
			e.setNumber(field, kind, id, 0, most, &count)
			if counts[id] = count; count == 0 {
				delete(counts, id)
			}
		}
	}
}

func (e *editor) act(action, target string) {
	if action == "add" || action == "spend" {
		e.try("coins", func() error { return e.moveCoins(action == "spend") })
	} else if action == "enter" && e.given.Text("coins") != "" {
		// Without a script, nothing tells which field Enter was pressed in.
		e.try("coins", func() error { return httpx.Invalid("character.problem.add_or_spend") })
	}
	e.try(action, func() (err error) {
		rules, c := e.desk.Rules, &e.c
		switch action {
		case "buy":
			*c, err = rules.Buy(*c, e.given.Text("item"))
		case "find":
			c.Equipment[e.given.Text("item")]++
		case "drop":
			if c.Equipment[target]--; c.Equipment[target] <= 0 {
				delete(c.Equipment, target)
			}
		case "advance":
			*c, err = rules.Advance(*c, e.given.Text("step"))
		case "hurt", "heal":
			err = e.changeHealth(action == "hurt")
		case "retreat":
			c.Career = c.Career[:max(0, len(c.Career)-1)]
		}
		return err
	})
}

// changeHealth keeps health between 0 and its most.
func (e *editor) changeHealth(isLost bool) error {
	by, err := e.given.NumberBetween("by", 1, character.MaxWounds, 1)
	if err != nil {
		return err
	}
	most := min(e.desk.Rules.Sheet(e.c).Health, character.MaxWounds)
	if !isLost {
		by = -by
	}
	e.c.Wounds = max(0, min(min(e.c.Wounds, most)+by, most))
	return nil
}

func (e *editor) moveCoins(isSpent bool) (err error) {
	coins := character.Coins()
	i := slices.IndexFunc(coins[:], func(coin character.Coin) bool { return coin.ID == e.given.Text("coin") })
	if i < 0 {
		return httpx.Invalid("character.problem.coin", "typed", e.given.Excerpt("coin"))
	}
	var moved character.Purse
	if moved[i], err = character.ParseAmount(e.given.Text("coins")); err != nil {
		return err
	}
	if isSpent {
		e.c.Money, err = e.c.Money.Pay(moved)
	} else {
		e.c.Money = e.c.Money.Add(moved)
	}
	return err
}
