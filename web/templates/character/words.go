package character

import (
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
)

// thousands writes an amount in groups of three digits, unless it is too long for that to help.
func thousands(amount *big.Int) string {
	const longestGrouped = 45
	digits := amount.String()
	if len(digits) > longestGrouped {
		return digits
	}
	var grouped strings.Builder
	for i, digit := range digits {
		if i > 0 && (len(digits)-i)%3 == 0 {
			grouped.WriteByte(',')
		}
		grouped.WriteRune(digit)
	}
	return grouped.String()
}

// coinWords words a purse, largest coin first. The sheet has the room for huge amounts; this has not.
func coinWords(l *i18n.Language, purse character.Purse) string {
	var parts []string
	coins := character.Coins()
	for i, coin := range slices.Backward(coins[:]) {
		if amount := purse.Amount(i); amount.Sign() > 0 {
			parts = append(parts, l.T("character.amount."+coin.ID, "amount", words.Excerpt(thousands(amount))))
		}
	}
	return listOrNone(l, parts)
}

func listOrNone(l *i18n.Language, parts []string) string {
	if len(parts) == 0 {
		return l.T("character.none")
	}
	return strings.Join(parts, l.T("list.comma"))
}

// local picks a name or description in the visitor's language.
func (p *Desk) local(text character.Words) string { return text.In(p.Language.Code) }

// NameOf names a choice, or with no kind an attribute or other number.
func (p *Desk) NameOf(kind character.Kind, id string) string {
	if kind == "" && id != "" {
		return p.T("character.stat." + id)
	}
	if choice := p.Rules.Find(kind, id); choice != nil {
		return p.local(choice.Name)
	}
	return id
}

// aboutOf describes one of the character's choices.
func (p *Desk) aboutOf(kind character.Kind, id string) string {
	return p.local(p.Rules.Find(kind, id).About)
}

// calling is the race and the last career step.
func (p *Desk) calling() string {
	c := p.Character
	race := p.NameOf(character.Race, c.Race)
	if len(c.Career) == 0 {
		return race
	}
	return p.T("character.calling", "race", race, "career", p.NameOf(character.Career, c.Career[len(c.Career)-1]))
}

// effects words what a choice adds, or is "" if it adds nothing.
func (p *Desk) effects(choice *character.Choice) string {
	parts := make([]string, len(choice.Effects))
	for i, effect := range choice.Effects {
		kind := character.Skill
		if p.Rules.Find(kind, effect.Target) == nil {
			kind = ""
		}
		parts[i] = p.NameOf(kind, effect.Target) + "\u00a0" + words.Signed(effect.Amount)
	}
	return strings.Join(parts, p.T("list.comma"))
}

// itemNote is an item's effects. One with neither effects nor damage has its description.
func (p *Desk) itemNote(item *character.Choice) string {
	if item.Damage == "" && len(item.Effects) == 0 {
		return p.local(item.About)
	}
	return p.effects(item)
}

// offer words a race, culture or item for a menu.
func (p *Desk) offer(kind character.Kind, choice *character.Choice) string {
	parts := []string{p.local(choice.Name), "", choice.Damage, p.effects(choice)}
	if kind == character.Item {
		parts[1] = coinWords(p.Language, choice.Price)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// gains words what a career step gives.
func (p *Desk) gains(step *character.Choice) string {
	var parts []string
	for _, id := range step.Trains {
		parts = append(parts, p.NameOf(character.Skill, id)+"\u00a0+1")
	}
	parts = append(parts, p.namesOf(character.Ability, step.Grants, nil)...)
	for i, amount := range []int{step.Honour, step.Notoriety} {
		if amount > 0 {
			parts = append(parts, p.NameOf("", []string{"honour", "notoriety"}[i])+"\u00a0"+words.Signed(amount))
		}
	}
	if step.Pay.Worth().Sign() > 0 {
		parts = append(parts, coinWords(p.Language, step.Pay))
	}
	return listOrNone(p.Language, parts)
}

func (p *Desk) namesOf(kind character.Kind, ids []string, numbers map[string]int) (names []string) {
	for _, id := range ids {
		name := p.NameOf(kind, id)
		if number := numbers[id]; number > 0 {
			name += "\u00a0" + strconv.Itoa(number)
		}
		names = append(names, name)
	}
	return names
}

// meaning says what a field of the code holds, in the field's own order.
func (p *Desk) meaning(field character.Field) string {
	c := p.Character
	attributes, scores := character.Attributes(), map[string]int{}
	switch field.Name {
	case "version":
		return p.T("character.explain.version_is", "version", field.Parts[0])
	case "length":
		return p.T("character.explain.length_is", "length", len(p.Code))
	case "name":
		return c.Name
	case "race":
		return p.NameOf(character.Race, c.Race)
	case "culture":
		return p.NameOf(character.Culture, c.Culture)
	case "attributes":
		for i, id := range attributes {
			scores[id] = c.Attributes[i]
		}
		return listOrNone(p.Language, p.namesOf("", attributes[:], scores))
	case "skills":
		return listOrNone(p.Language, p.namesOf(character.Skill, slices.Sorted(maps.Keys(c.Skills)), c.Skills))
	case "abilities":
		return listOrNone(p.Language, p.namesOf(character.Ability, slices.Sorted(slices.Values(c.Abilities)), nil))
	case "equipment":
		return listOrNone(p.Language, p.namesOf(character.Item, slices.Sorted(maps.Keys(c.Equipment)), c.Equipment))
	case "career":
		return listOrNone(p.Language, p.namesOf(character.Career, c.Career, nil))
	case "repute":
		return p.T("character.explain.repute_is", "honour", c.Honour, "notoriety", c.Notoriety)
	case "money":
		return coinWords(p.Language, c.Money)
	case "wounds":
		return strconv.Itoa(c.Wounds)
	case "belongings":
		return listOrNone(p.Language, c.Belongings)
	case "notes":
		return listOrNone(p.Language, c.Notes)
	default:
		return p.T("character.explain.check_is")
	}
}
