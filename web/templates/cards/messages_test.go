package cards

import (
	"slices"
	"testing"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	var quotes []string
	for _, who := range game.Cast() {
		quotes = append(quotes, who+".safe", who+".won", who+".caught")
	}
	i18ntest.Check(t, i18ntest.Families{
		"card.*":      {game.ThreeStar.String(), game.FourStar.String(), game.Archdemon.String()},
		"mood.*":      i18ntest.Literals(t, "web/templates/cards/hand.go", "Mood"),
		"cast.*":      slices.Concat(game.Cast(), quotes, []string{"you"}),
		"cast.*.role": game.Cast(),
	})
}
