package character

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/words"
)

type replyJSON struct {
	Code      string        `json:"code"`
	Seed      string        `json:"seed,omitempty"`
	Character characterJSON `json:"character"`
}

type characterJSON struct {
	Name       string            `json:"name"`
	Race       string            `json:"race"`
	Culture    string            `json:"culture"`
	Attributes map[string]int    `json:"attributes"`
	Skills     map[string]int    `json:"skills"`
	Abilities  []string          `json:"abilities"`
	Equipment  map[string]int    `json:"equipment"`
	Career     []string          `json:"career"`
	Honour     int               `json:"honour"`
	Notoriety  int               `json:"notoriety"`
	Money      map[string]string `json:"money"`
	Wounds     int               `json:"wounds,omitempty"`
	Belongings []string          `json:"belongings,omitempty"`
	Notes      []string          `json:"notes,omitempty"`
	Derived    sheetJSON         `json:"derived"`
}

type sheetJSON struct {
	Attributes map[string]int `json:"attributes"`
	Skills     map[string]int `json:"skills"`
	Health     int            `json:"health"`
	Defence    int            `json:"defence"`
	Load       int            `json:"load"`
	Capacity   int            `json:"capacity"`
	Renown     int            `json:"renown"`
	Standing   string         `json:"standing"`
}

func (h *Feature) openCharacterJSON(r *httpx.Request) error {
	c, err := h.rules.Open(r.Query.Raw("code"))
	if err != nil {
		return err
	}
	return h.sendCharacterJSON(r, c, "")
}

func (h *Feature) rollCharacterJSON(r *httpx.Request) error {
	given, err := r.JSON()
	if err != nil {
		return err
	}
	seed, err := r.ChooseSeed(given.Raw("seed"))
	if err != nil {
		return err
	}
	career, err := readTexts(given, "career")
	if err != nil {
		return err
	}
	// No language, so that a seed gives every client the same name.
	c, err := h.rollCharacter(seed, given, career, "")
	if err != nil {
		return err
	}
	if career != nil {
		c.Career = career // an empty one too
	}
	if c, err = h.fixCharacter(r, c, given); err != nil {
		return err
	}
	return h.sendCharacterJSON(r, c, seed)
}

// fixCharacter turns the JSON members into the editor's fields, so both have one reader.
func (h *Feature) fixCharacter(r *httpx.Request, c character.Character, given httpx.Fields) (character.Character, error) {
	edit := h.startEdit(r, c, httpx.Fields{})
	for _, name := range []string{"honour", "notoriety"} {
		if given.Text(name) != "" {
			edit.given[name] = given[name]
		}
	}
	abilities, err := readTexts(given, "abilities")
	if err != nil {
		return c, err
	} else if abilities != nil {
		edit.given["ability"] = append(abilities, "")
	}
	attributes := character.Attributes()
	var coins []string
	for _, coin := range character.Coins() {
		coins = append(coins, coin.ID)
	}
	for _, object := range []struct {
		name, prefix string
		keys         []string // nil if the rules decide
		empty        func()
	}{
		{"attributes", "", attributes[:], func() {}},
		{"skills", "skill-", nil, func() { clear(edit.c.Skills) }},
		{"equipment", "item-", nil, func() { clear(edit.c.Equipment) }},
		{"money", "", coins, func() { edit.c.Money = character.Purse{} }},
	} {
		if given.Text(object.name) == "" {
			continue
		}
		members, err := httpx.ParseJSON([]byte(given.Text(object.name)))
		if err != nil {
			return c, httpx.Invalid("character.problem.object", "field", object.name)
		}
		object.empty()
		for _, key := range slices.Sorted(maps.Keys(members)) {
			if object.keys != nil && !slices.Contains(object.keys, key) {
				return c, httpx.Invalid("character.problem.member", "field", object.name, "member", words.Excerpt(key), "members", strings.Join(object.keys, ", "))
			}
			edit.given[object.prefix+key] = members[key]
		}
	}
	for _, name := range []string{"belongings", "notes"} {
		lines, err := readTexts(given, name)
		if err != nil {
			return c, err
		} else if lines != nil {
			edit.given[name] = []string{strings.Join(lines, "\n")}
		}
	}
	if edit.c.Wounds, err = given.NumberBetween("wounds", 0, character.MaxWounds, 0); err != nil {
		return c, err
	}
	edit.setNumbers()
	edit.setLines()
	edit.try("", func() error { return h.rules.Check(edit.c) })
	return edit.c, edit.err
}

// readTexts reads an array of ids, or of lines. It is nil only if the member is missing.
func readTexts(given httpx.Fields, name string) (ids []string, err error) {
	if text := given.Text(name); text != "" && json.Unmarshal([]byte(text), &ids) != nil {
		return nil, httpx.Invalid("character.problem.array", "field", name)
	}
	return ids, nil
}

func (h *Feature) sendCharacterJSON(r *httpx.Request, c character.Character, seed string) error {
	code, err := c.Code()
	if err != nil {
		return err
	}
	sheet, money := h.rules.Sheet(c), map[string]string{}
	for i, coin := range character.Coins() {
		money[coin.ID] = c.Money.Amount(i).String()
	}
	byAttribute := func(scores [6]int) map[string]int {
		named := map[string]int{}
		for i, id := range character.Attributes() {
			named[id] = scores[i]
		}
		return named
	}
	return r.SendJSON(replyJSON{Code: code, Seed: seed, Character: characterJSON{
		Name: c.Name, Race: c.Race, Culture: c.Culture,
		Attributes: byAttribute(c.Attributes),
		Skills:     c.Skills,
		Abilities:  append([]string{}, slices.Compact(slices.Sorted(slices.Values(c.Abilities)))...),
		Equipment:  c.Equipment,
		Career:     append([]string{}, c.Career...),
		Honour:     c.Honour, Notoriety: c.Notoriety, Money: money,
		Wounds: c.Wounds, Belongings: c.Belongings, Notes: c.Notes,
		Derived: sheetJSON{
			Attributes: byAttribute(sheet.Attributes), Skills: sheet.Skills,
			Health: sheet.Health, Defence: sheet.Defence, Load: sheet.Load, Capacity: sheet.Capacity,
			Renown: sheet.Renown, Standing: sheet.Standing,
		},
	}})
}
