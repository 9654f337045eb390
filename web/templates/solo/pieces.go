package solo

import (
	"context"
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
	seatPartsKey seatKey
	temperKey    struct {
		language    *i18n.Language
		temperament game.Temperament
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
	bannerKey struct {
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
