package relay

import (
	"time"

	"github.com/archdemon/archdemon/game/table"
)

const mostShadows = 512

// ShadowMove is a shadow's Leave. The zero value is none.
type ShadowMove struct {
	Game string // the commitment
	Hand int    // from 1
	table.Shadow
}

func (m ShadowMove) isIn(g *table.Game) bool {
	return g != nil && m.Game == g.Commitment && m.Hand == g.Hand()
}

// shadowMove is the phone's move in this hand, if it has made one. The relay knows of one whose reply was lost.
func (r *room) shadowMove(phone Phone) ShadowMove {
	if phone.Left.isIn(r.published.View.Game) {
		return phone.Left
	}
	return r.crowd[phone.Player].has
}

// leaveAsShadow counts a move only while no screen can have shown the next card. An offer may be on the TV already.
func (r *room) leaveAsShadow(phone Phone) (pending bool, refusal error) {
	g, earlier := r.published.View.Game, r.shadowMove(phone)
	switch {
	case g == nil || r.published.seats(phone.Player):
		return false, table.ErrNotIn
	case earlier.isIn(g):
		return false, nil
	case !r.published.Table.IsOpen(phone.Intent), r.offer != nil && !r.offer.Table.IsOpen(phone.Intent):
		return false, table.ErrTooLate
	case !r.hasScreen():
		return true, nil
	}
	left := ShadowMove{Game: g.Commitment, Hand: g.Hand(), Shadow: g.ShadowLeaving()}
	r.crowd.note(phone.Player, left, mostShadows)
	return false, nil
}

// Crowd counts the phones that are playing along with a table's hand, and those of them that are still in.
func (r *Relay) Crowd(code string, shown *Snapshot) (watching, stillIn int) {
	r.inRoom(code, func(room *room) {
		for player, shadow := range room.crowd {
			if time.Since(shadow.seen) < r.Limits.Absent && !shown.seats(player) {
				if watching++; !shadow.has.isIn(shown.View.Game) {
					stillIn++
				}
			}
		}
	})
	return watching, stillIn
}
