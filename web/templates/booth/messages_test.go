package booth

import (
	"slices"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	i18ntest.Check(t, i18ntest.Families{
		"table.action.*":       strings.Fields("start end_round pause resume lock unlock rename remove allow pair unpair"),
		"table.claim.*":        i18ntest.Literals(t, "web/templates/booth/desk.go", "Name"),
		"table.figure.*":       strings.Fields("phones returning keys games usual_wait longest_wait tickets claims"),
		"table.preset.*":       strings.Fields("busy friends classic"),
		"table.preset.*.about": strings.Fields("busy friends classic"),
		"table.person.*":       strings.Fields("here absent past removed"),
		"table.chose.*":        strings.Fields("stay leave"),
		"table.field.*":        strings.Fields("intent action"),
		"table.notice.*":       slices.DeleteFunc(i18ntest.Literals(t, "web/internal/feature/booth/phone.go", "noticeName"), func(name string) bool { return name == "removed" }),
		"table.option.*":       strings.Fields("pool pool.split pool.first coins coins.shown coins.hidden fill fill.true fill.false names names.generated names.typed beats beats.true beats.false entry entry.open entry.tickets"),
		"table.reveal.*":       strings.Fields("stay leave"),
		"table.tag.*":          strings.Fields("rival ready away thinking"),
		"table.you.*":          i18ntest.Literals(t, "web/templates/cards/hand.go", "Mood"),
	})
}
