package scenario

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/archdemon/archdemon/tools/scenario"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
)

var (
	speaksToYou     = regexp.MustCompile(`^(?i:your?\b)|^你`)
	opensWithPlace  = regexp.MustCompile(`^(?i:(?:in|at|on|aboard|inside|outside|under|beneath|below|above|near|within|atop|among|deep (?:in|under)) )|^在`)
	opensWithFiller = regexp.MustCompile(`^(?:An?|The|In|At|On|Aboard|Inside|Outside|Under|Beneath|Below|Above|Near|Within|Atop|Among|Deep (?:in|under)) \P{Lu}|^An? `)
	markdownSigns   = regexp.MustCompile("[\\\\`*_\\[\\]<>&~|#]")
)

// sentences is each part as a sentence to the players. A fragment such as "a ruined
// tower" gets a frame in its own language, whatever the page's.
func (s *Rolled) sentences(p layout.Page) []string {
	sentences := make([]string, len(s.Parts))
	for i, part := range s.Parts {
		if sentences[i] = part.Text; scenario.IsSentence(part.Text) {
			continue
		}
		if p.Language = p.Languages.Find("en"); words.IsChinese(part.Text) {
			p.Language = p.Languages.Find("zh")
		}
		text, frame := strings.TrimRight(part.Text, ",;:，；：、"), partKind(part)
		switch {
		case speaksToYou.MatchString(text):
			text, frame = upperFirst(text), "whole"
		case frame == "settings" && opensWithPlace.MatchString(text):
			frame = "place"
		case frame == "complications" && i > 0 && s.Parts[i-1].Name == part.Name:
			frame = "more"
		}
		if opensWithFiller.MatchString(text) || frame == "place" && !words.IsChinese(text) {
			text = strings.ToLower(text[:1]) + text[1:]
		}
		sentences[i] = p.T("scenario.frame."+frame, "text", text, "label", partLabel(p, part))
	}
	return sentences
}

// gapAfter is what parts a sentence from the next: a space, except after Chinese punctuation.
func gapAfter(sentence string) string {
	if words.IsChinese(sentence) && !strings.ContainsAny(sentence[len(sentence)-1:], ".!?") {
		return ""
	}
	return " "
}

// Paragraph is the scenario as plain text.
func (s *Rolled) Paragraph(p layout.Page) string {
	var text strings.Builder
	for _, sentence := range s.sentences(p) {
		text.WriteString(sentence + gapAfter(sentence))
	}
	return strings.TrimSpace(text.String())
}

// markdown is the scenario as a list of its parts.
func (s *Rolled) markdown(p layout.Page) string {
	escape := func(text string) string { return markdownSigns.ReplaceAllString(text, `\$0`) }
	var text strings.Builder
	for _, part := range s.Parts {
		text.WriteString(p.T("scenario.markdown_item", "label", escape(partLabel(p, part)), "text", escape(part.Text)) + "\n")
	}
	return text.String()
}

func upperFirst(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}
