package httpx

import (
	"time"

	"github.com/archdemon/archdemon/game"
)

// Wall is the time for dates. Unlike Now, it can jump.
func (r *Request) Wall() time.Time { return r.services.Clock.Wall() }

// SharedSeed is the same for a label on every replica, until the newest secret changes.
func (r *Request) SharedSeed(label string) game.Seed {
	return game.Seed(r.services.Sealer.Derive(label))
}

// Origin starts a link that is sent to someone else.
func (r *Request) Origin() string {
	if public := r.PublicOrigin(); public != "" {
		return public
	}
	return r.OwnOrigin().String()
}
