package booth

import (
	"cmp"
	"errors"
	"hash/crc32"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/qr"
)

// Phone is a table as one visitor sees it.
type Phone struct {
	Table
	You       table.Standing
	Pending   bool            // the visitor's intent has yet to take effect
	Notice    string          // the name of what the visitor must be told, or ""
	Wins      []table.Win     // newest first
	Tickets   []Ticket        // newest first
	Shadow    *Shadow         // nil with a seat, or with no game on show
	BoardHTML templ.Component // set if ShowsGame
}

// Ticket is one that a phone holds.
type Ticket struct {
	table.Ticket
	Claimed bool
	Replay  string  // its code, or "" if there was no room to keep it
	QR      qr.Code // zero when it is not shown
}

// Message is the notice in words.
func (p *Phone) Message() string {
	if p.Notice == "" {
		return ""
	}
	if p.Notice == "removed" {
		return p.removal()
	}
	if p.Notice == "screen_away" && p.Options.Friends {
		return p.T("table.friends.asleep", "name", cmp.Or(p.HostName, p.T("table.friends.host")))
	}
	return p.T("table.notice." + p.Notice)
}

// ChoiceName is "stay" or "leave", once the visitor has chosen.
func (p *Phone) ChoiceName() string {
	switch {
	case !p.You.Chosen:
		return ""
	case p.You.Choice == game.Leave:
		return "leave"
	default:
		return "stay"
	}
}

// ShowsGame reports whether the visitor has a seat in the game, or has reason to watch it.
func (p *Phone) ShowsGame() bool {
	return p.You.Seat >= 0 || p.Shadow != nil
}

// Seated reports whether the visitor is in a game in progress.
func (p *Phone) Seated() bool { return p.You.Seat >= 0 && p.Playing() }

// Chooses reports whether the visitor is still in.
func (p *Phone) Chooses() bool {
	return p.Seated() && !p.Game.Over && p.Game.Seats[p.You.Seat].LeftAfter == 0
}

// InLine reports whether the visitor will play without another tap.
func (p *Phone) InLine() bool { return p.You.Place > 0 }

// Wait says when a visitor in the queue will play. It promises a seat only if nobody can take it.
func (p *Phone) Wait() string {
	switch {
	case p.You.Absent:
		return p.T("table.place.back")
	case p.You.Sure:
		return p.T("table.place.next")
	case p.You.Next:
		return p.T("table.place.standby")
	default:
		return p.T("table.place.number", "place", 1+p.You.Ahead-p.inLobby())
	}
}

// MayBePassed reports whether someone absent can come back in front of the visitor.
func (p *Phone) MayBePassed() bool {
	return p.You.Seat < 0 && !p.You.Sure && !p.You.Absent && p.You.Ahead < p.You.Place-1
}

// Alert is the notice, unless the join form gives it.
func (p *Phone) Alert() string {
	if p.NameRefusal() != "" || !p.Seated() && !p.InLine() && p.Message() == p.Closed() {
		return ""
	}
	return p.Message()
}

// AsksForName reports whether the join form has a field.
func (p *Phone) AsksForName() bool {
	return p.Options.TypedNames && p.You.Seat < 0 && p.You.Given == ""
}

// NameRefusal is why the name that was typed cannot be had, or "".
func (p *Phone) NameRefusal() string {
	if p.Notice != "name_taken" {
		return ""
	}
	return p.Message()
}

// ShowsWins reports whether the visitor has a win that neither the board nor a ticket shows already.
func (p *Phone) ShowsWins() bool {
	return slices.ContainsFunc(p.Wins, func(win table.Win) bool {
		hasTicket := slices.ContainsFunc(p.Tickets, func(t Ticket) bool { return t.Game == win.Game })
		return !hasTicket && (p.You.Seat < 0 || win.Replay != p.Game.Replay)
	})
}

func (p *Phone) removal() string { return p.T("table.removed", "name", p.You.Given) }

// Mood is the visitor's face.
func (p *Phone) Mood() string {
	if p.You.Seat < 0 {
		return "in"
	}
	return p.Board().Mood(p.You.Seat)
}

// Outcome says how the game went for a visitor who is no longer in it.
func (p *Phone) Outcome() string {
	if p.Game.Match != nil && p.Game.Ended() && p.Mood() != "won" {
		return p.T("table.match_place", "place", p.Game.Match.Place(p.You.Seat), "seats", len(p.Game.Seats), "coins", p.Purse())
	}
	return p.T("table.you."+p.Mood(), "coins", p.Purse())
}

// Purse is the visitor's coins in this hand, and at the end of a match the total.
func (p *Phone) Purse() int {
	if p.Game.Match != nil && p.Game.Ended() {
		return p.Game.Banked(p.You.Seat)
	}
	return p.You.Coins
}

// Closed says why nobody can join, or is "".
func (p *Phone) Closed() string {
	switch {
	case errors.Is(p.You.Lost, table.ErrRemoved):
		return p.removal()
	case p.Locked:
		return p.T("table.notice.locked")
	case p.Options.TicketEntry && len(p.Tickets) == 0:
		return p.T("table.notice.no_ticket")
	case p.Full:
		return p.T("table.notice.queue_full")
	default:
		return ""
	}
}

// Offer promises no prize to a phone that cannot win one.
func (p *Phone) Offer() string {
	switch o := p.Options; {
	case o.TicketEntry && len(p.Tickets) == 0:
		return "" // Closed says so
	case !o.TicketEntry && o.Prizes != table.NoPrizes && len(p.Tickets) >= max(1, o.TicketsEach):
		return p.T("table.offer.had")
	default:
		return p.Table.Offer()
	}
}

// Hint goes under the buttons.
func (p *Phone) Hint() string {
	switch {
	case p.You.Chosen:
		return p.T("table.chose." + p.ChoiceName())
	case p.Game.Seats[p.You.Seat].Away:
		return p.T("table.hint.away")
	case p.Game.FirstTakesAll:
		return p.T("table.hint.first")
	default:
		return p.T("table.hint.split")
	}
}

// RulingsMark changes whenever the host renames or removes someone.
func (p *Phone) RulingsMark() string {
	if len(p.Rulings) == 0 {
		return ""
	}
	latest := p.Rulings[len(p.Rulings)-1]
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(idOf(latest.ID)+latest.Name))), 36)
}
