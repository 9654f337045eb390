package pool

import (
	"context"
	"slices"
	"sync"
	"time"
)

// workers go to the lane that has had them for the least time, so a flood in one lane
// delays another by one request at most.
type workers struct {
	most, queue int

	mutex sync.Mutex
	busy  int
	lanes map[string]*lane
	// level is the time used by the lane that last got a worker. A lane that was idle starts
	// from there, and so cannot save up.
	level time.Duration
}

type lane struct {
	used    time.Duration
	waiting []chan struct{} // oldest first
}

func (w *workers) count() (busy, waiting int) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, l := range w.lanes {
		waiting += len(l.waiting)
	}
	return w.busy, waiting
}

func (w *workers) take(ctx context.Context, name string, patience time.Duration) error {
	turn, err := w.join(name)
	if turn == nil {
		return err
	}
	timer := time.NewTimer(patience)
	defer timer.Stop()
	select {
	case <-turn:
		return nil
	case <-timer.C:
	case <-ctx.Done():
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	l := w.lanes[name]
	at := slices.Index(l.waiting, turn)
	if at < 0 {
		return nil // its turn came just now
	}
	l.waiting = slices.Delete(l.waiting, at, at+1)
	return ErrWaited
}

// join takes a free worker, or else returns a channel that closes once it has been given one.
func (w *workers) join(name string) (turn chan struct{}, err error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	l := w.lanes[name]
	if l == nil {
		l = &lane{}
		w.lanes[name] = l
	}
	l.used = max(l.used, w.level)
	switch {
	case w.busy < w.most:
		w.busy, w.level = w.busy+1, l.used
		return nil, nil
	case len(l.waiting) >= w.queue:
		return nil, ErrQueueFull
	}
	turn = make(chan struct{})
	l.waiting = append(l.waiting, turn)
	return turn, nil
}

func (w *workers) giveBack(name string, used time.Duration) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.lanes[name].used += used
	var next *lane
	for _, l := range w.lanes {
		if len(l.waiting) > 0 && (next == nil || l.used < next.used) {
			next = l
		}
	}
	if next == nil {
		w.busy--
		return
	}
	close(next.waiting[0])
	next.waiting, w.level = slices.Delete(next.waiting, 0, 1), next.used
}
