package character

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func roll(t *testing.T, rules *Rules, seed uint64, fixed Character) Character {
	t.Helper()
	c, err := rules.Roll(rand.New(rand.NewPCG(seed, 0)), fixed)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestSheet(t *testing.T) {
	rules, c := shipped(t), tim()
	summary := func() string {
		s := rules.Sheet(c)
		return fmt.Sprintf("%v melee %d craft %d stealth %d health %d defence %d load %d/%d renown %d %s",
			s.Attributes, s.Skills["melee"], s.Skills["craft"], s.Skills["stealth"], s.Health, s.Defence, s.Load, s.Capacity, s.Renown, s.Standing)
	}
	for _, step := range []struct {
		change func()
		want   string
	}{
		{func() {}, "[7 1 5 3 2 5] melee 9 craft 4 stealth 1 health 20 defence 8 load 6/31 renown 2 unproven"},
		// Two shields count once, and of two suits only the dearer counts.
		{func() { c.Equipment["shield"], c.Equipment["mail"], c.Equipment["leather"] = 2, 1, 1 }, "[7 1 5 3 2 5] melee 9 craft 4 stealth 0 health 20 defence 12 load 24/31 renown 2 unproven"},
		{func() { c.Equipment["torch"] = 7 }, "[7 1 5 3 2 5] melee 9 craft 4 stealth 0 health 20 defence 12 load 31/31 renown 2 unproven"},
		{func() { c.Equipment["torch"], c.Notoriety = 8, 11 }, "[7 1 5 3 2 5] melee 9 craft 4 stealth 0 health 20 defence 10 load 32/31 renown 13 infamous"},
		{func() { c.Abilities, c.Honour = []string{"packmule", "tough"}, 9 }, "[7 1 5 3 2 5] melee 9 craft 4 stealth 0 health 24 defence 12 load 32/37 renown 21 divided"},
		{func() { c.Attributes[agility], c.Honour = 1, 14 }, "[7 1 5 3 2 5] melee 9 craft 4 stealth 0 health 24 defence 12 load 32/37 renown 26 respected"},
	} {
		if step.change(); summary() != step.want {
			t.Errorf(" got %s\nwant %s", summary(), step.want)
		}
	}
}

func TestBuyAndAdvanceLeaveTheOriginalAlone(t *testing.T) {
	rules, c := shipped(t), tim()
	bought, err := rules.Buy(c, "rations")
	if err != nil || bought.Equipment["rations"] != 4 || fmt.Sprint(bought.Money) != "[5 2 1 11 0]" {
		t.Errorf("bought: %s, %v", describe(bought), err)
	}
	knight, err := rules.Advance(c, "knight")
	const want = `"Tim" dwarf vale [6 2 4 3 2 5] map[athletics:1 melee:3 riding:1] [secondwind shieldwall] map[rations:3 spear:1] [recruit knight] 5 0 [5 0 0 42 0]`
	if err != nil || describe(knight) != want {
		t.Errorf("advanced: %s, %v", describe(knight), err)
	}
	if describe(c) != describe(tim()) {
		t.Errorf("the original became %s", describe(c))
	}
	for id, want := range map[string]Cause{"plate": CannotAfford, "katana": UnknownID} {
		if _, err := rules.Buy(c, id); causeOf(err) != want {
			t.Errorf("buying %s: got %v, want %s", id, err, want)
		}
	}
	for id, want := range map[string]Cause{"recruit": notNext, "marshal": notNext, "king": UnknownID} {
		if _, err := rules.Advance(c, id); causeOf(err) != want {
			t.Errorf("advancing to %s: got %v, want %s", id, err, want)
		}
	}
}

func TestRolledCharactersAreSoundAndCanGoAllTheWay(t *testing.T) {
	const rolls = 300
	rules, length, reached := shipped(t), 0, map[string]bool{}
	for seed := range uint64(rolls) {
		c := roll(t, rules, seed, Character{Name: "Tim"})
		length += len(codeOf(t, c))
		if s := rules.Sheet(c); s.Load > s.Capacity || rules.Check(c) != nil {
			t.Errorf("%s is overloaded, or unknown to the rules", describe(c))
		}
		for steps := rules.NextSteps(c); len(steps) > 0; steps = rules.NextSteps(c) {
			var err error
			if c, err = rules.Advance(c, steps[int(seed)%len(steps)].ID); err != nil {
				t.Fatal(err)
			}
			codeOf(t, c)
		}
		if _, err := rules.Advance(c, "busker"); causeOf(err) != TooMany {
			t.Errorf("a step after %v: %v", c.Career, err)
		}
		for _, id := range slices.Concat(c.Career, c.Abilities, []string{c.Race, c.Culture}) {
			reached[id] = true
		}
	}
	if mean := length / rolls; mean < 55 || mean > 65 {
		t.Errorf("a new code has %d characters, want about 60", mean)
	}
	for _, choice := range slices.Concat(rules.All(Career), rules.All(Ability), rules.All(Race), rules.All(Culture)) {
		if !reached[choice.ID] {
			t.Errorf("nobody reached %s", choice.ID)
		}
	}
}

func TestRollKeepsWhatIsFixed(t *testing.T) {
	rules := shipped(t)
	free, fixed := roll(t, rules, 1, Character{}), roll(t, rules, 1, Character{Race: "goblin", Culture: "dunes"})
	if free.Race, free.Culture = "goblin", "dunes"; describe(free) != describe(fixed) {
		t.Errorf("fixing the origins changed the rest:\n%s\n%s", describe(free), describe(fixed))
	}
	c := roll(t, rules, 1, Character{Career: []string{"apprentice", "wizard"}})
	if c.Skills["magic"] < 2 || c.Equipment["spellbook"] != 1 || c.Attributes[attributeIndex("spirit")] != slices.Max(c.Attributes[:]) {
		t.Errorf("not much of a wizard: %s", describe(c))
	}
}
