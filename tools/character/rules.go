package character

import (
	"maps"
	"slices"
)

// Rules is a rule set. Nothing changes it once ReadRules has returned it, and callers must not.
type Rules struct {
	choices map[Kind][]*Choice
}

// Choice is a race, culture, skill, ability, item or career step.
type Choice struct {
	ID          string
	Name, About Words
	Effects     []Effect // they last as long as the character has the choice

	NameSet   string // race, culture: the set of names that suits it
	Attribute string // skill: the attribute that it adds to

	Price  Purse  // item
	Weight int    // item
	Damage string // item: dice, if it is a weapon
	slot   string // item: of those in one slot, only the dearest has effects

	// A career step gives these once, when it is taken.
	Trains, Grants    []string // skills, abilities
	Honour, Notoriety int
	Pay               Purse
	Look              string   // what the portrait wears
	after             []string // the steps that lead here, or none for a first step
	kit               []string // the items of a new character who starts here
}

// Effect adds to an attribute, a skill, "health", "defence" or "capacity".
type Effect struct {
	Target string
	Amount int
}

// Words is a text by language code. The key "" is for all other languages.
type Words map[string]string

// In returns the text in a language, or else in one that it has.
func (w Words) In(language string) string {
	if text := w[language]; text != "" || len(w) == 0 {
		return text
	}
	return w[slices.Min(slices.Collect(maps.Keys(w)))]
}

// All lists the choices of a kind, in the order of their files.
func (r *Rules) All(kind Kind) []*Choice { return r.choices[kind] }

// Find returns a choice, or nil.
func (r *Rules) Find(kind Kind, id string) *Choice {
	for _, choice := range r.choices[kind] {
		if choice.ID == id {
			return choice
		}
	}
	return nil
}

// Check refuses a character with a choice that these rules lack.
func (r *Rules) Check(c Character) error {
	for _, kind := range kinds() {
		for _, id := range c.ids(kind) {
			if _, err := r.need(kind, id); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Rules) need(kind Kind, id string) (*Choice, error) {
	if choice := r.Find(kind, id); choice != nil {
		return choice, nil
	}
	return nil, &Error{Cause: UnknownID, Kind: kind, ID: id}
}
