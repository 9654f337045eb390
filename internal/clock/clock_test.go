package clock_test

import (
	"testing"
	"time"

	"github.com/archdemon/archdemon/internal/clock"
)

func TestAJumpIsSpreadOutUntilTheClocksAgree(t *testing.T) {
	for _, jump := range []time.Duration{30 * time.Second, -time.Minute} {
		wall, uptime := time.Unix(1_800_000_000, 0), time.Duration(0)
		steady := clock.New(func() (time.Time, time.Duration) { return wall, uptime })
		last := steady.Now()
		wall = wall.Add(jump)
		for range 7000 {
			wall, uptime = wall.Add(time.Second), uptime+time.Second
			now := steady.Now()
			if (now.Sub(last) - time.Second).Abs() > 10*time.Millisecond {
				t.Fatalf("after a jump of %v, a second took %v", jump, now.Sub(last))
			}
			last = now
		}
		if !last.Equal(wall) || !steady.Wall().Equal(wall) {
			t.Errorf("after a jump of %v, the clock is still %v out", jump, last.Sub(wall))
		}
	}
}
