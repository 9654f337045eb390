package view

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/table"
)

// TableBoard is one moment of a table's game.
type TableBoard struct {
	Page
	*table.Game
}

// TableBoards is a game at each of its moments.
func TableBoards(page Page, moments []*table.Game) []TableBoard {
	boards := make([]TableBoard, len(moments))
	for i, moment := range moments {
		boards[i] = TableBoard{Page: page, Game: moment}
	}
	return boards
}

// Moment changes with each card and at the end, which is when the board's animations start again.
func (b TableBoard) Moment() string {
	return b.Commitment[:12] + " " + strconv.Itoa(b.Round()) + " " + strconv.FormatBool(b.Over)
}

// Stage is the newest card, between the pool and the risk.
func (b TableBoard) Stage() StagePart {
	return StagePart{Language: b.Language, Card: b.Cards[b.Round()-1], Pool: b.Pool, Risk: percent(b.Remaining.EndChance())}
}

// Busted reports whether the second archdemon ended the game.
func (b TableBoard) Busted() bool { return b.Remaining.ArchdemonsDrawn() > 1 }

// SeatName is what a seat is called.
func (b TableBoard) SeatName(seat int) string {
	if name := b.Seats[seat].Name; name != "" {
		return name
	}
	return b.T("cast." + b.Seats[seat].Face)
}

// Mood is a seat's face: "in", "safe", "won" or "caught".
func (b TableBoard) Mood(seat int) string {
	switch {
	case slices.Contains(b.Winners, seat):
		return "won"
	case b.Seats[seat].LeftAfter > 0:
		return "safe"
	case b.Over:
		return "caught"
	default:
		return "in"
	}
}

// Tag is the word under a seat's face: its mood, or for one still in, "rival", "ready", "away" or "thinking".
func (b TableBoard) Tag(seat int) (name, text string) {
	switch s := b.Seats[seat]; {
	case b.Mood(seat) != "in":
		return b.Mood(seat), b.T("mood." + b.Mood(seat))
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
func (b TableBoard) revealed() int {
	if b.Over && !b.Busted() {
		return b.Round()
	}
	return b.Round() - 1
}

// Reveal is what a seat turned out to have chosen last: "stay", "leave", or "" for no choice.
func (b TableBoard) Reveal(seat int) string {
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
func (b TableBoard) RevealNews() string {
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
		return b.naming("table.news.some", leavers)
	}
}

// naming fills a message about two or more seats.
func (b TableBoard) naming(key string, seats []int) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = b.SeatName(seat)
	}
	last := len(names) - 1
	return b.T(key, "names", strings.Join(names[:last], b.T("list.comma")), "last", names[last])
}

// CardNews says what the newest card did.
func (b TableBoard) CardNews() string {
	return b.cardNews(b.Cards[b.Round()-1], b.Remaining)
}

// Headline says who won.
func (b TableBoard) Headline() string {
	const mostNamed = 2
	switch count := len(b.Winners); {
	case count == 0:
		return b.T("result.nobody")
	case count == 1:
		return b.T("result.other", "name", b.SeatName(b.Winners[0]))
	case count > mostNamed:
		return b.T("table.result.many", "count", count)
	default:
		return b.naming("result.shared", b.Winners)
	}
}

// Reason says why.
func (b TableBoard) Reason() string {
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
func (b TableBoard) ReplayURL() string { return b.URL("/table/replay/" + b.Replay) }

// CheckURL opens the deck check for this finished game.
func (b TableBoard) CheckURL() string {
	return b.URL("/game/check?seed=" + b.Seed + "&commitment=" + b.Commitment)
}

func percent(chance float64) int {
	return int(math.Round(100 * chance))
}
func (g Page) cardNews(card game.Card, remaining game.Remaining) string {
	switch {
	case card == game.ThreeStar:
		return g.T("news.three")
	case card == game.FourStar:
		return g.T("news.four")
	case remaining.ArchdemonsDrawn() == 1:
		return g.T("news.first_archdemon")
	default:
		return g.T("news.second_archdemon")
	}
}
