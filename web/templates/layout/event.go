package layout

import "github.com/archdemon/archdemon/web/internal/qr"

// Look is what the data folder's event/ changes. Its zero value changes nothing.
type Look struct {
	Events map[string]Event // by language code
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
func (p Page) Event() Event { return p.Look.Events[p.Code] }
