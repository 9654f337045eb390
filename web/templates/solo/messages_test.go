package solo

import (
	"strings"
	"testing"

	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	i18ntest.Check(t, i18ntest.Families{
		"hint.*":         strings.Fields("ahead level behind"),
		"review.slip.*":  strings.Fields("coins.stay coins.leave win.stay win.leave"),
		"review.move.*":  strings.Fields("stay leave timeout"),
		"review.worst.*": strings.Fields("stay leave timeout"),
	})
}
