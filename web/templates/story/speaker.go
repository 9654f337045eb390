package story

import (
	"strings"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/templates/cards"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// Speaker is who says a line.
type Speaker struct {
	Name      string
	Who, Mood string // of her portrait, if she is in the cast
}

// speakerOf looks for a member of the cast, in any language. A mood may follow
// her name in brackets, as in "Kit (happy)".
func speakerOf(p layout.Page, typed string) Speaker {
	name, word := typed, ""
	if at := strings.IndexAny(typed, "(（"); at >= 0 {
		name, word = strings.TrimSpace(typed[:at]), strings.Trim(typed[at:], "(（ ）)")
	}
	who := idOfWord(p.Languages, name, cards.CastName, append(game.Cast(), "you")...)
	if mood := idOfWord(p.Languages, word, moodWord, "safe", "won", "caught"); who != "" && mood != "" {
		return Speaker{name, who, mood}
	}
	return Speaker{typed, who, "in"}
}

func moodWord(l *i18n.Language, mood string) string { return l.T("story.mood." + mood) }

// idOfWord finds the id whose message, in some language, is this word.
func idOfWord(languages i18n.Languages, word string, wordFor func(*i18n.Language, string) string, ids ...string) string {
	if word == "" {
		return ""
	}
	for _, language := range languages {
		for _, id := range ids {
			if strings.EqualFold(word, wordFor(language, id)) {
				return id
			}
		}
	}
	return ""
}
