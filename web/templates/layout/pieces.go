package layout

import (
	"context"
	"strings"

	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/web/internal/i18n"
)

// Piece renders a component once and keeps its HTML, since templ allocates for each value that it
// writes. The key holds all that the piece shows. It must have few values, and none that a visitor typed.
func (s *Site) Piece(key any, component templ.Component) templ.Component {
	known, found := s.pieces.Load(key)
	if !found {
		html, err := templ.ToGoHTML(context.Background(), component)
		known, _ = s.pieces.LoadOrStore(key, templ.Raw(string(html), err))
	}
	return known.(templ.Component)
}

// PieceAround is Piece for an element that gets one more child, which has too many values to be in its key.
func (s *Site) PieceAround(key any, element, lastChild templ.Component) templ.Component {
	known, found := s.pieces.Load(key)
	if !found {
		html, err := templ.ToGoHTML(context.Background(), element)
		end := max(strings.LastIndex(string(html), "</"), 0)
		known, _ = s.pieces.LoadOrStore(key, [2]templ.Component{templ.Raw(string(html[:end]), err), templ.Raw(string(html[end:]))})
	}
	halves := known.([2]templ.Component)
	return templ.Join(halves[0], lastChild, halves[1])
}

type fixedKey struct {
	name               string
	language           *i18n.Language
	isKiosk, isBundled bool
}

// Fixed is Piece for a part that follows only the page's language and its frame.
func (p Page) Fixed(name string, component templ.Component) templ.Component {
	return p.Piece(fixedKey{name, p.Language, p.Kiosk != nil, p.isBundled}, component)
}

// menuPlace is the page's path if the menu has it, or else "".
func (p Page) menuPlace() string {
	for _, entry := range p.Entries {
		if entry.Path == p.Path {
			return entry.Path
		}
	}
	return ""
}
