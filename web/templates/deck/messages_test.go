package deck

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	i18ntest.Check(t, i18ntest.Families{
		"deck.build.*":   strings.Fields("suits faces"),
		"deck.cause.*":   i18ntest.Varied(i18ntest.Constants(t, "tools/deck", "Cause"), "+none_left"),
		"deck.example.*": strings.Fields("suits faces"),
		"deck.index.*":   strings.Fields("page knight queen king"),
		"deck.name.*":    slices.Collect(maps.Values(NewNames(nil).slugs)),
		"deck.note.*":    {Undone, Stale, Named},
		"deck.odds.*":    strings.Fields("face suit"),
		"deck.pile.*":    strings.Fields("drawn discards"),
		"deck.preset.*":  i18ntest.Constants(t, "tools/deck", "Preset"),
		"deck.tarot.*":   strings.Fields("ace queen king"),
	})
}
