package character

import "strings"

// Parse reads a code, and nothing but a code. [Rules.Open] also takes links and stray marks.
func Parse(code string) (Character, error) {
	fields, err := unframe(code)
	if err != nil {
		return Character{}, err
	}
	r := &reader{rest: fields}
	c := Character{Name: r.name(), Race: r.id(Race), Culture: r.id(Culture)}
	for i := range c.Attributes {
		c.Attributes[i] = r.number(1)
	}
	c.Skills = r.numbered(Skill)
	c.Abilities = r.list(Ability)
	c.Equipment = r.numbered(Item)
	c.Career = r.list(Career)
	c.Honour, c.Notoriety = r.number(1), r.number(1)
	if c.Money = r.purse(); r.rest != "" {
		c.Wounds, c.Belongings, c.Notes = r.number(woundsWidth), r.lines(), r.lines()
	}

	// Writing it again checks the version and every length, limit, order and spelling at once.
	if again, err := c.Code(); r.failed || err != nil || again != code {
		return Character{}, &Error{Cause: Damaged}
	}
	return c, nil
}

// reader takes fields off the front of a code. What it cannot read sets failed, and is zero.
type reader struct {
	rest   string
	failed bool
}

func (r *reader) take(n int) (taken string) {
	if n > len(r.rest) {
		r.failed = true
		return ""
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *reader) skip(prefix string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, prefix)
	return found
}

func (r *reader) number(width int) int {
	n := valueOf(r.take(width))
	r.failed = r.failed || n < 0
	return max(n, 0)
}

func (r *reader) length() (n int) {
	for r.skip("0") {
		n += base - 1
	}
	return n + r.number(1)
}

func (r *reader) list(kind Kind) (ids []string) {
	for range r.number(1) {
		ids = append(ids, r.id(kind))
	}
	return ids
}

func (r *reader) numbered(kind Kind) map[string]int {
	numbers := map[string]int{}
	for range r.number(1) {
		id := r.id(kind)
		numbers[id] = r.length()
	}
	return numbers
}
