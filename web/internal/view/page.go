// Package view holds what the templates show, and turns it into words.
package view

import (
	"maps"
	"net/url"
	"strings"

	"github.com/archdemon/archdemon/web/internal/i18n"
)

// Site is what all pages share.
type Site struct {
	Base         string // the sub-path, or ""
	AssetVersion string
	Tiles        []string
	Languages    i18n.Languages
	Parts        Parts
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
	Path  string // below Base
	Query url.Values
}

// Part names a piece of this page's layout.
func (p Page) Part(name string) LayoutPart {
	return LayoutPart{Site: p.Site, Language: p.Language, Name: name}
}

// In is the link to this page in another language.
func (p Page) In(language *i18n.Language) string {
	query := url.Values{}
	maps.Copy(query, p.Query)
	query.Set("lang", language.Code)
	// Trimming keeps a path such as //other.test from becoming a link to that host.
	link := url.URL{Path: p.URL("/" + strings.Trim(p.Path, "/")), RawQuery: query.Encode()}
	return link.String()
}

// Problem is a refusal, in words.
type Problem struct {
	Status       int
	Detail       string
	NeedsNewGame bool
	Position     int            // of the fault in what was typed, from 1, or 0
	Hints        []string       // spellings that work
	Extra        map[string]any // for JSON
}
