package solo

import (
	"context"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/i18n"
)

// Pieces keeps the HTML of the table's parts. templ allocates for each value that it writes, and
// without this a round falls to the edge of its target: see docs/performance.md.
type Pieces struct{ rendered sync.Map }

// A key holds all that its piece shows. It must have few values, and none that a visitor typed.
type (
	seatKey struct {
		language               *i18n.Language
		who, name, mood, coins string
		fresh                  bool
	}
	matchSeatKey struct {
		seatKey
		temperament game.Temperament
		tempted     bool
	}
	cardNewsKey struct {
		language          *i18n.Language
		card              game.Card
		isMatch, survived bool
	}
	sumKey struct {
		language  *i18n.Language
		total     int
		isPartial bool
	}
	tempersKey struct {
		language *i18n.Language
		rivals   [3]string
	}
	temptedKey tempersKey // with "" for a rival who is not
	bannerKey  struct {
		language    *i18n.Language
		hand, hands int
	}
	stageKey struct {
		language  *i18n.Language
		newest    game.Card
		pool      int
		remaining game.Remaining
	}
	buttonsKey struct {
		language          *i18n.Language
		coins, pool       int
		coached, fragment bool
	}
	fullCountdownKey struct {
		language *i18n.Language
		timer    int
		fragment bool
	}
	remainingKey struct {
		language  *i18n.Language
		remaining game.Remaining
	}
)

func (p *Pieces) once(key any, component templ.Component) templ.Component {
	known, found := p.rendered.Load(key)
	if !found {
		html, err := templ.ToGoHTML(context.Background(), component)
		known, _ = p.rendered.LoadOrStore(key, templ.Raw(string(html), err))
	}
	return known.(templ.Component)
}

// around is once for an element that gets one more child, which has too many values to be in its key.
func (p *Pieces) around(key any, element, lastChild templ.Component) templ.Component {
	known, found := p.rendered.Load(key)
	if !found {
		html, err := templ.ToGoHTML(context.Background(), element)
		end := max(strings.LastIndex(string(html), "</"), 0)
		known, _ = p.rendered.LoadOrStore(key, [2]templ.Component{templ.Raw(string(html[:end]), err), templ.Raw(string(html[end:]))})
	}
	halves := known.([2]templ.Component)
	return templ.Join(halves[0], lastChild, halves[1])
}
