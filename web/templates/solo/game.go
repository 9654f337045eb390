// Package solo shows a solo game, its review, the rules and the deck check.
//
// Like all of web/templates, it is not part of the Go API.
package solo

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/cards"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// Game is a solo game on a page.
type Game struct {
	layout.Page
	game.View
	Advice    game.Advice // while Coached
	Review    *Review     // on a page, once a single hand is over
	Now       time.Time
	Busy      bool // the pool had no room for the advice or the review
	Moved     bool // this request changed the game
	Missed    bool // a press came for a moment that had passed
	Resumed   bool // the player chose to continue it
	Spectator bool // a replay, where seat 0 is someone else

	// A page has these once the hand is over.
	SiteOrigin        string
	Hands, Challenger []game.View // at the end of each hand so far
	MatchReview       *MatchReview
	Daily             cards.Daily
}

// Hand is the game without its seats.
func (g *Game) Hand() *cards.Hand {
	return &cards.Hand{
		Page: g.Page, Cards: g.Cards, Remaining: g.Remaining, Pool: g.Pool, Over: g.Over, Winners: g.Winners,
		Match: g.Match, Commitment: g.Commitment, Seed: g.Seed, ReplayURL: g.replayURL(),
	}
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
	return cards.CastName(g.Language, g.Who(seat))
}

// mood is a seat's face: "in", "safe", "won" or "caught".
func (g *Game) mood(seat int) string {
	return cards.Mood(slices.Contains(g.victors(), seat), g.Seats[seat].LeftAfter > 0, g.Over)
}

// seatCoins is a seat's coins, if they may be seen.
func (g *Game) seatCoins(seat int) string {
	if g.Seats[seat].Hidden {
		return "?"
	}
	return strconv.Itoa(g.Seats[seat].Coins)
}

// justLeft reports whether a rival left just before the newest card.
func (g *Game) justLeft(seat int) bool {
	return seat > 0 && g.Round() > 1 && g.Seats[seat].LeftAfter == g.Round()-1
}

// victors are those who won the whole game.
func (g *Game) victors() []int {
	if g.Match != nil {
		return g.Match.Winners
	}
	return g.Winners
}

// UsualOptions are what the next game takes from this one. Nobody chose those of a daily match.
func UsualOptions(view *game.View) game.Options {
	if !view.Date.IsZero() {
		return game.DefaultOptions()
	}
	return view.Options
}

func (g *Game) withMute() layout.Page {
	page := g.Page
	page.Control = cards.MuteButton(page)
	return page
}

// IDOf is the start of a commitment, which forms send to name its game.
func IDOf(commitment string) string { return commitment[:12] }

// TurnOf names the moment on show, so that a note in an address does not outlive it.
func TurnOf(g *Game) string {
	if g.Match != nil {
		return g.id() + "-" + strconv.Itoa(g.Match.Hand) + "-" + strconv.Itoa(g.Round())
	}
	return g.id() + "-" + strconv.Itoa(g.Round())
}

func (g *Game) id() string { return IDOf(g.Commitment) }

// inProgress is the game that a form on this page may replace unasked. A finished one names none,
// since a practice or a challenge that began in another tab has the same id.
func (g *Game) inProgress() string {
	if g.Seed != "" {
		return ""
	}
	return g.id()
}

// waits reports whether the player has been away. Without scripts, nothing can tell how
// long they have seen the card for, so the timer waits for their next choice.
func (g *Game) waits() bool { return g.Timed() && (g.Late || g.Resumed) && !g.Fragment }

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

// secondsLeft rounds up, so that waiting this long always passes the deadline.
func (g *Game) secondsLeft() int { return int((g.TimeLeft() + time.Second - 1) / time.Second) }

// shareLeft is the part of the timer that is left, in percent.
func (g *Game) shareLeft() int {
	return words.WholePercent(g.TimeLeft().Seconds() / float64(g.Options.Timer))
}

// timeoutURL stays for the player once this round is overdue.
func (g *Game) timeoutURL() string {
	url := g.URL("/game/timeout?round=" + strconv.Itoa(g.Round()) + "&game=" + g.id())
	if g.Match != nil {
		url += "&hand=" + strconv.Itoa(g.Match.Hand)
	}
	return url
}

// replayURL opens this finished game on any server.
func (g *Game) replayURL() string {
	return g.URL("/game/replay/" + g.Replay)
}
