package shelf

import (
	"testing"

	kept "github.com/archdemon/archdemon/internal/shelf"
	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	i18ntest.Check(t, i18ntest.Families{
		"shelf.cause.*": i18ntest.Constants(t, "internal/shelf", "Cause"),
		"shelf.kind.*":  kept.Kinds(),
		"shelf.say.*":   phrases(),
	})
}
