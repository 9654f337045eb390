package relay

import (
	"maps"
	"time"

	"github.com/archdemon/archdemon/game/table"
)

// visit is what a room knows of one phone.
type visit struct {
	polls             int
	ended             time.Time // when its last poll did
	collected, ticket int
}

func (r *room) arrive(phone Phone) *visit {
	v := r.visits[phone.Player]
	if v == nil {
		v = new(visit)
		r.visits[phone.Player] = v
	}
	v.polls++
	v.collected, v.ticket = max(v.collected, phone.Collected), max(v.ticket, phone.Ticket)
	r.notice(phone)
	if r.published != nil && r.published.missesPhone(phone.Player) {
		signal(r.stepping)
	}
	return v
}

// notice keeps track of phones that the table knows nothing of.
func (r *room) notice(phone Phone) {
	if phone.IsRemote {
		r.suitors.note(phone.Player, struct{}{}, mostSuitors)
	} else if r.published != nil && !r.published.seats(phone.Player) {
		r.crowd.note(phone.Player, r.shadowMove(phone), mostShadows)
	}
}

func (r *room) depart(phone Phone, v *visit) {
	player := phone.Player
	v.polls, v.ended = v.polls-1, time.Now()
	if r.canForget(player, v) {
		delete(r.visits, player)
	}
}

// canForget is true of a watcher between polls, so that strangers take no memory.
func (r *room) canForget(player table.Player, v *visit) bool {
	return v.polls == 0 && !r.expects(player) && !r.hasLetterFrom(player) && (r.offer == nil || !r.offer.Table.Expects(player))
}

func (r *room) forgetStrangers() {
	if len(r.visits) > 4*table.MaxQueue+len(r.waiters) {
		maps.DeleteFunc(r.visits, r.canForget)
	}
}

func (r *room) expects(player table.Player) bool {
	return r.published != nil && r.published.Table.Expects(player)
}

// sighting calls nobody absent until the room has been listening for long enough to know. An
// outage therefore brings nobody back who had already gone.
func (r *room) sighting(player table.Player) table.Sighting {
	v := r.visits[player]
	isAbsent := time.Since(r.listening) >= r.limits.Absent || r.published.missesPhone(player)
	if v == nil {
		return table.Sighting{Absent: isAbsent}
	}
	return table.Sighting{Absent: isAbsent && v.polls == 0 && time.Since(v.ended) >= r.limits.Absent, Collected: v.collected, Ticket: v.ticket}
}
