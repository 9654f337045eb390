package cards

import (
	"strconv"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/i18n"
)

// Each rival has this many lines for a moment.
const safeLines, caughtLines, robbedLines = 5, 4, 2

// Voice picks the rivals' lines for one hand of a match, so that the match repeats none.
type Voice struct {
	Language   *i18n.Language
	Commitment string // makes matches differ
	Hand       int
}

// Safe is what a rival says as she leaves.
func (v Voice) Safe(who string) string { return v.line(who, "safe", v.Hand, safeLines) }

// Caught is what she says after any hand but the last.
func (v Voice) Caught(who string) string { return v.line(who, "caught", v.Hand, caughtLines) }

// Robbed is what she says when the pool went just before her turn. Ask only in every other hand, and not the last.
func (v Voice) Robbed(who string) string { return v.line(who, "robbed", (v.Hand-1)/2, robbedLines) }

func (v Voice) line(who, moment string, turn, lines int) string {
	return Quote(v.Language, who, numbered(moment, (turn+int(v.Commitment[0]))%lines))
}

func numbered(moment string, n int) string {
	if n == 0 {
		return moment
	}
	return moment + strconv.Itoa(n+1)
}

// TemperamentName is a temperament in a word.
func TemperamentName(l *i18n.Language, t game.Temperament) string { return l.T("temper." + t.String()) }

// temperamentNote is a temperament in a sentence.
func temperamentNote(l *i18n.Language, t game.Temperament) string {
	pool, takings := t.Limits()
	return l.T("temper."+t.String()+".note", "pool", pool, "takings", takings)
}
