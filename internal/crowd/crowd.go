// Package crowd plays booth tables through the real routes, each with a big screen
// and eight phones, and checks that every press takes effect.
package crowd

import (
	"context"
	"crypto/tls"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Config says where and how to play.
type Config struct {
	Addr   string
	Base   string      // the sub-path, or ""
	TLS    *tls.Config // nil for plain HTTP
	Tables int
	// Ramp is the time over which the tables open. Rounds within it are played, but not timed.
	Ramp time.Duration
	// Think is the longest that a phone waits after a card. The shortest is a quarter of it.
	Think time.Duration
}

// Report is what has happened so far.
type Report struct {
	Codes          []string
	Games, Presses int
	Lost           int // presses that never took effect
	Stalled        int // tables that did not come to rest when told to finish
	// Reveals has a time for each round, from its last press until all nine devices have the outcome.
	Reveals []time.Duration
	// Faults counts failed requests by cause. Each was tried again.
	Faults map[string]int
}

// Crowd is a number of tables in play.
type Crowd struct {
	config    Config
	timedFrom time.Time
	finishing atomic.Bool
	leave     context.CancelFunc
	tables    sync.WaitGroup
	unzippers sync.Pool

	mutex  sync.Mutex
	report Report
}

// Start opens the tables, which play until Finish or the end of ctx.
func Start(ctx context.Context, config Config) *Crowd {
	c := &Crowd{config: config, timedFrom: time.Now().Add(config.Ramp), report: Report{Faults: map[string]int{}}}
	ctx, c.leave = context.WithCancel(ctx)
	for i := range config.Tables {
		c.tables.Go(func() {
			Pause(ctx, config.Ramp*time.Duration(i)/time.Duration(config.Tables))
			playTable(ctx, c)
		})
	}
	return c
}

// Finish begins no more rounds, and waits for those under way. A press that
// has had no effect when patience runs out is lost.
func (c *Crowd) Finish(patience time.Duration) Report {
	c.finishing.Store(true)
	defer c.leave()
	defer time.AfterFunc(patience, c.leave).Stop()
	c.tables.Wait()
	return c.Report()
}

// Report may be called during play.
func (c *Crowd) Report() Report {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	report := c.report
	report.Codes, report.Faults = slices.Clone(report.Codes), maps.Clone(report.Faults)
	report.Reveals = slices.Sorted(slices.Values(report.Reveals))
	return report
}

func (c *Crowd) note(change func(*Report)) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	change(&c.report)
}

// Pause waits, and reports whether ctx is still live.
func Pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}
