package event

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/archdemon/archdemon/internal/fullwidth"
	"github.com/archdemon/archdemon/internal/text"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/qr"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
)

const (
	formatVersion    = "1"
	maxSettingsBytes = 16 << 10
)

// settings are what event.txt gives.
type settings map[key]value

// key has no language if it is for all of them.
type key struct{ name, language string }

type value struct {
	text string
	line int
}

// reader turns what was typed into a key's value. After a fault, it returns "".
type reader func(from file, typed value) string

func readers() map[string]reader {
	return map[string]reader{
		"name": textUpTo(60), "tagline": textUpTo(120), "prize": textUpTo(200), "link text": textUpTo(60),
		"colour": readColour, "link": readLink, "tools": readTools, "version": readVersion,
	}
}

// in falls back on the key that has no language.
func (s settings) in(language, name string) value {
	return cmp.Or(s[key{name, language}], s[key{name: name}])
}

func (s settings) event(language string) layout.Event {
	get := func(name string) string { return s.in(language, name).text }
	event := layout.Event{Name: get("name"), Tagline: get("tagline"), Prize: get("prize"), Link: get("link")}
	if event.Link != "" {
		event.LinkText = cmp.Or(get("link text"), shortLink(event.Link))
		event.LinkCode, _ = qr.Encode(event.Link) // readLink keeps it short enough
	}
	return event
}

func readSettings(from file) settings {
	data, ok := from.read(maxSettingsBytes, i18n.M("event.text_too_large", "limit", maxSettingsBytes>>10))
	if !ok {
		return nil
	}
	content, guess := text.Decode(data)
	if strings.ContainsRune(content, 0) || strings.HasPrefix(content, `{\rtf`) {
		from.fault(0, i18n.M("event.not_text"))
		return nil
	} else if guess != "" {
		from.note(0, i18n.M("event.encoding", "encoding", guess))
	}
	s := settings{}
	for number, line := range text.Lines(content) {
		if bare := bareWord(line); bare != "" && bare[0] != '#' {
			s.readLine(from, number, line)
		}
	}
	for k, label := range s {
		if k.name == "link text" && s.in(k.language, "link").line == 0 {
			from.note(label.line, i18n.M("event.no_link"))
		}
	}
	return s
}

func (s settings) readLine(from file, number int, line string) {
	colon := strings.IndexAny(line, ":：")
	if colon < 0 {
		from.fault(number, i18n.M("event.no_colon", "typed", words.Excerpt(tidy(line))))
		return
	}
	_, width := utf8.DecodeRuneInString(line[colon:])
	k, typed, typedKey := parseKey(line[:colon]), tidy(line[colon+width:]), words.Excerpt(tidy(line[:colon]))
	read := readers()[k.name]
	if language := from.dir.Languages.Find(k.language); language != nil {
		k.language = language.Code
	} else if k.language != "" {
		read = nil
	}
	switch {
	case read == nil:
		from.fault(number, i18n.M("event.unknown_key", "typed", typedKey, "keys", strings.Join(slices.Sorted(maps.Keys(readers())), ", ")))
	case typed == "":
	case k.name == "version":
		read(from, value{typed, number})
	case s[k].line != 0:
		from.fault(number, i18n.M("event.repeated_key", "typed", typedKey, "line", s[k].line))
	default:
		s[k] = value{text: read(from, value{typed, number}), line: number}
	}
}

func parseKey(typed string) key {
	name, language, _ := strings.Cut(strings.ToLower(bareWord(typed)), ".")
	spelling := strings.NewReplacer("_", " ", "-", " ", "color", "colour", "linktext", "link text")
	return key{name: tidy(spelling.Replace(name)), language: tidy(language)}
}

// tidy leaves single spaces between words, and no control characters.
func tidy(typed string) string {
	return strings.Join(strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// bareWord is for what is not prose. It drops what comes along unseen in a paste, and quotes.
func bareWord(typed string) string {
	return strings.Trim(tidy(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return fullwidth.Narrow(r)
	}, typed)), `"'“”‘’ `)
}

func textUpTo(limit int) reader {
	return func(from file, typed value) string {
		if length := utf8.RuneCountInString(typed.text); length > limit {
			from.fault(typed.line, i18n.M("event.too_long", "length", length, "limit", limit))
			return ""
		}
		return typed.text
	}
}

func readTools(from file, typed value) string {
	word := strings.ToLower(bareWord(typed.text))
	if word != "hidden" && word != "shown" {
		from.fault(typed.line, i18n.M("event.tools", "typed", words.Excerpt(typed.text)))
		return ""
	}
	return word
}

func readVersion(from file, typed value) string {
	if bareWord(typed.text) != formatVersion {
		from.fault(typed.line, i18n.M("event.version", "typed", words.Excerpt(typed.text), "known", formatVersion))
		return ""
	}
	return formatVersion
}
