package booth

import (
	"slices"
	"strconv"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/templates/cards"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// Board is one moment of a table's game.
type Board struct {
	layout.Page
	*table.Game
}

// Boards is a game at each of its moments.
func Boards(page layout.Page, moments []*table.Game) []Board {
	boards := make([]Board, len(moments))
	for i, moment := range moments {
		boards[i] = Board{Page: page, Game: moment}
	}
	return boards
}

// Moment changes with each card and at the end, which is when the board's animations start again.
func (b Board) Moment() string {
	return b.Commitment[:12] + " " + strconv.Itoa(b.Round()) + " " + strconv.FormatBool(b.Over)
}

// Hand is the game without its seats.
func (b Board) Hand() *cards.Hand {
	return &cards.Hand{
		Page: b.Page, Cards: b.Cards, Remaining: b.Remaining, Pool: b.Pool, Over: b.Over, Winners: b.Winners,
		Commitment: b.Commitment, Seed: b.Seed, ReplayURL: b.ReplayURL(),
	}
}

// Busted reports whether the second archdemon ended the game.
func (b Board) Busted() bool { return b.Remaining.ArchdemonsDrawn() > 1 }

// SeatName is what a seat is called.
func (b Board) SeatName(seat int) string {
	if name := b.Seats[seat].Name; name != "" {
		return name
	}
	return cards.CastName(b.Language, b.Seats[seat].Face)
}

// Mood is a seat's face: "in", "safe", "won" or "caught".
func (b Board) Mood(seat int) string {
	return cards.Mood(slices.Contains(b.Winners, seat), b.Seats[seat].LeftAfter > 0, b.Over)
}

// Tag is the word under a seat's face: its mood, or for one still in, "rival", "ready", "away" or "thinking".
func (b Board) Tag(seat int) (name, text string) {
	switch s := b.Seats[seat]; {
	case b.Mood(seat) != "in":
		return b.Mood(seat), cards.MoodName(b.Language, b.Mood(seat))
	case s.Name == "":
		name = "rival"
	case s.Chosen:
		name = "ready"
	case s.Away:
		name = "away"
	default:
		name = "thinking"
	}
	return name, b.T("table.tag." + name)
}

// revealed is the round whose choices were shown last, or 0.
func (b Board) revealed() int {
	if b.Over && !b.Busted() {
		return b.Round()
	}
	return b.Round() - 1
}

// Reveal is what a seat turned out to have chosen last: "stay", "leave", or "" for no choice.
func (b Board) Reveal(seat int) string {
	switch left := b.Seats[seat].LeftAfter; {
	case b.revealed() == 0, left > 0 && left < b.revealed():
		return ""
	case left > 0:
		return "leave"
	default:
		return "stay"
	}
}

// RevealNews says who left in the last round.
func (b Board) RevealNews() string {
	var leavers []int
	for seat := range b.Seats {
		if b.Reveal(seat) == "leave" {
			leavers = append(leavers, seat)
		}
	}
	const mostNamed = 3
	switch {
	case b.revealed() == 0:
		return b.T("news.goal")
	case len(leavers) == 0:
		return b.T("table.news.nobody")
	case len(leavers) == 1:
		return b.T("table.news.one", "name", b.SeatName(leavers[0]))
	case len(leavers) > mostNamed:
		return b.T("table.news.many", "count", len(leavers))
	default:
		others, last := b.allButLast(leavers)
		return b.T("table.news.some", "names", others, "last", last)
	}
}

func (b Board) allButLast(seats []int) (others, last string) {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = b.SeatName(seat)
	}
	return cards.AllButLast(b.Language, names)
}

// Headline says who won.
func (b Board) Headline() string {
	const mostNamed = 2
	switch count := len(b.Winners); {
	case count == 0:
		return b.T("result.nobody")
	case count == 1:
		return b.T("result.other", "name", b.SeatName(b.Winners[0]))
	case count > mostNamed:
		return b.T("table.result.many", "count", count)
	default:
		others, last := b.allButLast(b.Winners)
		return b.T("result.shared", "names", others, "last", last)
	}
}

// Reason says why.
func (b Board) Reason() string {
	if len(b.Winners) == 0 {
		return b.T("why.nobody", "card", b.Round())
	}
	first := b.Seats[b.Winners[0]]
	if len(b.Winners) > 1 {
		return b.T("why.shared", "coins", first.Coins)
	}
	return b.T("why.most", "card", first.LeftAfter, "coins", first.Coins)
}

// ReplayURL opens this finished game on any server.
func (b Board) ReplayURL() string { return ReplayURL(b.Page, b.Replay) }

// ReplayURL opens a replay code.
func ReplayURL(p layout.Page, code string) string { return p.URL("/table/replay/" + code) }
