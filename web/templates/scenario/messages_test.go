package scenario

import (
	"testing"

	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	kinds := func() []string { return i18ntest.Literals(t, "web/templates/scenario/scenario.go", "partKind") }
	i18ntest.Check(t, i18ntest.Families{
		"scenario.frame.*": i18ntest.Varied(kinds(), "+whole +place +more"),
		"scenario.pack.*":  ShippedPacks(),
		"scenario.part.*":  i18ntest.Varied(kinds(), "-other"),
	})
}
