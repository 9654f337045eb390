package character

import (
	"cmp"
	"math/big"
	"math/rand/v2"
	"slices"
)

// Roll makes a new character. It keeps the name of fixed, and its race, culture and career
// where they are set. Seeds depend on the order of the draws, so that can never change.
func (r *Rules) Roll(random *rand.Rand, fixed Character) (Character, error) {
	c := Character{
		Name:    fixed.Name,
		Race:    cmp.Or(fixed.Race, pick(random, r.All(Race)).ID),
		Culture: cmp.Or(fixed.Culture, pick(random, r.All(Culture)).ID),
	}
	if len(fixed.Career) > MaxSteps {
		return Character{}, &Error{Cause: TooMany, Kind: Career, Most: MaxSteps}
	}
	path := Character{Race: c.Race, Culture: c.Culture, Career: r.rollCareer(random)}
	if len(fixed.Career) > 0 {
		path.Career = fixed.Career
	}
	if err := r.Check(path); err != nil {
		return Character{}, err
	}
	steps := r.held(path, Career)
	for _, step := range steps {
		c = c.withStep(step)
	}
	for _, id := range steps[0].kit {
		c.Equipment[id]++
	}
	c.Attributes = r.rollAttributes(random, steps[0])
	if skills := r.All(Skill); len(skills) > 0 {
		hobby := pick(random, skills).ID
		c.Skills[hobby] = min(c.Skills[hobby]+1, MaxRank)
	}
	if gifts := r.gifts(); len(gifts) > 0 {
		c.Abilities = append(c.Abilities, pick(random, gifts).ID)
		c.Abilities = c.ids(Ability)
	}
	c.Money = c.Money.Add(Purse{big.NewInt(random.Int64N(10)), big.NewInt(1 + random.Int64N(9))})
	return c, nil
}

func pick(random *rand.Rand, choices []*Choice) *Choice { return choices[random.IntN(len(choices))] }

// rollCareer takes a first step, and half of the time one that follows from it.
func (r *Rules) rollCareer(random *rand.Rand) []string {
	path := []string{pick(random, r.NextSteps(Character{})).ID}
	following := slices.DeleteFunc(r.NextSteps(Character{Career: path}), func(step *Choice) bool { return len(step.after) == 0 })
	if random.IntN(2) == 1 && len(following) > 0 {
		path = append(path, pick(random, following).ID)
	}
	return path
}

// rollAttributes gives each the middle one of three dice. The best goes where the career needs it.
func (r *Rules) rollAttributes(random *rand.Rand, first *Choice) (scores [6]int) {
	for i := range scores {
		throws := []int{random.IntN(6), random.IntN(6), random.IntN(6)}
		slices.Sort(throws)
		scores[i] = throws[1] + 1
	}
	if len(first.Trains) > 0 {
		needed := attributeIndex(r.Find(Skill, first.Trains[0]).Attribute)
		best := slices.Index(scores[:], slices.Max(scores[:]))
		scores[needed], scores[best] = scores[best], scores[needed]
	}
	return scores
}

// gifts are the abilities that no career teaches, so one is born with them.
func (r *Rules) gifts() []*Choice {
	return slices.DeleteFunc(slices.Clone(r.All(Ability)), func(ability *Choice) bool {
		return slices.ContainsFunc(r.All(Career), func(step *Choice) bool { return slices.Contains(step.Grants, ability.ID) })
	})
}
