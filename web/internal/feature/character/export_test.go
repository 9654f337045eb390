package character

import (
	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/httpx"
)

// RulesOf finds the rules that a server read.
func RulesOf(s *httpx.Server) *character.Rules {
	for _, feature := range s.Features {
		if h, ok := feature.(*Feature); ok {
			return h.rules
		}
	}
	return nil
}
