// Package proptest sets up the property tests of every package alike.
package proptest

import (
	"flag"
	"testing"

	_ "pgregory.net/rapid" // defines the flags
)

// Main seeds the property tests and runs all tests. Flags on the command line still win.
func Main(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}
