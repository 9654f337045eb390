package booth

import (
	"slices"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	i18ntest.Check(t, i18ntest.Families{
		"table.action.*": strings.Fields("start end_round pause resume lock unlock rename remove allow"),
		"table.person.*": strings.Fields("here absent past removed"),
		"table.chose.*":  strings.Fields("stay leave"),
		"table.field.*":  strings.Fields("intent action"),
		"table.notice.*": slices.DeleteFunc(i18ntest.Literals(t, "web/internal/feature/booth/phone.go", "noticeName"), func(name string) bool { return name == "removed" }),
		"table.option.*": strings.Fields("pool pool.split pool.first coins coins.shown coins.hidden fill fill.true fill.false names names.generated names.typed"),
		"table.reveal.*": strings.Fields("stay leave"),
		"table.tag.*":    strings.Fields("rival ready away thinking"),
		"table.you.*":    i18ntest.Literals(t, "web/templates/cards/hand.go", "Mood"),
	})
}
