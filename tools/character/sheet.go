package character

// Sheet is what follows from a character and the rules. No code stores it.
type Sheet struct {
	Attributes      [6]int         // scores with effects
	Skills          map[string]int // what each skill of the rules adds to a roll
	Health, Defence int
	Load, Capacity  int
	Renown          int
	// Standing is "infamous", "suspect", "unproven", "divided", "respected" or "revered".
	Standing string
}

const overloadPenalty = 2

// Sheet works out a character's values. A choice that Check would refuse counts for nothing.
func (r *Rules) Sheet(c Character) Sheet {
	effects := map[string]int{}
	for _, choice := range r.inEffect(c) {
		for _, effect := range choice.Effects {
			effects[effect.Target] += effect.Amount
		}
	}
	s := Sheet{Skills: map[string]int{}, Renown: c.Honour + c.Notoriety + len(c.Career), Standing: standing(c)}
	for i, id := range Attributes() {
		s.Attributes[i] = max(1, c.Attributes[i]+effects[id])
	}
	for _, skill := range r.All(Skill) {
		s.Skills[skill.ID] = s.Attributes[attributeIndex(skill.Attribute)] + c.Skills[skill.ID] + effects[skill.ID]
	}
	for _, item := range r.held(c, Item) {
		s.Load += item.Weight * c.Equipment[item.ID]
	}
	s.Health = max(1, 8+2*s.Attributes[vigour]+2*len(c.Career)+effects["health"])
	s.Capacity = max(0, 10+3*s.Attributes[might]+effects["capacity"])
	s.Defence = 7 + s.Attributes[agility] + effects["defence"]
	if s.Load > s.Capacity {
		s.Defence -= overloadPenalty
	}
	return s
}

func (r *Rules) held(c Character, kind Kind) (choices []*Choice) {
	for _, id := range c.ids(kind) {
		if choice := r.Find(kind, id); choice != nil {
			choices = append(choices, choice)
		}
	}
	return choices
}

// inEffect lists the choices whose effects count. Nobody wears two suits of armour.
func (r *Rules) inEffect(c Character) (choices []*Choice) {
	slots := map[string]*Choice{}
	for _, kind := range []Kind{Race, Culture, Ability, Item} {
		for _, choice := range r.held(c, kind) {
			if choice.slot == "" {
				choices = append(choices, choice)
			} else if worn := slots[choice.slot]; worn == nil || choice.Price.Worth().Cmp(worn.Price.Worth()) > 0 {
				slots[choice.slot] = choice
			}
		}
	}
	for _, worn := range slots {
		choices = append(choices, worn)
	}
	return choices
}

func standing(c Character) string {
	const known, famous = 3, 10
	switch lead := c.Honour - c.Notoriety; {
	case lead >= famous:
		return "revered"
	case lead >= known:
		return "respected"
	case lead <= -famous:
		return "infamous"
	case lead <= -known:
		return "suspect"
	case min(c.Honour, c.Notoriety) >= known:
		return "divided"
	default:
		return "unproven"
	}
}
