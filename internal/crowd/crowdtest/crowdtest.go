// Package crowdtest runs a crowd within a test.
package crowdtest

import (
	"testing"
	"time"

	"github.com/archdemon/archdemon/internal/crowd"
)

// Start plays until the test ends.
func Start(t *testing.T, config crowd.Config) *crowd.Crowd {
	players := crowd.Start(t.Context(), config)
	t.Cleanup(func() { players.Finish(0) })
	return players
}

// Await returns the first report that meets a condition.
func Await(t *testing.T, players *crowd.Crowd, met func(crowd.Report) bool) crowd.Report {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if report := players.Report(); met(report) {
			return report
		}
	}
	t.Fatalf("play got no further than %+v", players.Report())
	return crowd.Report{}
}
