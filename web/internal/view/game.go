package view

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/archdemon/archdemon/game"
)

// Game is a solo game on a page.
type Game struct {
	Page
	game.View
	*Analysis // nil in a round without the coach, which then pays nothing for it
	Now       time.Time
	Fragment  bool // a script asked for just the table
	Moved     bool // this request changed the game
	Spectator bool // a replay, where seat 0 is someone else
}

// Analysis is what the solver adds to a game.
type Analysis struct {
	Advice game.Advice // while Coached
	Review *Review     // once the game is over
}

// Who is the id of a seat's portrait.
func (g *Game) Who(seat int) string {
	return cmp.Or(g.Seats[seat].Rival, "you")
}

func (g *Game) isYou(seat int) bool {
	return seat == 0 && !g.Spectator
}

// SeatName is what a seat is called.
func (g *Game) SeatName(seat int) string {
	if seat == 0 && g.Spectator {
		return g.T("seat.traveller")
	}
	return g.T("cast." + g.Who(seat))
}

// Mood is a seat's face: "in", "safe", "won" or "caught".
func (g *Game) Mood(seat int) string {
	switch {
	case slices.Contains(g.Winners, seat):
		return "won"
	case g.Seats[seat].LeftAfter > 0:
		return "safe"
	case g.Over:
		return "caught"
	default:
		return "in"
	}
}

// SeatPart is all that is shown of a seat.
func (g *Game) SeatPart(seat int) SeatPart {
	coins := "?"
	if !g.Seats[seat].Hidden {
		coins = strconv.Itoa(g.Seats[seat].Coins)
	}
	return SeatPart{
		Language: g.Language,
		Who:      g.Who(seat),
		Name:     g.SeatName(seat),
		Mood:     g.Mood(seat),
		Coins:    coins,
		Fresh:    seat > 0 && seat == g.Leaver(),
	}
}

// Leaver is the rival who left just before the newest card, or 0 if none did.
func (g *Game) Leaver() int {
	for i, seat := range g.Seats {
		if seat.LeftAfter > 0 && seat.LeftAfter == g.Round()-1 {
			return i
		}
	}
	return 0
}

// Newest is the last card drawn.
func (g *Game) Newest() game.Card {
	return g.Cards[len(g.Cards)-1]
}

// Risk is the chance that the next card ends the game, in whole percent.
func (g *Game) Risk() int {
	return percent(g.Remaining.EndChance())
}

func percent(chance float64) int {
	return int(math.Round(100 * chance))
}

// ID is the start of the commitment, which forms send to name this game.
func (g *Game) ID() string {
	return g.Commitment[:12]
}

// Timed reports whether a countdown is running.
func (g *Game) Timed() bool {
	return !g.Deadline.IsZero()
}

// TimeLeft is the time until the deadline, and never more than a full timer,
// even if the replica that set it has a fast clock.
func (g *Game) TimeLeft() time.Duration {
	// A deadline is in whole milliseconds, so the time is too.
	return min(max(g.Deadline.Sub(g.Now.Truncate(time.Millisecond)), 0), time.Duration(g.Options.Timer)*time.Second)
}

// CountdownPart is the running timer.
func (g *Game) CountdownPart() CountdownPart {
	return CountdownPart{Language: g.Language, Timer: g.Options.Timer, Left: g.TimeLeft(), Scripted: g.Fragment}
}

// ButtonsPart is what the two buttons say.
func (g *Game) ButtonsPart() ButtonsPart {
	return ButtonsPart{Language: g.Language, Coins: g.Seats[0].Coins, Pool: g.Pool, Coached: g.Coached(), Focused: !g.Fragment}
}

// TimeoutURL stays for the player once this round is overdue.
func (g *Game) TimeoutURL() string {
	return g.URL("/game/timeout?round=" + strconv.Itoa(g.Round()) + "&game=" + g.ID())
}

// ReplayURL opens this finished game on any server.
func (g *Game) ReplayURL() string {
	return g.URL("/game/replay/" + g.Replay)
}

// CheckURL opens the deck check for this finished game.
func (g *Game) CheckURL() string {
	return g.URL("/game/check?seed=" + g.Seed + "&commitment=" + g.Commitment)
}
