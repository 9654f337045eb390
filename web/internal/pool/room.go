package pool

import (
	"context"
	"slices"
	"sync"
	"time"
)

const (
	// fewestPlaces is how many bodies a room takes whatever their size, so that two clients cannot fill it.
	fewestPlaces = 3
	// steps is how many parts a body moves in. Each must take less than the room's stall.
	steps = 20
)

// room holds large bodies. Each gets all of its place before it starts, since bodies that
// grew side by side would fill the room with none of them whole.
type room struct {
	size  int64
	stall time.Duration

	mutex  sync.Mutex
	held   int64
	places []*place
	freed  chan struct{} // closes when a place is given up, if anyone waits
}

type place struct {
	size int64
	// cut ends the transfer. It is nil once the client has done its part.
	cut              func()
	beganAt, movedAt time.Time
}

func (r *room) taken() int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return int(r.held)
}

// enter waits for a place, and cuts off stalled clients to make one.
func (r *room) enter(ctx context.Context, size int64, cut func(), patience time.Duration) (*place, error) {
	p := &place{size: size, cut: cut}
	for end := time.Now().Add(patience); ; {
		freed := r.tryToAdd(p)
		if freed == nil {
			return p, nil
		}
		left := time.Until(end)
		if left <= 0 || ctx.Err() != nil {
			return nil, ErrTransit
		}
		select {
		case <-freed:
		case <-ctx.Done():
		case <-time.After(min(left, r.stall/2)):
		}
	}
}

// tryToAdd returns nil if it did, and otherwise what to wait on.
func (r *room) tryToAdd(p *place) <-chan struct{} {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	now := time.Now()
	for len(r.places) >= fewestPlaces && r.held+p.size > r.size {
		at := r.laggard(now)
		if at < 0 {
			if r.freed == nil {
				r.freed = make(chan struct{})
			}
			return r.freed
		}
		r.places[at].cut()
		r.remove(at)
	}
	p.beganAt, p.movedAt, r.places, r.held = now, now, append(r.places, p), r.held+p.size
	return nil
}

// laggard finds a client that has stalled, or else one that trickles, or returns -1. The first
// few may trickle, so that a crowd of slow clients still gets work done.
func (r *room) laggard(now time.Time) int {
	if at := slices.IndexFunc(r.places, func(p *place) bool { return p.cut != nil && now.Sub(p.movedAt) >= r.stall }); at >= 0 {
		return at
	}
	for at, p := range slices.Backward(r.places) {
		if at >= fewestPlaces-1 && p.cut != nil && now.Sub(p.beganAt) >= 2*r.stall {
			return at
		}
	}
	return -1
}

// noteStep reports false if the place has been lost.
func (r *room) noteStep(p *place, isLast bool) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if p.movedAt = time.Now(); isLast {
		p.cut = nil
	}
	return slices.Contains(r.places, p)
}

func (r *room) leave(p *place) {
	if p == nil {
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if at := slices.Index(r.places, p); at >= 0 {
		r.remove(at)
	}
}

func (r *room) remove(at int) {
	r.held -= r.places[at].size
	r.places = slices.Delete(r.places, at, at+1)
	if r.freed != nil {
		close(r.freed)
		r.freed = nil
	}
}
