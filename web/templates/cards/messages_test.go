package cards

import (
	"slices"
	"testing"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	var quotes, tempers []string
	for _, who := range game.Cast() {
		for moment, count := range map[string]int{"hello": 1, "safe": safeLines, "caught": caughtLines, "robbed": robbedLines, "won": 1, "lost": 1} {
			for n := range count {
				quotes = append(quotes, who+"."+numbered(moment, n))
			}
		}
		tempers = append(tempers, game.TemperamentOf(who).String())
	}
	i18ntest.Check(t, i18ntest.Families{
		"card.*":        {game.ThreeStar.String(), game.FourStar.String(), game.Archdemon.String()},
		"mood.*":        i18ntest.Literals(t, "web/templates/cards/hand.go", "Mood"),
		"cast.*":        slices.Concat(game.Cast(), quotes, []string{"you"}),
		"temper.*":      tempers,
		"temper.*.note": tempers,
		"match.place.*": {"1", "2", "3", "4"},
		"cast.*.role":   game.Cast(),
	})
}
