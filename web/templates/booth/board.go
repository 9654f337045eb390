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
	return b.Commitment[:12] + " " + strconv.Itoa(b.Game.Hand()) + " " + strconv.Itoa(b.Round()) + " " + strconv.FormatBool(b.Over)
}

// Hand is the game without its seats.
func (b Board) Hand() *cards.Hand {
	return &cards.Hand{
		Page: b.Page, Cards: b.Cards, Remaining: b.Remaining, Pool: b.Pool, Over: b.Over, Winners: b.Winners,
		Commitment: b.Commitment, Match: b.Match, Seed: b.Seed, ReplayURL: b.ReplayURL(),
	}
}

// Champions are the seats that won the whole game, once it has ended.
func (b Board) Champions() []int {
	if b.Match != nil {
		return b.Match.Winners
	}
	return b.Winners
}

// leaders are the champions, or those in front between a match's hands.
func (b Board) leaders() (seats []int) {
	if b.Ended() {
		return b.Champions()
	}
	for seat, total := range b.Match.Totals {
		if total > 0 && b.Match.Place(seat) == 1 {
			seats = append(seats, seat)
		}
	}
	return seats
}

// ShowsStandings reports whether a match's hand has ended.
func (b Board) ShowsStandings() bool { return b.Over && b.Match != nil }

func (b Board) contestants() []cards.Contestant {
	contestants := make([]cards.Contestant, len(b.Seats))
	for i, seat := range b.Seats {
		contestants[i] = cards.Contestant{Who: seat.Face, Name: b.SeatName(i)}
	}
	return contestants
}

// Award says who gets a ticket, or is "".
func (b Board) Award() string {
	var seats []int
	for i, seat := range b.Seats {
		if seat.Ticketed {
			seats = append(seats, i)
		}
	}
	switch {
	case len(seats) == 0:
		return ""
	case len(seats) > 1:
		return b.T("table.award.many", "count", len(seats))
	case b.Seats[seats[0]].Cut > 0:
		return b.T("table.award.cut", "name", b.SeatName(seats[0]))
	default:
		return b.T("table.award.one", "name", b.SeatName(seats[0]))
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
	return cards.Mood(slices.Contains(b.Champions(), seat), b.Seats[seat].LeftAfter > 0, b.Over)
}

// Tag is the word under a seat's face: its mood, or for one still in, "rival", "ready", "away" or "thinking".
func (b Board) Tag(seat int) (name, text string) {
	switch s := b.Seats[seat]; {
	case b.Mood(seat) != "in":
		return b.Mood(seat), cards.MoodName(b.Language, b.Mood(seat))
	case s.Temperament != 0:
		return "rival", cards.TemperamentName(b.Language, s.Temperament)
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
	case b.revealed() == 0 && b.Match != nil:
		return b.T("table.news.match")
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
	leaders := b.leaders()
	switch count := len(leaders); {
	case !b.Ended() && count == 1:
		return b.T("table.lead.one", "name", b.SeatName(leaders[0]))
	case !b.Ended():
		return b.T("table.lead.level")
	case count == 0:
		return b.T("result.nobody")
	case count == 1:
		return b.T("result.other", "name", b.SeatName(leaders[0]))
	case count > mostNamed:
		return b.T("table.result.many", "count", count)
	default:
		others, last := b.allButLast(leaders)
		return b.T("result.shared", "names", others, "last", last)
	}
}

// Reason says why.
func (b Board) Reason() string {
	switch m := b.Match; {
	case m != nil && !m.Over:
		return b.T("table.why.hand", "hand", m.Hand, "hands", m.Hands)
	case m != nil && len(m.Winners) > 0:
		return b.T("table.why.match", "coins", m.Totals[m.Winners[0]], "hands", m.Hands)
	case m != nil:
		return b.T("table.why.match_nobody")
	case len(b.Winners) == 0:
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
