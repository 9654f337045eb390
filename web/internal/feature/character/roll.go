package character

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/httpx"
)

// rollCharacter keeps the name, race and culture that are given. The language decides
// only where a missing name comes from.
func (h *Feature) rollCharacter(seed string, given httpx.Fields, career []string, language string) (character.Character, error) {
	random := httpx.RandomFrom(seed)
	c, err := h.rules.Roll(random, character.Character{
		Race:    cmp.Or(given.Word("race"), h.namedFrom(character.Race, given.Raw("set"))),
		Culture: cmp.Or(given.Word("culture"), h.namedFrom(character.Culture, given.Raw("set"))),
		Career:  career,
	})
	if err != nil {
		return c, err
	}
	name := given.Text("name")
	if name == "" {
		name = h.nameFor(c, random, language)
	}
	c.Name, err = character.CleanName(name)
	return c, err
}

// namedFrom is the race or culture that takes its names from a set, or "". So a dwarven name makes a dwarf.
func (h *Feature) namedFrom(kind character.Kind, set string) string {
	for _, choice := range h.rules.All(kind) {
		if set != "" && choice.NameSet == set {
			return choice.ID
		}
	}
	return ""
}

// nameFor picks a name from the first set that suits and that this server has. If an
// operator has emptied them all, it is "", and the visitor is asked for one.
func (h *Feature) nameFor(c character.Character, random *rand.Rand, language string) string {
	rules := h.rules
	suited := []string{rules.Find(character.Race, c.Race).NameSet, rules.Find(character.Culture, c.Culture).NameSet, h.sets.Usual}
	if language == "zh" {
		suited = slices.Insert(suited, 0, h.sets.Chinese)
	}
	set := h.sets.First(append(suited, h.sets.Names()...)...)
	if set == nil {
		return ""
	}
	// Two long entries can make a full name that is over the limit.
	letters := []rune(set.Pick(random))
	return string(letters[:min(len(letters), character.MaxNameLength)])
}
