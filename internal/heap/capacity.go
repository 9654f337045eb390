package heap

import "runtime/debug"

// Capacity is how much the server takes on at once.
type Capacity struct {
	Connections, Polls, Tables int
}

// Fit sizes the server to Go's memory limit, so that it refuses before it is killed.
func Fit() Capacity { return capacityFor(debug.SetMemoryLimit(-1)) }

func capacityFor(limit int64) Capacity {
	const (
		// reserved is for the code, the data and the costly requests.
		reserved = 80 << 20
		// perConnection covers its goroutines and buffers, and its share of a table.
		perConnection = 48 << 10
		fewest, most  = 500, 30_000
	)
	connections := int(min(max((limit-reserved)/perConnection, fewest), most))
	return Capacity{Connections: connections, Polls: connections * 2 / 3, Tables: connections / 6}
}
