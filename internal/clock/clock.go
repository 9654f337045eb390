// Package clock tells the time for timers. A machine's clock can jump, as when a laptop at a
// booth finds the network, and a jump must neither end a round nor freeze one.
package clock

import (
	"sync"
	"time"
)

// slew is how many seconds pass for each second of a jump that is worked off. Replicas so come
// to agree again, and no timer is out by more than a hundredth.
const slew = 100

// Steady follows the machine's clock, but spreads out its jumps. It is safe for concurrent use.
type Steady struct {
	read func() (wall time.Time, uptime time.Duration)

	mutex  sync.Mutex
	now    time.Time
	uptime time.Duration
}

// System follows this machine's clock.
func System() *Steady {
	began := time.Now()
	return New(func() (time.Time, time.Duration) {
		now := time.Now()
		return now.Round(0), now.Sub(began)
	})
}

// New follows a clock that may jump, with the help of an uptime that cannot.
func New(read func() (wall time.Time, uptime time.Duration)) *Steady {
	s := &Steady{read: read}
	s.now, s.uptime = read()
	return s
}

// Now moves on by the time that has passed, and a little towards the machine's clock.
func (s *Steady) Now() time.Time {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	wall, uptime := s.read()
	passed := uptime - s.uptime
	expected := s.now.Add(passed)
	s.now, s.uptime = expected.Add(min(max(wall.Sub(expected), -passed/slew), passed/slew)), uptime
	return s.now
}

// Wall is the machine's own clock, for dates and for times that people read.
func (s *Steady) Wall() time.Time {
	wall, _ := s.read()
	return wall
}
