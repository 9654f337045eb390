package relay

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/archdemon/archdemon/game/table"
)

// Why a screen may not step.
var (
	ErrOtherTab  = errors.New("relay: another tab runs this table")
	ErrOldState  = errors.New("relay: a later step has been published")
	ErrCodeTaken = errors.New("relay: another table has this code")
)

// Screen is one request from a big screen. A table is 9 KB, so no function that waits keeps a copy on its stack.
type Screen struct {
	State    *table.Table
	Tab      string
	TakeOver bool
	// World is asked afresh after each wait. The relay sets its Epoch and Phone.
	World func() table.World
}

// Step publishes the state that the screen has stored, waits for intents or the table's
// deadline, and returns the next state. Phones see that only once it comes back in the
// next Step. If nothing happens within a poll, the state is returned as it was.
func (r *Relay) Step(ctx context.Context, screen Screen) (*Snapshot, error) {
	room, err := r.enterScreen(screen.State.ID().Code())
	if err != nil {
		return nil, err
	}
	defer r.exitScreen(room)
	gather := r.gather()
	room.mutex.Lock()
	defer room.mutex.Unlock()

	behind, err := room.admit(&screen)
	if err != nil {
		return nil, err
	}
	wake := room.takeLease(screen.Tab)
	defer room.endStep(wake)
	if behind {
		return room.offerRecovery(&screen), nil
	}
	room.accept(screen.State)
	// The reply was lost. Sending the same one again loses no intent, and cannot fork the game.
	if room.offer != nil && room.offer.from == room.published {
		return room.offer.Snapshot, nil
	}
	return r.await(ctx, room, &screen, wake, gather)
}

// await is called and returns with the room locked.
func (r *Relay) await(ctx context.Context, room *room, screen *Screen, wake chan struct{}, gather time.Duration) (*Snapshot, error) {
	current, end := room.published, time.Now().Add(r.Limits.Poll)
	timer := time.NewTimer(r.Limits.Poll)
	defer timer.Stop()
	for last := false; ; {
		world, wait := room.world(screen), room.gathering(gather)
		if last = last || !time.Now().Before(end); wait <= 0 || last {
			if offered := room.offerStep(current, world); offered != nil {
				r.games.Add(uint64(offered.View.Played - current.View.Played))
				return offered, nil
			}
			if wait = r.Limits.Poll; !current.View.Deadline.IsZero() {
				wait = current.View.Deadline.Sub(world.Now)
			}
		}
		if last {
			return current, nil
		}
		wait = min(wait, time.Until(end))
		due := time.Now().Add(wait)
		timer.Reset(wait)
		room.mutex.Unlock()
		select {
		case <-wake:
		case <-timer.C:
		case <-r.stopping:
			last = true
		case <-ctx.Done():
		}
		room.mutex.Lock()
		if room.tab != screen.Tab {
			return nil, ErrOtherTab
		}
		// A tab is never its own rival. A late request of its own has taken the lease, and it will ask again.
		if room.stepping != wake || ctx.Err() != nil {
			return current, nil
		}
		// The server was frozen, and could hear no phone.
		if time.Since(due) > r.Limits.Lease/5 {
			room.beginEpoch()
		}
	}
}

// admit reports whether the screen is taking over with an older state than phones have seen.
func (r *room) admit(screen *Screen) (behind bool, err error) {
	if r.published == nil {
		return false, nil
	}
	published := &r.published.Table
	behind = screen.State.StepNumber() <= published.StepNumber() && *screen.State != *published
	switch {
	case screen.State.ID() != published.ID():
		return false, ErrCodeTaken
	case screen.TakeOver:
		return behind, nil
	case screen.Tab != r.tab && r.hasScreen():
		return false, ErrOtherTab
	case behind:
		return false, ErrOldState
	}
	return false, nil
}

func (r *room) hasScreen() bool {
	return r.stepping != nil || time.Since(r.heard) < r.limits.Lease
}

// takeLease ends any step that is waiting, even one from the same tab, so only one can make an offer.
func (r *room) takeLease(tab string) chan struct{} {
	// A screen that was away, or slow to get its step, must not cost anyone a turn.
	if !r.hasScreen() || r.offer != nil && time.Since(r.offer.made) > r.limits.Lease/2 {
		r.beginEpoch()
	}
	signal(r.stepping)
	r.tab, r.stepping, r.heard = tab, make(chan struct{}, 1), time.Now()
	return r.stepping
}

func (r *room) beginEpoch() { r.epoch, r.listening = rand.Uint64(), time.Now() }

func (r *room) endStep(wake chan struct{}) {
	if r.stepping == wake {
		r.stepping, r.heard = nil, time.Now()
	}
}

// accept publishes a state, unless it is the published one again.
func (r *room) accept(state *table.Table) {
	if r.published != nil && r.published.Table == *state {
		return
	}
	if r.offer != nil && r.offer.Table == *state {
		r.publish(r.offer.Snapshot)
	} else {
		r.publish(NewSnapshot(state))
	}
	r.offer = nil
}

// offerStep empties the inbox, and returns nil if that and the clock change nothing.
func (r *room) offerStep(current *Snapshot, world table.World) *Snapshot {
	next := current.Table.Step(r.takeInbox(), world)
	if next == current.Table {
		return nil
	}
	return r.makeOffer(&next, current)
}

func (r *room) offerRecovery(screen *Screen) *Snapshot {
	next := screen.State.Inherit(&r.published.Table).Recover(r.highestStep(), r.world(screen))
	return r.makeOffer(&next, nil)
}

func (r *room) makeOffer(next *table.Table, from *Snapshot) *Snapshot {
	r.offer = &offer{Snapshot: NewSnapshot(next), from: from, made: time.Now()}
	return r.offer.Snapshot
}

func (r *room) highestStep() uint64 {
	if r.offer != nil {
		return r.offer.View.Step
	}
	return r.published.View.Step
}

func (r *room) world(screen *Screen) table.World {
	world := screen.World()
	world.Epoch, world.Phone = r.epoch, r.sighting
	return world
}
