package dice

import (
	"strconv"
	"testing"

	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	var exampleNames, groups []string
	for i, group := range examples() {
		groups = append(groups, strconv.Itoa(i))
		for _, example := range group {
			exampleNames = append(exampleNames, example[1])
		}
	}
	i18ntest.Check(t, i18ntest.Families{
		"dice.example.*":  exampleNames,
		"dice.examples.*": groups,
		"dice.note.*":     i18ntest.Constants(t, "tools/dice", "Doubt"),
		"dice.verdict.*":  i18ntest.Constants(t, "tools/dice", "Verdict"),
		"dice.fate.*":     i18ntest.Literals(t, "web/templates/dice/roll.go", "DieFate"),
		"dice.mode.*":     {Exactly.String(), AtLeast.String(), AtMost.String()},
		"dice.read.*":     i18ntest.Literals(t, "tools/dice/reading.go", ""),
	})
}
