package dice

import (
	"testing"

	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	var exampleNames []string
	for _, example := range examples() {
		exampleNames = append(exampleNames, example[1])
	}
	i18ntest.Check(t, i18ntest.Families{
		"dice.example.*": exampleNames,
		"dice.fate.*":    i18ntest.Literals(t, "web/templates/dice/roll.go", "DieFate"),
		"dice.mode.*":    {Exactly.String(), AtLeast.String(), AtMost.String()},
		"dice.read.*":    i18ntest.Literals(t, "tools/dice/reading.go", ""),
	})
}
