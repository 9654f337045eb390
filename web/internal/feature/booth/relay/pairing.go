package relay

import (
	"time"

	"github.com/archdemon/archdemon/game/table"
)

const (
	mostSuitors = 64
	// suitorTime is how long a phone can be paired after it last showed its number.
	suitorTime = 2 * time.Minute
)

// PairingNumber is what a phone shows, for the host to type on the big screen.
func PairingNumber(remote table.Remote) int { return 100_000 + int(remote%900_000) }

// Announce makes a phone known as one that shows its pairing number. Its polls do that too.
func (r *Relay) Announce(code string, remote table.Remote) {
	r.inRoom(code, func(room *room) { room.notice(Phone{Player: table.Player(remote), IsRemote: true}) })
}

// FindRemote returns the one phone that shows a number.
func (r *Relay) FindRemote(code string, number int) (remote table.Remote, found bool) {
	matches := 0
	r.inRoom(code, func(room *room) {
		for player, suitor := range room.suitors {
			if PairingNumber(table.Remote(player)) == number && time.Since(suitor.seen) < suitorTime {
				remote, matches = table.Remote(player), matches+1
			}
		}
	})
	return remote, matches == 1
}
