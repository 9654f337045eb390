// Package character keeps a whole role-playing character in one short string, the code.
//
// [Character.Code] writes a code and [Parse] reads one, with no rule set. [Rules] give
// its ids their meaning: they roll characters, change them and work out their sheets.
package character

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
)

// The limits are part of the code's format. They keep the fullest sheet on one page.
const (
	MaxCodeLength = 2000
	MaxNameLength = 120 // in code points, after NFC
	MaxScore      = 9   // of an attribute, from 1
	MaxRank       = 5   // of a skill, from 1
	MaxQuantity   = 99  // of one item, from 1
	MaxRepute     = 50  // of honour, and of notoriety, from 0
	MaxSkills     = 20
	MaxAbilities  = 10
	MaxItems      = 20 // different ones
	MaxSteps      = 8
	MaxWounds     = 999
	MaxLines      = 12  // of notes, and of belongings
	MaxLineLength = 400 // in code points
)

// Character is all that a code holds. Choices are ids, such as "elf".
type Character struct {
	Name          string // as CleanName returns it
	Race, Culture string
	Attributes    [6]int         // scores, in the order of Attributes
	Skills        map[string]int // ranks
	Abilities     []string
	Equipment     map[string]int // quantities
	Career        []string       // the steps so far, first to last
	Honour        int
	Notoriety     int
	Money         Purse

	// A character with any of these has a version 2 code.
	Wounds     int      // the health that has been lost
	Belongings []string // items that no rules know, as CleanLines returns them
	Notes      []string // the same
}

// Attributes lists the attributes' ids.
func Attributes() [6]string {
	return [...]string{"might", "agility", "vigour", "wits", "spirit", "charm"}
}

// Positions in Attributes.
const (
	might = iota
	agility
	vigour
)

func attributeIndex(id string) int {
	ids := Attributes()
	return slices.Index(ids[:], id)
}

// clone returns a copy that can be changed. A purse's amounts are never changed in place.
func (c Character) clone() Character {
	skills, equipment := map[string]int{}, map[string]int{}
	maps.Copy(skills, c.Skills)
	maps.Copy(equipment, c.Equipment)
	c.Skills, c.Equipment = skills, equipment
	c.Abilities, c.Career = slices.Clone(c.Abilities), slices.Clone(c.Career)
	c.Belongings, c.Notes = slices.Clone(c.Belongings), slices.Clone(c.Notes)
	return c
}

// ids lists a character's choices of one kind, in the code's order.
func (c Character) ids(kind Kind) []string {
	switch kind {
	case Race:
		return []string{c.Race}
	case Culture:
		return []string{c.Culture}
	case Skill:
		return slices.Sorted(maps.Keys(c.Skills))
	case Ability:
		return slices.Compact(slices.Sorted(slices.Values(c.Abilities)))
	case Item:
		return slices.Sorted(maps.Keys(c.Equipment))
	default:
		return c.Career
	}
}

// validate finds the first thing that a code cannot hold.
func (c Character) validate() error {
	if err := validateName(c.Name); err != nil {
		return err
	}
	most := map[Kind]int{Race: 1, Culture: 1, Skill: MaxSkills, Ability: MaxAbilities, Item: MaxItems, Career: MaxSteps}
	for _, kind := range kinds() {
		ids := c.ids(kind)
		if len(ids) > most[kind] {
			return &Error{Cause: TooMany, Kind: kind, Most: most[kind]}
		}
		if i := slices.IndexFunc(ids, func(id string) bool { return !isID(id) }); i >= 0 {
			return &Error{Cause: UnknownID, Kind: kind, ID: ids[i]}
		}
	}
	if err := c.validateNumbers(); err != nil {
		return err
	}
	return cmp.Or(c.Money.validate(), validateLines(c.Belongings), validateLines(c.Notes))
}

func (c Character) validateNumbers() (err error) {
	within := func(kind Kind, id string, value, least, most int) {
		if err == nil && (value < least || value > most) {
			err = &Error{Cause: OutOfRange, Kind: kind, ID: id, Text: strconv.Itoa(value), Least: least, Most: most}
		}
	}
	for i, id := range Attributes() {
		within("", id, c.Attributes[i], 1, MaxScore)
	}
	for _, id := range c.ids(Skill) {
		within(Skill, id, c.Skills[id], 1, MaxRank)
	}
	for _, id := range c.ids(Item) {
		within(Item, id, c.Equipment[id], 1, MaxQuantity)
	}
	within("", "honour", c.Honour, 0, MaxRepute)
	within("", "notoriety", c.Notoriety, 0, MaxRepute)
	within("", "health", c.Wounds, 0, MaxWounds)
	return err
}
