// Package likeness draws a person from a name, for a character's sheet and for a story's speakers.
//
// Like all of web/templates, it is not part of the Go API.
package likeness

import (
	"hash/crc32"
	"strconv"
)

// Portrait names the layers of a picture in character.svg, and its colours.
type Portrait struct {
	Race, Culture, Look string
	Skin, Hair, Cut     string
}

// Of draws the skin and hair from a name, so that they need no room in the code.
func Of(name, race, culture, look string) Portrait {
	const skins, hairs, cuts = 4, 6, 3
	n := int(crc32.ChecksumIEEE([]byte(name)) >> 1)
	return Portrait{
		Race: race, Culture: culture, Look: look,
		Skin: strconv.Itoa(n % skins), Hair: strconv.Itoa(n / skins % hairs), Cut: strconv.Itoa(n / skins / hairs % cuts),
	}
}
