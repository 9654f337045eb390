package heap

import (
	"math"
	"testing"
)

func TestCapacityFollowsTheMemoryLimit(t *testing.T) {
	for limit, want := range map[int64]Capacity{
		16 << 20:      {Connections: 500, Polls: 333, Tables: 83, Workers: 1},
		200 << 20:     {Connections: 2560, Polls: 1706, Tables: 426, Workers: 1},
		math.MaxInt64: {Connections: 30_000, Polls: 20_000, Tables: 5000, Workers: 3},
	} {
		if got := capacityFor(limit, 6); got != want {
			t.Errorf("%d bytes: got %+v, want %+v", limit, got, want)
		}
	}
}
