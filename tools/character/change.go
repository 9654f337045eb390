package character

import "slices"

// Buy pays for one of an item, and adds it.
func (r *Rules) Buy(c Character, id string) (Character, error) {
	item, err := r.need(Item, id)
	if err != nil {
		return c, err
	}
	bought := c.clone()
	if bought.Money, err = c.Money.Pay(item.Price); err != nil {
		return c, err
	}
	bought.Equipment[id]++
	return bought, nil
}

// NextSteps lists the careers that a character may enter: any first step, and any that
// follows from a step already taken. No step is taken twice.
func (r *Rules) NextSteps(c Character) (steps []*Choice) {
	if len(c.Career) >= MaxSteps {
		return nil
	}
	taken := func(id string) bool { return slices.Contains(c.Career, id) }
	var fresh []*Choice
	for _, step := range r.All(Career) {
		switch {
		case taken(step.ID):
		case len(step.after) == 0:
			fresh = append(fresh, step)
		case slices.ContainsFunc(step.after, taken):
			steps = append(steps, step)
		}
	}
	return append(steps, fresh...)
}

// Advance takes one of NextSteps, with all that it gives.
func (r *Rules) Advance(c Character, id string) (Character, error) {
	step, err := r.need(Career, id)
	switch {
	case err != nil:
		return c, err
	case len(c.Career) >= MaxSteps:
		return c, &Error{Cause: TooMany, Kind: Career, Most: MaxSteps}
	case !slices.Contains(r.NextSteps(c), step):
		return c, &Error{Cause: notNext, Kind: Career, ID: id}
	}
	return c.withStep(step), nil
}

func (c Character) withStep(step *Choice) Character {
	c = c.clone()
	c.Career = append(c.Career, step.ID)
	for _, id := range step.Trains {
		c.Skills[id] = min(c.Skills[id]+1, MaxRank)
	}
	c.Abilities = append(c.Abilities, step.Grants...)
	c.Abilities = c.ids(Ability)
	c.Honour = min(c.Honour+step.Honour, MaxRepute)
	c.Notoriety = min(c.Notoriety+step.Notoriety, MaxRepute)
	c.Money = c.Money.Add(step.Pay)
	return c
}
