package view

import (
	"strings"
	"time"

	"github.com/archdemon/archdemon/game/table"
)

// Table is a booth table on a page.
type Table struct {
	Page
	*table.View
	Now time.Time
}

// PhaseName is "idle", "starting", "playing" or "result".
func (t *Table) PhaseName() string {
	return [...]string{table.Idle: "idle", table.Starting: "starting", table.Playing: "playing", table.Showing: "result"}[t.Phase]
}

// Timed reports whether a countdown is running.
func (t *Table) Timed() bool { return !t.Deadline.IsZero() }

// TimeLeft is never more than a full timer, even if the replica that set it has a fast clock.
func (t *Table) TimeLeft() time.Duration {
	return min(max(t.Deadline.Sub(t.Now), 0), t.TimeLimit)
}

// TableNickname makes a name of two words. Numbers that follow each other give unlike names.
func (p Page) TableNickname(number uint64) string {
	pick := func(key string) string {
		words := strings.Fields(p.T(key))
		return words[number%uint64(len(words))]
	}
	// The lists' lengths have no common factor, so every pair comes up.
	return p.T("table.nickname", pick("table.nickname.traits"), pick("table.nickname.animals"))
}
