package deck

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"net/url"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/deck"
)

// Own is the choice, beside the presets, of the suits and faces in the boxes.
const Own = "own"

// NamesMark tells whether the boxes have changed, whatever a browser does to their line ends.
func NamesMark(suits, faces string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(strings.Fields(suits+"|"+faces), " "))))
}

// builder is what the form for a new deck holds: what was refused, or else the deck in play.
func (d *Spread) builder() url.Values {
	if d.BuildProblem != "" {
		return d.Sent
	}
	spec := d.Deck.Spec()
	if spec.List != nil {
		spec.Preset = deck.Standard
	}
	preset, ownPreset, suits, faces := Own, string(spec.Preset), typedCardNames(spec.Suits), typedCardNames(spec.Faces)
	if suits+faces == "" {
		// Names that were set aside stay in their boxes, for next time.
		preset, ownPreset, suits, faces = ownPreset, d.Sent.Get("own_preset"), d.Sent.Get("suits"), d.Sent.Get("faces")
	}
	return url.Values{
		"preset": {preset}, "own_preset": {ownPreset}, "decks": {strconv.Itoa(spec.Decks)}, "jokers": {strconv.Itoa(spec.Jokers)},
		"suits": {suits}, "faces": {faces}, "built": {NamesMark(suits, faces)}, "reversals": {strconv.FormatBool(spec.Reversals)},
	}
}

// typedHandNames is what was refused, or else the names in use.
func (d *Spread) typedHandNames() string {
	if d.Problem != "" && d.Fields.Has("names") {
		return d.Fields.Get("names")
	}
	return typedCardNames(d.Deck.HandNames())
}

// typedCardNames writes a list so that it reads back the same.
func typedCardNames(names []string) string {
	if !strings.ContainsAny(strings.Join(names, ""), Separators+"[{") {
		return strings.Join(names, ", ")
	}
	array, _ := json.Marshal(names) // strings always encode
	return string(array)
}

// Separators part the names in a typed list.
const Separators = ",，、;；،\t\n"
