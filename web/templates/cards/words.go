package cards

import (
	"strings"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/i18n"
)

// CardName is what a card is called.
func CardName(l *i18n.Language, card game.Card) string { return l.T("card." + card.String()) }

// MoodName is the word under a face.
func MoodName(l *i18n.Language, mood string) string { return l.T("mood." + mood) }

// CastName is the name of a rival, or of "you".
func CastName(l *i18n.Language, who string) string { return l.T("cast." + who) }

// Role is a rival's calling.
func Role(l *i18n.Language, who string) string { return l.T("cast." + who + ".role") }

// Quote is what a rival says once she is "safe", has "won" or is "caught". A match adds "hello" and "lost".
func Quote(l *i18n.Language, who, mood string) string { return l.T("cast." + who + "." + mood) }

// AllButLast splits two or more names for a message that joins the last with its own word.
func AllButLast(l *i18n.Language, names []string) (others, last string) {
	return strings.Join(names[:len(names)-1], l.T("list.comma")), names[len(names)-1]
}
