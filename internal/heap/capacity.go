package heap

import (
	"runtime"
	"runtime/debug"
)

// Capacity is how much the server takes on at once.
type Capacity struct {
	Connections, Polls, Tables int
	Workers                    int // costly requests
}

// Fit sizes the server to Go's memory limit, so that it refuses before it is killed.
func Fit() Capacity { return capacityFor(debug.SetMemoryLimit(-1), runtime.GOMAXPROCS(0)) }

func capacityFor(limit int64, cores int) Capacity {
	const (
		// reserved is for the code, the data and one costly request.
		reserved = 80 << 20
		// perConnection covers its goroutines and buffers, and its share of a table.
		perConnection = 48 << 10
		// A further worker needs this much, half of it for itself.
		perWorker    = 2 * reserved
		fewest, most = 500, 30_000
	)
	// Half the cores stay free for games.
	workers := max(1, min(int64(cores/2), limit/perWorker, 4))
	connections := int(min(max((limit-workers*reserved)/perConnection, fewest), most))
	return Capacity{Connections: connections, Polls: connections * 2 / 3, Tables: connections / 6, Workers: int(workers)}
}
