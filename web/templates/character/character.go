// Package character shows a character's sheet and its editor.
//
// Like all of web/templates, it is not part of the Go API.
package character

import (
	"net/url"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/qr"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// Desk is a sheet with its editor, or without a Code the page that starts one.
type Desk struct {
	layout.Page
	Rules    *character.Rules
	RollPath func(dice string) string

	Code      string
	Character character.Character
	Fields    []character.Field
	Sheet     character.Sheet
	QR        qr.Code
	Edited    string // the editor's section that was just used

	Unmoved  string // coins that were typed, but neither added nor spent
	Spending bool   // the coins in their box were refused for Spend

	Problem *layout.Problem
	refused string     // the field or button that Problem is about
	typed   url.Values // the refused form
}

// Address is the path of this sheet, below Base. A code needs no escaping.
func (p *Desk) Address() string { return "/character?code=" + p.Code }

// ShowRefusal shows a problem beside a field or button, and keeps all that was typed.
func (p *Desk) ShowRefusal(problem layout.Problem, field string, typed map[string][]string) {
	p.Problem, p.refused, p.typed = &problem, field, typed
}

// title names the page in the browser's history, and a saved PDF.
func (p *Desk) title() string {
	if p.Code == "" {
		return p.T("character.title")
	}
	return p.Character.Name
}

// value is what a field shows: what was typed if the form was refused, or else what is saved.
func (p *Desk) value(field, saved string) string {
	if p.typed.Has(field) {
		return strings.ToValidUTF8(p.typed.Get(field), "\uFFFD")
	}
	return saved
}

// pasted is what the open box shows.
func (p *Desk) pasted() string {
	if p.Code != "" {
		return ""
	}
	return p.value("code", "")
}

// isTicked is value for an ability's box.
func (p *Desk) isTicked(id string) bool {
	if p.typed.Has("ability") {
		return slices.Contains(p.typed["ability"], id)
	}
	return slices.Contains(p.Character.Abilities, id)
}

// isRefused reports whether the problem is about this field.
func (p *Desk) isRefused(field string) bool { return p.Problem != nil && p.refused == field }

// problemIn returns the problem if it belongs in this form or section of the editor.
func (p *Desk) problemIn(place string) string {
	if p.Problem == nil || p.Code == "" && place != p.refused || p.Code != "" && place != EditorSection(p.refused) {
		return ""
	}
	return p.Problem.Detail
}

// Health is the place of the buttons for health, which are on the sheet itself.
const Health = "health"

// EditorSection returns the part of the editor that holds a field or a button.
func EditorSection(field string) string {
	attributes, coins := character.Attributes(), character.Coins()
	switch kind, _, _ := strings.Cut(field, "-"); {
	case kind == "attributes" || slices.Contains(attributes[:], kind):
		return "attributes"
	case kind == "skills" || kind == "skill":
		return "skills"
	case kind == "abilities" || kind == "ability":
		return "abilities"
	case slices.Contains([]string{"equipment", "item", "buy", "find", "drop"}, kind):
		return "equipment"
	case slices.Contains([]string{"money", "coins", "add", "spend"}, kind),
		slices.ContainsFunc(coins[:], func(coin character.Coin) bool { return coin.ID == kind }):
		return "money"
	case kind == "hurt" || kind == "heal":
		return Health
	case kind == "notes" || kind == "belongings":
		return "notes"
	case kind == "advance" || kind == "retreat":
		return "career"
	default:
		return "identity"
	}
}
