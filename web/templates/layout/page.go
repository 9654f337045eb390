// Package layout holds what every page shows: its frame, its menu, common controls and refusals.
//
// Like all of web/templates, it is not part of the Go API.
package layout

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
)

// Site is what all pages share.
type Site struct {
	Base         string // the sub-path, or ""
	AssetVersion string
	Tiles        []string // the features that have a picture for the home page
	Languages    i18n.Languages
	Entries      []Entry
	Look         Look

	InlineWordmark string // a data: URL

	pieces sync.Map
}

// Entry is a feature's place in the menu and on the home page.
type Entry struct {
	Feature      string // the name of its folders
	Path         string
	Group        Group
	Title, About i18n.Message
}

// Group says where an entry goes.
type Group int

// The groups.
const (
	Kit      Group = iota // a game master's tool
	Together              // for several players
	Main                  // always in sight, and the way on from a refusal
)

// EntriesIn lists one group's entries, in the menu's order.
func (s *Site) EntriesIn(group Group) []Entry {
	return slices.DeleteFunc(slices.Clone(s.Entries), func(entry Entry) bool { return entry.Group != group })
}

// URL is the link to one of our paths.
func (s *Site) URL(path string) string {
	return s.Base + path
}

// Static is the link to a static file.
func (s *Site) Static(name string) string {
	return s.Base + "/static/" + s.AssetVersion + "/" + name
}

// Page is one page as one visitor sees it.
type Page struct {
	*Site
	*i18n.Language
	Path   string // below Base
	Query  url.Values
	Posted bool
	// Carries is a form that takes its text along to another language, where no script keeps it.
	Carries string
	// Control goes in the header, beside the menu. It may be nil.
	Control  templ.Component
	Kiosk    *Kiosk // nil on any other page
	Fragment bool   // a script asked for just the part that changes

	isBundled bool
}

// In is the link to this page in another language.
func (p Page) In(language *i18n.Language) string {
	query := url.Values{}
	maps.Copy(query, p.Query)
	query.Set("lang", language.Code)
	if p.Kiosk != nil {
		query.Set("kiosk", "1")
	}
	// Trimming keeps a path such as //other.test from becoming a link to that host.
	link := url.URL{Path: p.Site.URL("/" + strings.Trim(p.Path, "/")), RawQuery: query.Encode()}
	return link.String()
}

// LanguageTagOf lets a screen reader and the font follow a text that may not be in the page's language.
func (p Page) LanguageTagOf(text string) string {
	if words.IsChinese(text) {
		return "zh-Hans"
	} else if p.Code == "zh" {
		return "en"
	}
	return p.Tag
}

// AtLine puts a line's number before a message, unless it is 0.
func AtLine(line int, message i18n.Message) i18n.Message {
	if line == 0 {
		return message
	}
	return i18n.M("problem.at_line", "line", line, "cause", message)
}

// wordmark goes inside the pages of a first visit, which saves a request.
func (p Page) wordmark() templ.SafeURL {
	if p.isBundled {
		return templ.SafeURL(p.InlineWordmark)
	}
	return templ.SafeURL(p.Static("site/wordmark.svg"))
}
