package deck

import (
	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/i18n"
)

type shippedDeck struct {
	language  *i18n.Language
	preset    deck.Preset
	hasJokers bool
}

// The keys of a shipped deck's pieces.
type (
	cardKey struct {
		looks *looks
		art   Art
		brief bool
	}
	cellKey struct {
		looks            *looks
		number, left     int
		isSeveral, asked bool
	}
	suitKey struct {
		looks           *looks
		firstCell, left int
	}
	optionsKey struct {
		looks        *looks
		field        string
		chosenNumber int
	}
	sampleKey  struct{ looks *looks }
	builderKey struct {
		looks     *looks
		jokers    int
		reversals bool
	}
)

// piece keeps a component's HTML for a shipped deck. Any other holds the visitor's own words.
func (d *Spread) piece(key any, component templ.Component) templ.Component {
	if !d.Words.isShared {
		return component
	}
	return d.Piece(key, component)
}

func (d *Spread) builderPiece() templ.Component {
	if d.Sent != nil || d.BuildProblem != "" || d.List.Packed != "" {
		return builder(d)
	}
	return d.piece(builderKey{d.Words.looks, d.Words.spec.Jokers, d.Words.spec.Reversals}, builder(d))
}
