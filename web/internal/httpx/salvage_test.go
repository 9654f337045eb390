package httpx

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyTenRefusedFormsASecondAreSentBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var salvages trickle
		for _, c := range []struct {
			pause time.Duration
			want  int
		}{{0, 10}, {time.Second / 2, 5}, {time.Hour, 10}} {
			time.Sleep(c.pause)
			allowed := 0
			for allowed < 100 && salvages.allow() {
				allowed++
			}
			if allowed != c.want {
				t.Errorf("after %v: %d", c.pause, allowed)
			}
		}
	})
}
