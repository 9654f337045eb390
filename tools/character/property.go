package character

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/archdemon/archdemon/tools/dice"
)

// A sheet has room for this much of a choice.
const (
	maxTitleLength  = 24
	maxAboutLength  = 100
	maxEffects      = 4
	maxDamageLength = 12
	maxWeight       = 99
)

// propertiesOf lists what a kind may have besides a name and a description.
func propertiesOf(kind Kind) []string {
	switch kind {
	case Race, Culture:
		return []string{"effects", "names"}
	case Skill:
		return []string{"attribute"}
	case Ability:
		return []string{"effects"}
	case Item:
		return []string{"effects", "price", "weight", "damage", "slot"}
	default:
		return []string{"after", "trains", "grants", "honour", "notoriety", "pay", "kit", "look"}
	}
}

// isStat reports whether an effect's target is something other than a skill.
func isStat(id string) bool {
	return attributeIndex(id) >= 0 || id == "health" || id == "defence" || id == "capacity"
}

func (c *Choice) setText(property, language, value string) bool {
	words, most := c.Name, maxTitleLength
	if property == "about" {
		words, most = c.About, maxAboutLength
	}
	words[language] = value
	return utf8.RuneCountInString(value) <= most
}

// set reads a property's value, and reports whether it made sense.
func (c *Choice) set(property, value string) (ok bool) {
	switch property {
	case "effects":
		c.Effects, ok = readEffects(value)
	case "names":
		c.NameSet, ok = value, true
	case "attribute":
		c.Attribute, ok = value, attributeIndex(value) >= 0
	case "price":
		c.Price, ok = readCoins(value)
	case "pay":
		c.Pay, ok = readCoins(value)
	case "weight":
		c.Weight, ok = readNumber(value, maxWeight)
	case "honour":
		c.Honour, ok = readNumber(value, MaxRepute)
	case "notoriety":
		c.Notoriety, ok = readNumber(value, MaxRepute)
	case "damage":
		_, err := dice.Parse(value)
		c.Damage, ok = value, err == nil && len(value) <= maxDamageLength
	case "slot":
		c.slot, ok = value, true
	case "look":
		c.Look, ok = value, slices.Contains([]string{"helm", "hood", "hat", "circlet", "cap"}, value)
	case "after":
		c.after, ok = splitList(value), true
	case "trains":
		c.Trains, ok = readIDs(value, MaxSkills/2)
	case "grants":
		c.Grants, ok = readIDs(value, MaxAbilities/3)
	case "kit":
		c.kit, ok = readIDs(value, MaxItems)
	}
	return ok
}

func splitList(value string) (parts []string) {
	for part := range strings.SplitSeq(value, ",") {
		if part = strings.TrimSpace(part); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

func readIDs(value string, most int) ([]string, bool) {
	ids := splitList(value)
	return ids, len(ids) <= most
}

func readNumber(value string, most int) (int, bool) {
	n, err := strconv.Atoi(value)
	return n, err == nil && n >= 0 && n <= most
}

var (
	effectShape = regexp.MustCompile(`^([a-z0-9]+) ?([-+]) ?([1-9])$`)
	coinsShape  = regexp.MustCompile(`^(\d{1,6}) ?([a-z]+)$`)
)

func readEffects(value string) (effects []Effect, ok bool) {
	for _, part := range splitList(value) {
		match := effectShape.FindStringSubmatch(part)
		if match == nil {
			return nil, false
		}
		amount, _ := strconv.Atoi(match[2] + match[3])
		effects = append(effects, Effect{Target: match[1], Amount: amount})
	}
	return effects, len(effects) <= maxEffects
}

func readCoins(value string) (p Purse, ok bool) {
	coins := Coins()
	for _, part := range splitList(value) {
		match := coinsShape.FindStringSubmatch(part)
		i := slices.IndexFunc(coins[:], func(coin Coin) bool { return match != nil && coin.ID == match[2] })
		if i < 0 || p[i] != nil {
			return Purse{}, false
		}
		p[i], ok = new(big.Int).SetString(match[1], 10)
	}
	return p, ok
}
