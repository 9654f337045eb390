package solo

import (
	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/i18n"
)

// These are the keys of the table's pieces, without which a round misses its target: see docs/performance.md.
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
