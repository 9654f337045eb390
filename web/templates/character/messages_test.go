package character

import (
	"strings"
	"testing"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	var coins []string
	for _, coin := range character.Coins() {
		coins = append(coins, coin.ID)
	}
	attributes := character.Attributes()
	fields := strings.Fields("version length name race culture attributes skills abilities equipment career repute money wounds belongings notes check")
	i18ntest.Check(t, i18ntest.Families{
		"character.amount.*": coins,
		"character.cause.*": i18ntest.Varied(i18ntest.Constants(t, "tools/character", "Cause"), "+damaged_stray +damaged_version +damaged_length +cut_short_length "+
			"-too_many +too_many_skill +too_many_ability +too_many_item +too_many_career"),
		"character.coin.*":       coins,
		"character.field.*":      append(fields, "identity"),
		"character.file.*":       i18ntest.Varied(i18ntest.Constants(t, "tools/character", "Finding"), "-value"),
		"character.file.wants.*": i18ntest.Varied(i18ntest.Literals(t, "tools/character/property.go", "propertiesOf"), "+name +about -names -slot -after"),
		"character.how.*":        fields,
		"character.kind.*":       i18ntest.Constants(t, "tools/character", "Kind"),
		"character.standing.*":   strings.Fields("infamous suspect unproven divided respected revered"),
		"character.trait.*":      traitKinds(),
		"character.traits.*":     traitKinds(),
		"character.stat.*":       append(attributes[:], strings.Fields("health defence load capacity renown honour notoriety")...),
	})
}
