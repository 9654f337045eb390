package solo

import (
	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
)

// DealerOf finds the dealer behind a server's solo games.
func DealerOf(s *httpx.Server) *game.Dealer {
	for _, feature := range s.Features {
		if h, ok := feature.(*handler); ok {
			return &h.dealer
		}
	}
	return nil
}
