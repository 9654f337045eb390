package paste

import (
	"testing"

	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	i18ntest.Check(t, i18ntest.Families{
		"list.*":           i18ntest.Constants(t, "tools/list", "Cause"),
		"scenario.cause.*": i18ntest.Constants(t, "tools/scenario", "Cause"),
		"paste.role.*":     i18ntest.Constants(t, "tools/list", "Role"),
	})
}
