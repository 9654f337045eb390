package relay

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/archdemon/archdemon/game/table"
)

// Notices that do not come from the table's own rules.
var (
	ErrNoTable    = errors.New("relay: waiting for the table")
	ErrScreenAway = errors.New("relay: the big screen is not answering")
)

// Phone is one poll.
type Phone struct {
	Player    table.Player
	Seen      uint64       // the last step that it saw, or 0
	Intent    table.Intent // zero for none. Whatever its Player, it counts as this phone's.
	Collected int          // the game of the latest win in its cookie
	Ticket    int          // the serial of its latest ticket

	// AsShadow makes the intent, a Leave, that of someone without a seat. The table never hears of it.
	AsShadow bool
	Left     ShadowMove // the latest in its cookie

	// IsRemote is for a host's phone, or one that wants to be, whose Player is its table.Remote.
	IsRemote bool
	IsHost   bool // it has the host's powers, and so hears of every step
}

func (p Phone) intent() table.Intent {
	if p.AsShadow {
		return table.Intent{}
	}
	p.Intent.Player = p.Player
	return p.Intent
}

// Reply is the answer to a poll.
type Reply struct {
	*Snapshot            // nil with the notice ErrNoTable
	Pending   bool       // the intent has yet to take effect, so the phone should send it again
	Notice    error      // why the intent cannot count, or why nothing is happening
	Left      ShadowMove // the phone's own in this hand, if it has made one
}

type waiter struct {
	Phone
	wake chan struct{}
}

// Poll passes on the phone's intent, and waits until it has news or the poll runs out.
func (r *Relay) Poll(ctx context.Context, code string, phone Phone) (Reply, error) {
	room, crowded := r.enterPhone(code)
	defer r.exitPhone(room)
	room.mutex.Lock()
	defer room.mutex.Unlock()
	own := room.arrive(phone)
	defer room.depart(phone, own)

	// An intent counts even if its poll may not wait, so a crowd of watchers keeps nobody from joining.
	began := time.Now()
	room.forward(phone)
	if crowded != nil && !room.expects(phone.Player) && !phone.IsHost && !room.refusesJoin(phone) {
		return Reply{}, crowded
	}
	if own.polls > r.Limits.PhonePolls {
		return Reply{}, ErrPhoneBusy
	}
	if !room.hasNews(phone) {
		r.wait(ctx, room, phone, r.Limits.Poll)
	}
	return room.reply(phone, began), nil
}

// wait reports whether the phone has news. It is called and returns with the room locked.
func (r *Relay) wait(ctx context.Context, room *room, phone Phone, longest time.Duration) (hasNews bool) {
	w := &waiter{Phone: phone, wake: make(chan struct{}, 1)}
	room.waiters = append(room.waiters, w)
	room.mutex.Unlock()
	timer := time.NewTimer(longest)
	select {
	case <-w.wake:
		hasNews = true
	case <-timer.C:
	case <-r.stopping:
	case <-ctx.Done():
	}
	timer.Stop()
	room.mutex.Lock()
	room.waiters = slices.DeleteFunc(room.waiters, func(other *waiter) bool { return other == w })
	return hasNews
}

func (r *room) reply(phone Phone, began time.Time) Reply {
	// A phone that is ahead saw its steps on another relay, and what is here is out of date.
	// Only a screen that steps here all through the poll shows that those steps are lost for good.
	if r.published == nil || r.published.View.Step < phone.Seen && (!r.heard.After(began) || time.Since(began) < r.limits.Poll) {
		return Reply{Pending: phone.Intent.Action != 0, Notice: ErrNoTable}
	}
	reply := Reply{Snapshot: r.published}
	if phone.AsShadow {
		reply.Pending, reply.Notice = r.leaveAsShadow(phone)
	} else if phone.Intent.Action != 0 {
		reply.Pending, reply.Notice = r.published.Table.Pending(phone.intent())
	}
	// This poll's cookie may be older than a move that another tab made, or whose reply was lost.
	if move := r.shadowMove(phone); move.isIn(r.published.View.Game) {
		reply.Left = move
	}
	if reply.Notice == nil && !r.hasScreen() {
		reply.Notice = ErrScreenAway
	}
	return reply
}
