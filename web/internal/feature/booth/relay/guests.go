package relay

import (
	"time"

	"github.com/archdemon/archdemon/game/table"
)

// guests are phones that have been seen lately, with something about each. The zero value is empty.
type guests[T any] map[table.Player]guest[T]

type guest[T any] struct {
	seen time.Time
	has  T
}

// note makes room, if it must, by forgetting the one that was seen longest ago.
func (g *guests[T]) note(player table.Player, has T, most int) {
	if *g == nil {
		*g = guests[T]{}
	}
	(*g)[player] = guest[T]{seen: time.Now(), has: has}
	if len(*g) <= most {
		return
	}
	oldest := player
	for other, known := range *g {
		if known.seen.Before((*g)[oldest].seen) {
			oldest = other
		}
	}
	delete(*g, oldest)
}
