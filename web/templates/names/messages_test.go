package names

import (
	"testing"

	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	i18ntest.Check(t, i18ntest.Families{
		"names.gender.*": Genders(),
		"names.none.*":   i18ntest.Varied(Genders(), "-any"),
		"names.set.*":    ShippedSets(),
	})
}
