// Package heap paces the garbage collector for a server that keeps next to nothing.
package heap

import (
	"runtime"
	"runtime/debug"
)

const floor = 8 << 20

// Pad makes the heap count as larger until release is called.
//
// The collector runs whenever the heap doubles, which for ours is every few
// hundred requests. Padding spaces the runs out. It is never written, so it takes
// no RAM itself, and unlike a higher GOGC it does not multiply a heap that has grown.
func Pad() (release func()) {
	padding := make([]byte, floor)
	return func() { runtime.KeepAlive(padding) }
}

// Trim gives the system back what start-up used, which an idle server would otherwise hold for minutes.
func Trim() {
	runtime.GC() // what a sync.Pool holds lasts one collection
	debug.FreeOSMemory()
}
