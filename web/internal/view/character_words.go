package view

import (
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/character"
)

// CharacterCause words a refusal. subject is what to call the choice or number that it is about.
func (p Page) CharacterCause(bad *character.Error, subject string) string {
	cause, text := string(bad.Cause), Excerpt(bad.Text)
	switch {
	case bad.Cause == character.Damaged && bad.Text != "":
		cause += "_stray"
	case bad.Cause == character.Damaged && bad.ID != "":
		cause += "_version"
	case bad.Most > 0 && (bad.Cause == character.Damaged || bad.Cause == character.CutShort):
		cause += "_length"
	case bad.Cause == character.TooMany:
		cause += "_" + string(bad.Kind)
	case bad.Cause == character.UnknownID:
		text = p.T("character.kind." + string(bad.Kind))
	case bad.Cause == character.CannotAfford:
		lacking, _ := new(big.Int).SetString(bad.Text, 10)
		gold, rest := lacking.QuoRem(lacking, big.NewInt(100), new(big.Int))
		text = p.Coins(character.Purse{big.NewInt(rest.Int64() % 10), big.NewInt(rest.Int64() / 10), nil, gold})
	}
	return p.T("character.cause."+cause, "subject", Excerpt(subject), "text", text, "count", bad.Count, "least", bad.Least, "most", bad.Most)
}

// RuleFinding words a fault or a note in a rule file.
func (p Page) RuleFinding(f character.Finding) string {
	if f.Cause == "value" {
		return p.T("character.file.value", "property", f.Property, "text", Excerpt(f.Text), "wanted", p.T("character.file.wants."+f.Property))
	}
	return p.T("character.file."+f.Cause, "property", f.Property, "text", Excerpt(f.Text))
}

// Thousands writes an amount in groups of three digits, unless it is too long for that to help.
func Thousands(amount *big.Int) string {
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

// Coins words a purse, largest coin first. The sheet has the room for huge amounts; this has not.
func (p Page) Coins(purse character.Purse) string {
	var parts []string
	coins := character.Coins()
	for i, coin := range slices.Backward(coins[:]) {
		if amount := purse.Amount(i); amount.Sign() > 0 {
			parts = append(parts, p.T("character.amount."+coin.ID, "amount", Excerpt(Thousands(amount))))
		}
	}
	return p.listOrNone(parts)
}

func (p Page) listOrNone(parts []string) string {
	if len(parts) == 0 {
		return p.T("character.none")
	}
	return strings.Join(parts, p.T("list.comma"))
}

// Say picks a name or description in the visitor's language.
func (p *CharacterPage) Say(words character.Words) string { return words.In(p.Language.Code) }

// NameOf names a choice, or with no kind an attribute or other number.
func (p *CharacterPage) NameOf(kind character.Kind, id string) string {
	if kind == "" && id != "" {
		return p.T("character.stat." + id)
	}
	if choice := p.Rules.Find(kind, id); choice != nil {
		return p.Say(choice.Name)
	}
	return id
}

// AboutOf describes one of the character's choices.
func (p *CharacterPage) AboutOf(kind character.Kind, id string) string {
	return p.Say(p.Rules.Find(kind, id).About)
}

// Calling is the race and the last career step.
func (p *CharacterPage) Calling() string {
	c := p.Character
	race := p.NameOf(character.Race, c.Race)
	if len(c.Career) == 0 {
		return race
	}
	return p.T("character.calling", "race", race, "career", p.NameOf(character.Career, c.Career[len(c.Career)-1]))
}

// Effects words what a choice adds, or is "" if it adds nothing.
func (p *CharacterPage) Effects(choice *character.Choice) string {
	parts := make([]string, len(choice.Effects))
	for i, effect := range choice.Effects {
		kind := character.Skill
		if p.Rules.Find(kind, effect.Target) == nil {
			kind = ""
		}
		parts[i] = p.NameOf(kind, effect.Target) + "\u00a0" + Signed(effect.Amount)
	}
	return strings.Join(parts, p.T("list.comma"))
}

// ItemNote is an item's effects. One with neither effects nor damage has its description.
func (p *CharacterPage) ItemNote(item *character.Choice) string {
	if item.Damage == "" && len(item.Effects) == 0 {
		return p.Say(item.About)
	}
	return p.Effects(item)
}

// Offer words a race, culture or item for a menu.
func (p *CharacterPage) Offer(kind character.Kind, choice *character.Choice) string {
	parts := []string{p.Say(choice.Name), "", choice.Damage, p.Effects(choice)}
	if kind == character.Item {
		parts[1] = p.Coins(choice.Price)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// Gains words what a career step gives.
func (p *CharacterPage) Gains(step *character.Choice) string {
	var parts []string
	for _, id := range step.Trains {
		parts = append(parts, p.NameOf(character.Skill, id)+"\u00a0+1")
	}
	parts = append(parts, p.namesOf(character.Ability, step.Grants, nil)...)
	for i, amount := range []int{step.Honour, step.Notoriety} {
		if amount > 0 {
			parts = append(parts, p.NameOf("", []string{"honour", "notoriety"}[i])+"\u00a0"+Signed(amount))
		}
	}
	if step.Pay.Worth().Sign() > 0 {
		parts = append(parts, p.Coins(step.Pay))
	}
	return p.listOrNone(parts)
}

func (p *CharacterPage) namesOf(kind character.Kind, ids []string, numbers map[string]int) (names []string) {
	for _, id := range ids {
		name := p.NameOf(kind, id)
		if number := numbers[id]; number > 0 {
			name += "\u00a0" + strconv.Itoa(number)
		}
		names = append(names, name)
	}
	return names
}

// Meaning says what a field of the code holds, in the field's own order.
func (p *CharacterPage) Meaning(field character.Field) string {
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
		return p.listOrNone(p.namesOf("", attributes[:], scores))
	case "skills":
		return p.listOrNone(p.namesOf(character.Skill, slices.Sorted(maps.Keys(c.Skills)), c.Skills))
	case "abilities":
		return p.listOrNone(p.namesOf(character.Ability, slices.Sorted(slices.Values(c.Abilities)), nil))
	case "equipment":
		return p.listOrNone(p.namesOf(character.Item, slices.Sorted(maps.Keys(c.Equipment)), c.Equipment))
	case "career":
		return p.listOrNone(p.namesOf(character.Career, c.Career, nil))
	case "repute":
		return p.T("character.explain.repute_is", "honour", c.Honour, "notoriety", c.Notoriety)
	case "money":
		return p.Coins(c.Money)
	default:
		return p.T("character.explain.check_is")
	}
}
