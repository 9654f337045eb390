package story

import (
	"hash/crc32"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/templates/cards"
	"github.com/archdemon/archdemon/web/templates/layout"
	"github.com/archdemon/archdemon/web/templates/likeness"
)

// Speaker is who says a line.
type Speaker struct {
	Name      string
	Who, Mood string // of her portrait, if she is in the cast
	// Likeness stands in for the portrait of anyone else, but for the narrator.
	Likeness likeness.Portrait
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
		return Speaker{Name: name, Who: who, Mood: mood}
	}
	return Speaker{typed, who, "in", likenessOf(name)}
}

// likenessOf draws a human, unless the name says otherwise, as "The old dwarf" does.
func likenessOf(name string) likeness.Portrait {
	words := " " + strings.ToLower(name) + " "
	pick := func(otherwise string, options ...string) string {
		for _, option := range options {
			id, cues, _ := strings.Cut(option, "=")
			if slices.ContainsFunc(strings.Split(cues, "|"), func(cue string) bool { return strings.Contains(words, cue) }) {
				return id
			}
		}
		return otherwise
	}
	cultures := []string{"vale", "coast", "dunes", "isles", "terraces", "fjords"}
	return likeness.Of(name,
		pick("human", "elf= elf |精灵", "dwarf= dwarf |矮人", "goblin= goblin |哥布林", "foxkin= fox |狐", "hornkin= demon | devil |魔"),
		cultures[int(crc32.ChecksumIEEE([]byte(words))>>1)%len(cultures)],
		pick("", "helm= guard | knight | soldier |卫|兵|骑士", "hat= wizard | witch |巫|法师", "hood= thief | stranger |贼|陌生人", "circlet= king | queen |国王|女王"))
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
