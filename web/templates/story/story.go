// Package story shows the list of stories, their stage and the editor.
//
// Like all of web/templates, it is not part of the Go API.
package story

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// EditorPath is the editor's, so no story can have its last part as a name.
const EditorPath = "/story/edit"

// Path is where a story plays. It escapes with ~ in place of %, because clients
// disagree on whether a cookie's path matches before or after it is decoded.
func Path(name string) string {
	return "/story/" + strings.ReplaceAll(url.PathEscape(name), "%", "~")
}

// Name undoes Path's escapes in the last part of a path.
func Name(escaped string) string {
	name, _ := url.PathUnescape(strings.ReplaceAll(escaped, "~", "%")) // no story is named ""
	return name
}

// Cover is a story in the list.
type Cover struct {
	Name, Title string
	story.Beat
}

// Stage is a story in play, or the reason why it is not.
type Stage struct {
	layout.Page
	Name string // "" in the editor, and for a story from a link
	// Packed is the script of a story from a link, and Seed what fixes its dice, if anything does.
	Packed, Seed string
	Story        *story.Story // nil if the script has faults
	Play         *story.Play  // nil until it starts
	Beat         story.Beat
	State        string // sealed, in the editor only

	Moved, NewScene bool // in this request
	Notice, Problem string
	Faults          *story.Error

	// In the editor only.
	Warnings []story.Fault
	Link     string // "" if the script is too long for one
}

// Editor is a script, and its stage.
type Editor struct {
	Stage
	Script   string
	Uploaded bool
	Brought  bool // by the link
}

// Show puts a play on the stage.
func (s *Stage) Show(play *story.Play) { s.Play, s.Beat = play, play.Beat() }

// Turn names the beat on show, so that a request meant for an earlier one can be told.
func (s *Stage) Turn() string { return strconv.Itoa(s.Play.Turn()) }

// IsAt reports whether a request was made at the beat on show.
func (s *Stage) IsAt(turn string) bool { return turn == s.Turn() }

// inEditor is false for a story from the stories folder or from a link.
func (s *Stage) inEditor() bool { return s.Name == "" && s.Packed == "" }

// address is where the story plays, with more for its query.
func (s *Stage) address(query url.Values) string {
	if s.Packed == "" {
		return strings.TrimSuffix(Path(s.Name)+"?"+query.Encode(), "?")
	}
	if query.Set("text", s.Packed); s.Seed != "" {
		query.Set("seed", s.Seed)
	}
	return "/story?" + query.Encode()
}

func (s *Stage) scriptAddress() string {
	if s.Packed == "" {
		return EditorPath + "?from=" + url.QueryEscape(s.Name)
	}
	return EditorPath + "?text=" + url.QueryEscape(s.Packed)
}

func (s *Stage) title() string { return cmp.Or(s.Story.Title(), s.T("story.untitled")) }

// waitMilliseconds is the length of a WAIT, but enough to see, and to keep a loop of them from flooding the server.
func (s *Stage) waitMilliseconds() int {
	const shortest = 250
	return max(int(s.Beat.Wait.Milliseconds()), shortest)
}

// refresh ends a WAIT without scripts. Browsers take only whole seconds here.
func (s *Stage) refresh() string {
	return strconv.Itoa((s.waitMilliseconds()+999)/1000) + "; url=" + s.URL(s.address(url.Values{"waited": {s.Turn()}}))
}

// gist cuts a text that is far longer than a message usually is.
func gist(text string) string { return words.Cut(text, 500) }
