package web

import (
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/view"
)

// maxCharacterBody is far above the fullest form, so that an overlong name or amount gets its own message.
const maxCharacterBody = 64 << 10

// editCharacter saves every field of the editor, and then does what the button says.
// So no button loses what was typed elsewhere in the form.
func editCharacter(req *request) error {
	form, err := req.readForm()
	if err != nil {
		return err
	}
	page := &view.CharacterPage{Page: req.page, Rules: req.characters.rules}
	page.Query = url.Values{"code": {form.raw("code")}}
	if err := page.Open(form.raw("code")); err != nil {
		page.Refuse(req.describe(err), "code", form)
		return req.sendCharacter(page)
	}
	action, target, _ := strings.Cut(form.text("do"), ":")
	edit := req.startEdit(page.Character, form)
	edit.setFields()
	edit.act(action, target)
	edit.try(action, func() error { return page.Show(edit.c) })
	if page.Edited = view.EditorSection(action); form.text("coins") != "" {
		page.Edited = view.EditorSection("coins")
	}
	if edit.err != nil {
		page.Refuse(req.describe(edit.err), edit.field, form)
	} else if !req.wantsFragment() {
		return req.redirect(page.Address() + "#" + page.Edited + "-fields")
	}
	return req.sendCharacter(page)
}

// characterEdit changes a copy of a character, and stops at the first refusal.
// A field that was not sent stays as it is.
type characterEdit struct {
	words view.CharacterPage
	given fields
	c     character.Character
	err   error
	field string // the field or button that err is about
}

func (req *request) startEdit(c character.Character, given fields) *characterEdit {
	c.Skills, c.Equipment = maps.Clone(c.Skills), maps.Clone(c.Equipment)
	return &characterEdit{words: view.CharacterPage{Page: req.page, Rules: req.characters.rules}, given: given, c: c}
}

func (e *characterEdit) try(field string, change func() error) {
	if e.err != nil {
		return
	}
	e.err, e.field = change(), field
	// Here the rules are at hand, so a message can name a choice as the sheet does.
	if bad, ok := errors.AsType[*character.Error](e.err); ok && bad.Cause != character.UnknownID {
		refusal := explainCharacter(e.words.Page, bad)
		refusal.args = []any{"cause", e.words.CharacterCause(bad, e.words.NameOf(bad.Kind, bad.ID))}
		e.err = refusal
	}
}

func (e *characterEdit) set(field string, change func(text string) error) {
	if e.given[field] != nil {
		e.try(field, func() error { return change(e.given.text(field)) })
	}
}

func (e *characterEdit) setFields() {
	e.set("name", func(text string) (err error) {
		e.c.Name, err = character.CleanName(text)
		return err
	})
	e.set("race", func(text string) error { e.c.Race = text; return nil })
	e.set("culture", func(text string) error { e.c.Culture = text; return nil })
	e.setNumbers()
}

// setNumbers sets all that a roll cannot be asked for.
func (e *characterEdit) setNumbers() {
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

func (e *characterEdit) setNumber(field string, kind character.Kind, id string, least, most int, into *int) {
	e.set(field, func(text string) error {
		n, err := strconv.Atoi(width.Fold.String(text))
		if err != nil && text != "" || n < least || n > most {
			return &character.Error{Cause: character.OutOfRange, Kind: kind, ID: id, Text: text, Least: least, Most: most}
		}
		*into = n
		return nil
	})
}

// setCounts reads the fields named like skill-melee. A count of 0 removes the choice.
func (e *characterEdit) setCounts(kind character.Kind, most int, counts map[string]int) {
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

func (e *characterEdit) act(action, target string) {
	// Enter presses the form's first button, so any button adds the coins that were typed.
	if e.given.text("coins") != "" || action == "add" || action == "spend" {
		e.try("coins", func() error { return e.moveCoins(action == "spend") })
	}
	e.try(action, func() (err error) {
		rules, c := e.words.Rules, &e.c
		switch action {
		case "buy":
			*c, err = rules.Buy(*c, e.given.text("item"))
		case "find":
			c.Equipment[e.given.text("item")]++
		case "drop":
			if c.Equipment[target]--; c.Equipment[target] <= 0 {
				delete(c.Equipment, target)
			}
		case "advance":
			*c, err = rules.Advance(*c, e.given.text("step"))
		case "retreat":
			c.Career = c.Career[:max(0, len(c.Career)-1)]
		}
		return err
	})
}

func (e *characterEdit) moveCoins(isSpent bool) (err error) {
	coins := character.Coins()
	i := slices.IndexFunc(coins[:], func(coin character.Coin) bool { return coin.ID == e.given.text("coin") })
	if i < 0 {
		return refuse(http.StatusBadRequest, "character.problem.coin", "typed", view.Excerpt(e.given.text("coin")))
	}
	var moved character.Purse
	if moved[i], err = character.ParseAmount(e.given.text("coins")); err != nil {
		return err
	}
	if isSpent {
		e.c.Money, err = e.c.Money.Pay(moved)
	} else {
		e.c.Money = e.c.Money.Add(moved)
	}
	return err
}
