package event

import (
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// In is what New read, with no server around it.
func In(read httpx.Feature, language string) layout.Event {
	return read.(feature).settings.event(language)
}
