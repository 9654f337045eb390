package character

import (
	"slices"
	"strings"
)

const woundsWidth = 2

// Field is one field of a code.
type Field struct {
	// Name is "version", "length", "name", "race", "culture", "attributes", "skills",
	// "abilities", "equipment", "career", "repute", "money", "wounds", "belongings", "notes" or "check".
	Name string
	// Parts are its characters, split where that helps a reader.
	Parts []string
}

// Code writes the character. Each character has exactly one code.
func (c Character) Code() (string, error) {
	fields, err := c.Fields()
	return joinFields(fields), err
}

// Fields returns the character's code, field by field.
func (c Character) Fields() ([]Field, error) {
	if err := c.validate(); err != nil {
		return nil, err
	}
	var scores []string
	for _, score := range c.Attributes {
		scores = append(scores, digits(score, 1))
	}
	body := []Field{
		{"name", writeName(c.Name)},
		{"race", []string{writeID(Race, c.Race)}},
		{"culture", []string{writeID(Culture, c.Culture)}},
		{"attributes", scores},
		{"skills", c.writeList(Skill, c.Skills)},
		{"abilities", c.writeList(Ability, nil)},
		{"equipment", c.writeList(Item, c.Equipment)},
		{"career", c.writeList(Career, nil)},
		{"repute", []string{digits(c.Honour, 1), digits(c.Notoriety, 1)}},
		{"money", writePurse(c.Money)},
	}
	written := 1
	if c.Wounds+len(c.Belongings)+len(c.Notes) > 0 {
		written, body = version, append(body,
			Field{"wounds", []string{digits(c.Wounds, woundsWidth)}}, Field{"belongings", writeLines(c.Belongings)}, Field{"notes", writeLines(c.Notes)})
	}
	length := headWidth + len(joinFields(body)) + checkWidth
	if length > MaxCodeLength {
		return nil, &Error{Cause: TooLong, Most: MaxCodeLength}
	}
	fields := append([]Field{
		{"version", []string{digits(written, 1)}},
		{"length", slices.Repeat([]string{digits(length, lengthWidth)}, 2)},
	}, body...)
	return append(fields, Field{"check", []string{checkOf(joinFields(fields))}}), nil
}

func joinFields(fields []Field) string {
	var code strings.Builder
	for _, field := range fields {
		for _, part := range field.Parts {
			code.WriteString(part)
		}
	}
	return code.String()
}

// writeLength writes a number from 1. Each leading 0 adds 61.
func writeLength(n int) string {
	const most = base - 1
	return strings.Repeat("0", (n-1)/most) + digits((n-1)%most+1, 1)
}

// writeList writes a count, then each id with its number, if it has one.
func (c Character) writeList(kind Kind, numbers map[string]int) []string {
	ids := c.ids(kind)
	parts := []string{digits(len(ids), 1)}
	for _, id := range ids {
		part := writeID(kind, id)
		if number, has := numbers[id]; has {
			part += writeLength(number)
		}
		parts = append(parts, part)
	}
	return parts
}
