// Package booth shows a table on its big screen and on phones.
//
// Like all of web/templates, it is not part of the Go API.
package booth

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// Table is a booth table on a page.
type Table struct {
	layout.Page
	*table.View
	Now               time.Time
	Watching, StillIn int // of the crowd, on the big screen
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

// Nickname makes a name of two words. Numbers that follow each other give unlike names.
func Nickname(l *i18n.Language, number uint64) string {
	pick := func(list string) string {
		words := strings.Fields(list)
		return words[number%uint64(len(words))]
	}
	// The lists' lengths have no common factor, so every pair comes up.
	return l.T("table.nickname", "trait", pick(l.T("table.nickname.traits")), "animal", pick(l.T("table.nickname.animals")))
}

// SecondsLeft rounds up.
func (t *Table) SecondsLeft() int { return int((t.TimeLeft() + time.Second - 1) / time.Second) }

// Link is the address of one of the table's routes, or of its big screen for "".
func (t *Table) Link(rest string) string { return t.URL("/table/" + t.Code + rest) }

// Board is the table's game, which must exist.
func (t *Table) Board() Board { return Board{Page: t.Page, Game: t.Game} }

// Playing reports whether a game is in progress.
func (t *Table) Playing() bool { return t.Phase == table.Playing }

// Starting reports whether the table is counting down to a game, with no result up.
func (t *Table) Starting() bool { return t.Phase == table.Starting }

// ShowsGame reports whether a game or its result is up.
func (t *Table) ShowsGame() bool { return t.Playing() || t.Phase == table.Showing }

// Status says what the countdown is for, or why there is none.
func (t *Table) Status() string {
	switch {
	case t.Paused:
		return t.T("table.status.paused")
	case t.Playing() && t.Game.Over:
		return t.T("table.status.next_hand")
	case t.Playing() && t.Awaited > 0:
		return t.T("table.status.choose")
	case t.Playing():
		return t.T("table.status.next_card")
	case t.Options.Friends:
		return t.T("table.status.deal")
	case len(t.Next) > 0:
		return t.T("table.status.next_game")
	default:
		return t.T("table.status.open")
	}
}

// WaitText is a likely wait in a few words.
func (t *Table) WaitText(wait time.Duration) string {
	if wait < 45*time.Second {
		return t.T("table.wait.short")
	}
	return t.T("table.wait.minutes", "minutes", int(wait.Round(time.Minute).Minutes()))
}

// Offer says what can be won, or who may play for it, or is "".
func (t *Table) Offer() string {
	switch o := t.Options; {
	case o.TicketEntry:
		return t.T("table.offer.final")
	case o.Prizes == table.NoPrizes || t.Prizes.Left == 0:
		return ""
	case t.Prizes.SoldOut:
		return t.T("table.offer.gone")
	case o.PrizeAt > 0:
		return t.T("table.offer.at", "coins", o.PrizeAt)
	default:
		return t.T("table.offer")
	}
}

// keysOf gives the keys that stay and leave for a pair numbered from 1. The pairs lie
// apart, so that several people can share one keyboard.
func keysOf(pair int) (stay, leave string) {
	const keys = "QWOPZXNMASKLRTVB"
	return keys[2*pair-2 : 2*pair-1], keys[2*pair-1 : 2*pair]
}

// widthOf is roughly how many Latin letters a text is wide.
func widthOf(text string) (width int) {
	for _, r := range text {
		if width++; utf8.RuneLen(r) > 2 {
			width++
		}
	}
	return width
}
