package view

import (
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/tools/story"
)

// StoryEditorPath is the editor's, so no story can have its last part as a name.
const StoryEditorPath = "/story/edit"

// StoryPath is where a story plays. It escapes with ~ in place of %, because clients
// disagree on whether a cookie's path matches before or after it is decoded.
func StoryPath(name string) string {
	return "/story/" + strings.ReplaceAll(url.PathEscape(name), "%", "~")
}

// StoryName undoes StoryPath's escapes in the last part of a path.
func StoryName(escaped string) string {
	name, _ := url.PathUnescape(strings.ReplaceAll(escaped, "~", "%")) // no story is named ""
	return name
}

// StoryCover is a story in the list.
type StoryCover struct {
	Name, Title string
	story.Beat
}

// StoryStage is a story in play, or the reason why it is not.
type StoryStage struct {
	Page
	Name  string       // "" in the editor
	Story *story.Story // nil if the script has faults
	Play  *story.Play  // nil until it starts
	Beat  story.Beat
	State string // sealed, in the editor only

	Moved, NewScene bool // in this request
	Notice, Problem string
	Faults          *story.Error
}

// StoryEditor is a script, and its stage.
type StoryEditor struct {
	StoryStage
	Script   string
	Uploaded bool
}

// Show puts a play on the stage.
func (s *StoryStage) Show(play *story.Play) { s.Play, s.Beat = play, play.Beat() }

// Start shows the story's first beat.
func (s *StoryStage) Start(random *rand.Rand) error { return s.moveTo(s.Story.Start(random)) }

// Advance shows the next beat. After an error the stage is as it was.
func (s *StoryStage) Advance(choice int) error { return s.moveTo(s.Play.Next(choice)) }

func (s *StoryStage) moveTo(play *story.Play, err error) error {
	if err == nil {
		before := s.Beat
		s.Show(play)
		s.Moved, s.NewScene = true, s.Beat.Scene != before.Scene
	}
	return err
}

// Turn names the beat on show, so that a request meant for an earlier one can be told.
func (s *StoryStage) Turn() string { return strconv.Itoa(s.Play.Turn()) }

// IsAt reports whether a request was made at the beat on show.
func (s *StoryStage) IsAt(turn string) bool { return turn == s.Turn() }

// InEditor is false for a story from the stories folder.
func (s *StoryStage) InEditor() bool { return s.Name == "" }

// WaitMilliseconds is the length of a WAIT, but enough to see, and to keep a loop of them from flooding the server.
func (s *StoryStage) WaitMilliseconds() int {
	const shortest = 250
	return max(int(s.Beat.Wait.Milliseconds()), shortest)
}

// Refresh ends a WAIT without scripts. Browsers take only whole seconds here.
func (s *StoryStage) Refresh() string {
	return strconv.Itoa((s.WaitMilliseconds()+999)/1000) + "; url=" + s.URL(StoryPath(s.Name)) + "?waited=" + s.Turn()
}

// StorySpeaker is who says a line.
type StorySpeaker struct {
	Name      string
	Who, Mood string // of her portrait, if she is in the cast
}

// StorySpeaker looks for a member of the cast, in any language. A mood may follow
// her name in brackets, as in "Kit (happy)".
func (p Page) StorySpeaker(typed string) StorySpeaker {
	name, word := typed, ""
	if at := strings.IndexAny(typed, "(（"); at >= 0 {
		name, word = strings.TrimSpace(typed[:at]), strings.Trim(typed[at:], "(（ ）)")
	}
	who := p.idOfWord(name, "cast.", append(game.Cast(), "you")...)
	if mood := p.idOfWord(word, "story.mood.", "safe", "won", "caught"); who != "" && mood != "" {
		return StorySpeaker{name, who, mood}
	}
	return StorySpeaker{typed, who, "in"}
}

// idOfWord finds the id whose message, in some language, is this word.
func (p Page) idOfWord(word, prefix string, ids ...string) string {
	if word == "" {
		return ""
	}
	for _, language := range p.Languages {
		for _, id := range ids {
			if strings.EqualFold(word, language.T(prefix+id)) {
				return id
			}
		}
	}
	return ""
}

// StoryGist cuts a text that is far longer than a message usually is.
func StoryGist(text string) string {
	const longest = 500
	letters := 0
	for i := range text {
		if letters++; letters > longest {
			return text[:i] + "…"
		}
	}
	return text
}

// StoryFault words a fault, with its file and line.
func (p Page) StoryFault(f story.Fault) string {
	if f.File != "" {
		return p.T("story.in_file", "file", f.File, "fault", p.AtLine(f.Line, p.StoryCause(f)))
	}
	return p.AtLine(f.Line, p.StoryCause(f))
}

// StoryCause is StoryFault without the file and line. It ends in a guess at what was
// meant, or else in advice.
func (p Page) StoryCause(f story.Fault) string {
	typed := Excerpt(f.Text)
	if f.Line == 0 {
		typed = f.Text // another file's name, or the system's own error
	}
	switch {
	case f.Dice != nil && f.Text == "":
		return p.T("story.no_expression")
	case f.Dice != nil:
		return p.T("story.cause.bad_expression", "text", typed, "cause", p.DiceCause(f.Dice))
	case f.Hint != "":
		return p.T("story.guess."+string(f.Cause), "text", typed, "hint", Excerpt(f.Hint))
	default:
		return p.T("story.cause."+string(f.Cause), "text", typed, "limit", f.Limit)
	}
}
