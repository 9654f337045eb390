package keep

import (
	"testing"

	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) { i18ntest.Check(t, i18ntest.Families{"keep.say.*": phrases()}) }
