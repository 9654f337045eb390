package crowd

import (
	"context"
	"net/http"
	"path"
	"slices"
	"sync"
	"time"
)

const (
	phones = 8
	screen = phones // its number among a table's devices
	// With no timer, a round can only end through every player's press.
	// A timer would end it with "stay", and so hide a lost one.
	tableOptions = "seats=8&timer=0&fill=false"
	// operatorPause is how often the operator looks up, to press Start again or to leave.
	operatorPause = time.Second
)

// table is what an onlooker knows, who watches all nine devices.
type table struct {
	crowd *Crowd
	path  string
	nudge chan struct{} // wakes the operator

	mutex  sync.Mutex
	cookie string
	views  [phones + 1]*view // the latest on each device
	open   []*round
}

// round is open from its first press until every device has its outcome.
type round struct {
	turn
	step      uint64 // of a view from before its end
	presses   []*press
	lastPress time.Time
	revealed  [phones + 1]bool
}

type press struct {
	seat        int
	leave, lost bool
}

func (p *press) word() string {
	if p.leave {
		return "leave"
	}
	return "stay"
}

func playTable(ctx context.Context, c *Crowd) {
	ctx, leave := context.WithCancel(ctx)
	operator := device{crowd: c}
	defer operator.hangUp()
	t := &table{crowd: c, nudge: make(chan struct{}, 1)}
	t.path = operator.insist(ctx, http.MethodPost, c.config.Base+"/table/new", tableOptions)
	t.cookie = operator.cookie
	c.note(func(r *Report) { r.Codes = append(r.Codes, path.Base(t.path)) })

	var devices sync.WaitGroup
	devices.Go(func() { t.showScreen(ctx) })
	for number := range phones {
		devices.Go(func() { (&phone{device: device{crowd: c}, table: t, number: number}).play(ctx) })
	}
	rested := t.operate(ctx, &operator)
	leave()
	devices.Wait()
	if !rested {
		t.abandon()
	}
}

func (t *table) showScreen(ctx context.Context) {
	d := device{crowd: t.crowd, cookie: t.cookie}
	defer d.hangUp()
	for ctx.Err() == nil {
		if v := d.watch(ctx, t.path+"/step", "tab=crowd", time.Time{}); v != nil {
			t.mutex.Lock()
			t.cookie = d.cookie
			t.mutex.Unlock()
			t.see(screen, v)
		}
	}
}

// operate starts each game as soon as everyone has seen the last one's result.
// It reports whether the table came to rest, with a card on every device and no press waiting.
func (t *table) operate(ctx context.Context, d *device) (rested bool) {
	for {
		select {
		case <-ctx.Done():
			return false
		case <-t.nudge:
		case <-time.After(operatorPause):
		}
		finishing := t.crowd.finishing.Load()
		t.mutex.Lock()
		d.cookie = t.cookie
		agreed, inStep := t.agreedTurn()
		t.mutex.Unlock()
		switch {
		case inStep && agreed == turn{}:
			d.try(ctx, http.MethodPost, t.path+"/control", "action=start", time.Time{})
		case inStep && finishing:
			return true
		}
	}
}

// agreedTurn is the turn that every device shows, once all have joined and no round is open.
func (t *table) agreedTurn() (turn, bool) {
	if len(t.open) > 0 || slices.Contains(t.views[:], nil) {
		return turn{}, false
	}
	agreed := t.views[screen].turn()
	return agreed, !slices.ContainsFunc(t.views[:phones], func(v *view) bool { return v.turn() != agreed || !v.hasPlace() })
}

// press records a press on a view, unless that would open a round too late.
func (t *table) press(v *view, p *press, at time.Time) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	i := slices.IndexFunc(t.open, func(r *round) bool { return r.turn == v.turn() })
	if i < 0 {
		if t.crowd.finishing.Load() {
			return false
		}
		i, t.open = len(t.open), append(t.open, &round{turn: v.turn(), step: v.step})
	}
	r := t.open[i]
	r.presses = append(r.presses, p)
	if at.After(r.lastPress) {
		r.lastPress = at
	}
	t.crowd.note(func(r *Report) { r.Presses++ })
	return true
}

func (t *table) lose(p *press) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.countLost(p)
}

func (t *table) countLost(p *press) {
	if !p.lost {
		p.lost = true
		t.crowd.note(func(r *Report) { r.Lost++ })
	}
}

func (t *table) see(number int, v *view) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	before := t.views[number]
	t.views[number] = v
	if number == screen && v.over && before != nil && !before.over {
		t.crowd.note(func(r *Report) { r.Games++ })
	}
	t.open = slices.DeleteFunc(t.open, func(r *round) bool {
		if r.revealed[number] || v.step <= r.step || v.turn() == r.turn {
			return false
		}
		r.revealed[number] = true
		if number == screen {
			t.judge(r, v)
		}
		if slices.Contains(r.revealed[:], false) {
			return false
		}
		t.time(r)
		return true
	})
	if agreed, inStep := t.agreedTurn(); inStep && (agreed == turn{} || t.crowd.finishing.Load()) {
		select {
		case t.nudge <- struct{}{}:
		default:
		}
	}
}

// judge holds a round's presses against its outcome on the big screen, which misses no step.
func (t *table) judge(r *round, outcome *view) {
	for _, p := range r.presses {
		if outcome.game != r.game || outcome.round < r.round || (outcome.leftAfter[p.seat] == r.round) != p.leave {
			t.countLost(p)
		}
	}
}

func (t *table) time(r *round) {
	if r.lastPress.After(t.crowd.timedFrom) {
		t.crowd.note(func(report *Report) { report.Reveals = append(report.Reveals, time.Since(r.lastPress)) })
	}
}

// abandon counts what a table that is stuck has left undone.
func (t *table) abandon() {
	t.crowd.note(func(r *Report) { r.Stalled++ })
	for _, r := range t.open {
		t.time(r)
		for _, p := range r.presses {
			if !r.revealed[screen] {
				t.countLost(p)
			}
		}
	}
}
