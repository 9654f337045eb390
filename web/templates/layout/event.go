package layout

import "github.com/archdemon/archdemon/web/internal/qr"

// Look is what the data folder's event/ changes. Its zero value changes nothing.
type Look struct {
	Events   map[string]Event // by language code, without the logo
	HidesKit map[string]bool  // by language code
	Logo     string           // a static file's name
}

// Event is a studio's own words and logo, in one language. Any of them may be empty.
type Event struct {
	Name, Tagline string
	Prize         string // what to do with a ticket
	Link          string // an http or https URL
	LinkText      string // set whenever Link is
	LinkCode      qr.Code
	Logo          string // a URL
}

// Event is the studio's, in the page's language.
func (p Page) Event() Event {
	event := p.Look.Events[p.Code]
	if p.Look.Logo != "" {
		event.Logo = p.Static(p.Look.Logo)
	}
	return event
}

// Offered lists the entries of a group that the menu and the home page show.
func (p Page) Offered(group Group) []Entry {
	if group == Kit && p.Look.HidesKit[p.Code] {
		return nil
	}
	return p.EntriesIn(group)
}

func (p Page) fullTitle(title string) string {
	if studio := p.Event().Name; studio != "" {
		title = p.T("site.event_title", "page", title, "studio", studio)
	}
	return p.T("site.title", "page", title)
}
