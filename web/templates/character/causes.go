package character

import (
	"math/big"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
)

// Cause words a refusal. subject is what to call the choice or number that it is about.
func Cause(l *i18n.Language, bad *character.Error, subject string) i18n.Message {
	cause, text := string(bad.Cause), words.Excerpt(bad.Text)
	switch {
	case bad.Cause == character.Damaged && bad.Text != "":
		cause += "_stray"
	case bad.Cause == character.Damaged && bad.ID != "":
		cause += "_version"
	case bad.Most > 0 && (bad.Cause == character.Damaged || bad.Cause == character.CutShort):
		cause += "_length"
	case bad.Cause == character.TooMany:
		cause += "_" + string(bad.Kind)
	case bad.Cause == character.UnknownID:
		text = l.T("character.kind." + string(bad.Kind))
	case bad.Cause == character.CannotAfford:
		lacking, _ := new(big.Int).SetString(bad.Text, 10)
		gold, rest := lacking.QuoRem(lacking, big.NewInt(100), new(big.Int))
		text = coinWords(l, character.Purse{big.NewInt(rest.Int64() % 10), big.NewInt(rest.Int64() / 10), nil, gold})
	}
	return i18n.M("character.cause."+cause, "subject", words.Excerpt(subject), "text", text, "count", bad.Count, "least", bad.Least, "most", bad.Most)
}

// RuleFinding words a fault or a note in a rule file.
func RuleFinding(f character.Finding) i18n.Message {
	if f.Cause == character.FindingValue {
		return i18n.M("character.file.bad_value", "property", f.Property, "text", words.Excerpt(f.Text), "wanted", i18n.M("character.file.wants."+f.Property))
	}
	return i18n.M("character.file."+f.Cause, "property", f.Property, "text", words.Excerpt(f.Text))
}
