package character

import (
	"fmt"
	"slices"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/templates/likeness"
)

// portrait is the character, dressed for the last career step.
func (p *Desk) portrait() likeness.Portrait {
	c, look := p.Character, ""
	if len(c.Career) > 0 {
		look = p.Rules.Find(character.Career, c.Career[len(c.Career)-1]).Look
	}
	return likeness.Of(c.Name, c.Race, c.Culture, look)
}

// held lists the character's abilities or items, in the order of the rules.
func (p *Desk) held(kind character.Kind) []*character.Choice {
	return slices.DeleteFunc(slices.Clone(p.Rules.All(kind)), func(choice *character.Choice) bool {
		if kind == character.Item {
			return p.Character.Equipment[choice.ID] == 0
		}
		return !slices.Contains(p.Character.Abilities, choice.ID)
	})
}

// sheetSkills lists every skill, since anyone may try one. If an operator's rules have
// more than a page holds, the last of the untrained ones give way.
func (p *Desk) sheetSkills() (skills []*character.Choice) {
	room := character.MaxSkills - len(p.Character.Skills)
	for _, skill := range p.Rules.All(character.Skill) {
		if p.Character.Skills[skill.ID] == 0 {
			if room--; room < 0 {
				continue
			}
		}
		skills = append(skills, skill)
	}
	return skills
}

// checkLink rolls a check on the dice page, which then leads back here.
func (p *Desk) checkLink(label string, bonus int) string {
	return p.diceLink(label, fmt.Sprintf("2d6%+d", bonus))
}

// diceLink is checkLink for any dice.
func (p *Desk) diceLink(label, dice string) string {
	return p.URL(p.RollPath(dice+" # "+label)) + "&character=" + p.Code
}
