package character

import (
	"slices"
	"strings"
)

// Kind is a kind of choice. Each kind has ids of its own.
type Kind string

// The kinds, as rule files name them.
const (
	Race    Kind = "race"
	Culture Kind = "culture"
	Skill   Kind = "skill"
	Ability Kind = "ability"
	Item    Kind = "item"
	Career  Kind = "career"
)

func kinds() []Kind { return []Kind{Race, Culture, Skill, Ability, Item, Career} }

const maxIDLength = 20

func isID(id string) bool {
	return id != "" && len(id) <= maxIDLength && strings.Trim(id, alphabet[:36]) == ""
}

// shortIDs lists the ids that a code writes as one digit, from 1. The lists belong to
// the format and can never change, not even by growing. They are not in the rule files,
// so that no server's rules can give a digit another meaning. Any other id is spelt out.
func shortIDs(kind Kind) []string {
	switch kind {
	case Race:
		return []string{"human", "elf", "dwarf", "goblin", "foxkin", "hornkin"}
	case Culture:
		return []string{"vale", "coast", "dunes", "isles", "terraces", "fjords"}
	case Skill:
		return []string{
			"athletics", "melee", "archery", "stealth", "thievery", "riding", "endurance", "survival",
			"lore", "craft", "medicine", "magic", "notice", "persuasion", "deceit", "performance",
		}
	case Ability:
		return []string{
			"secondwind", "shieldwall", "cleave", "rally", "lightfoot", "vanish", "contacts", "spark",
			"ward", "farstep", "mend", "banish", "trueshot", "beastfriend", "ballad", "lucky", "tough", "packmule",
		}
	case Item:
		return []string{
			"dagger", "staff", "spear", "axe", "sword", "greatsword", "sling", "bow", "crossbow",
			"gambeson", "leather", "mail", "plate", "shield", "cloak", "rations", "rope", "torch", "lantern",
			"bedroll", "lockpicks", "bandages", "tools", "spellbook", "amulet", "lute", "spyglass", "potion",
		}
	default:
		return []string{
			"recruit", "cutpurse", "apprentice", "acolyte", "hunter", "busker",
			"knight", "sellsword", "burglar", "smuggler", "wizard", "healer", "ranger", "bard",
			"marshal", "spymaster", "archmage", "demonhunter",
		}
	}
}

func writeID(kind Kind, id string) string {
	if i := slices.Index(shortIDs(kind), id); i >= 0 {
		return digits(i+1, 1)
	}
	return "0" + writeLength(len(id)) + id
}

func (r *reader) id(kind Kind) string {
	short, digit := shortIDs(kind), r.number(1)
	if digit == 0 {
		return r.take(r.length())
	}
	if digit > len(short) {
		r.failed = true
		return ""
	}
	return short[digit-1]
}
