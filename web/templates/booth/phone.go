package booth

import (
	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/table"
)

// Phone is a table as one visitor sees it.
type Phone struct {
	Table
	You       table.Standing
	Pending   bool            // the visitor's intent has yet to take effect
	Notice    string          // the name of what the visitor must be told, or ""
	BoardHTML templ.Component // set if ShowsGame
}

// Message is the notice in words.
func (p *Phone) Message() string {
	if p.Notice == "" {
		return ""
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
	return p.You.Seat >= 0 || p.You.Place > 0 && p.Playing()
}

// Seated reports whether the visitor is in a game in progress.
func (p *Phone) Seated() bool { return p.You.Seat >= 0 && p.Playing() }

// Chooses reports whether the visitor is still in.
func (p *Phone) Chooses() bool { return p.Seated() && p.Game.Seats[p.You.Seat].LeftAfter == 0 }

// InLine reports whether the visitor will play without another tap.
func (p *Phone) InLine() bool { return p.You.Place > 0 || p.You.Next }

// Mood is the visitor's face.
func (p *Phone) Mood() string {
	if p.You.Seat < 0 {
		return "in"
	}
	return p.Board().Mood(p.You.Seat)
}

// Outcome says how the game went for a visitor who is no longer in it.
func (p *Phone) Outcome() string {
	return p.T("table.you."+p.Mood(), "coins", p.You.Coins)
}

// Closed says why nobody can join, or is "".
func (p *Phone) Closed() string {
	switch {
	case p.Locked:
		return p.T("table.notice.locked")
	case len(p.Queue) == table.MaxQueue:
		return p.T("table.notice.queue_full")
	default:
		return ""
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
