package deck

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/tools/deck"
)

func FuzzParseCardNames(f *testing.F) {
	for _, list := range []string{"a, b\r\nc", "甲，乙、丙", `["a,b", 1]`, `["[1]"]`, "{}", "\xff\xfea\x00"} {
		f.Add(list)
	}
	f.Fuzz(func(t *testing.T, list string) {
		names, err := parseCardNames("faces", list)
		if err != nil {
			return
		}
		if _, err := deck.New(deck.Spec{Decks: 1, Faces: names}, deck.Key{}); err != nil || strings.Contains(strings.Join(names, ""), "\uFEFF") {
			return
		}
		array, _ := json.Marshal(names)
		if again, err := parseCardNames("faces", string(array)); names != nil && (err != nil || !slices.Equal(again, names)) {
			t.Errorf("%q reads as %q, and that as an array reads as %q", list, names, again)
		}
	})
}
