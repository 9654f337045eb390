package character

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"github.com/archdemon/archdemon/tools/character"
)

// Portrait names the layers of a picture in character.svg, and its colours.
type Portrait struct {
	Race, Culture, Look string
	Skin, Hair, Cut     string
}

// PortraitOf draws the skin and hair from a name, so that they need no room in the code.
func PortraitOf(name, race, culture, look string) Portrait {
	const skins, hairs, cuts = 4, 6, 3
	n := int(crc32.ChecksumIEEE([]byte(name)) >> 1)
	return Portrait{
		Race: race, Culture: culture, Look: look,
		Skin: strconv.Itoa(n % skins), Hair: strconv.Itoa(n / skins % hairs), Cut: strconv.Itoa(n / skins / hairs % cuts),
	}
}

// Portrait is the character, dressed for the last career step.
func (p *Desk) Portrait() Portrait {
	c, look := p.Character, ""
	if len(c.Career) > 0 {
		look = p.Rules.Find(character.Career, c.Career[len(c.Career)-1]).Look
	}
	return PortraitOf(c.Name, c.Race, c.Culture, look)
}

// Held lists the character's abilities or items, in the order of the rules.
func (p *Desk) Held(kind character.Kind) []*character.Choice {
	return slices.DeleteFunc(slices.Clone(p.Rules.All(kind)), func(choice *character.Choice) bool {
		if kind == character.Item {
			return p.Character.Equipment[choice.ID] == 0
		}
		return !slices.Contains(p.Character.Abilities, choice.ID)
	})
}

// SheetSkills lists every skill, since anyone may try one. If an operator's rules have
// more than a page holds, the last of the untrained ones give way.
func (p *Desk) SheetSkills() (skills []*character.Choice) {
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

// CheckLink rolls a check on the dice page, which then leads back here.
func (p *Desk) CheckLink(label string, bonus int) string {
	return p.DiceLink(label, fmt.Sprintf("2d6%+d", bonus))
}

// DiceLink is CheckLink for any dice.
func (p *Desk) DiceLink(label, dice string) string {
	return p.URL(p.RollPath(dice+" # "+label)) + "&character=" + p.Code
}
