package solo

import (
	"slices"
	"strconv"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/templates/cards"
)

// leaveNews says that a seat left, and with how much if that may be seen.
func (g *Game) leaveNews(seat int) string {
	coins := strconv.Itoa(g.Seats[seat].Coins)
	switch {
	case g.isYou(seat):
		return g.T("news.you_leave", "coins", coins)
	case g.Seats[seat].Hidden:
		return g.T("news.leaves_hidden", "name", g.SeatName(seat))
	default:
		return g.T("news.leaves", "name", g.SeatName(seat), "coins", coins)
	}
}

// departures tells of the rivals who left just before the newest card. The first of them speaks, and is 0 if none left.
func (g *Game) departures() (news string, speaker int) {
	var leavers []int
	for seat := range g.Seats {
		if g.justLeft(seat) {
			leavers = append(leavers, seat)
		}
	}
	switch len(leavers) {
	case 0:
		return "", 0
	case 1:
		return g.leaveNews(leavers[0]), leavers[0]
	default:
		others, last := g.names(leavers)
		return g.T("news.several_leave", "names", others, "last", last), leavers[0]
	}
}

func (g *Game) names(seats []int) (others, last string) {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = g.SeatName(seat)
		if i > 0 && g.isYou(seat) {
			names[i] = g.T("seat.you_within")
		}
	}
	return cards.AllButLast(g.Language, names)
}

// survived reports whether the newest card could have ended the hand, and did not.
func (g *Game) survived() bool {
	return g.Remaining.ArchdemonsDrawn() == 1 && g.Cards[g.Round()-1] != game.Archdemon
}

// quote is what a rival says in her present mood, or in a match as she leaves.
func (g *Game) quote(seat int) string {
	if g.Match != nil {
		return g.voice().Safe(g.Who(seat))
	}
	return cards.Quote(g.Language, g.Who(seat), g.mood(seat))
}

// leaveHint compares leaving now with the best that a rival has banked.
func (g *Game) leaveHint() string {
	if g.Match != nil {
		return g.matchLeaveHint()
	}
	total, leader := g.Seats[0].Coins+g.Pool, 0
	for i, seat := range g.Seats {
		if seat.LeftAfter > 0 && !seat.Hidden && (leader == 0 || seat.Coins > g.Seats[leader].Coins) {
			leader = i
		}
	}
	if leader == 0 {
		return g.T("hint.bank", "coins", total)
	}
	return g.compare(total, leader, g.Seats[leader].Coins)
}

func (g *Game) compare(total, leader, best int) string {
	standing := "level"
	if total > best {
		standing = "ahead"
	} else if total < best {
		standing = "behind"
	}
	return g.T("hint."+standing, "coins", total, "name", g.SeatName(leader), "best", best)
}

// youWon reports whether the visitor won, alone or not.
func (g *Game) youWon() bool {
	return slices.ContainsFunc(g.victors(), g.isYou)
}

// headline says who won.
func (g *Game) headline() string {
	winners := g.victors()
	switch {
	case len(winners) == 0:
		return g.T("result.nobody")
	case len(winners) > 1:
		others, last := g.names(winners)
		return g.T("result.shared", "names", others, "last", last)
	case g.youWon() && g.Match != nil:
		return g.T("match.you_win")
	case g.youWon():
		return g.T("result.you")
	case g.Match != nil:
		return g.T("match.wins", "name", g.SeatName(winners[0]))
	default:
		return g.T("result.other", "name", g.SeatName(g.Winners[0]))
	}
}

// reason says why they won, and what became of the player.
func (g *Game) reason() string {
	lastCard := g.Round()
	if len(g.Winners) == 0 {
		return g.T("why.nobody", "card", lastCard)
	}
	winner, you := g.Seats[g.Winners[0]], g.Seats[0]
	coins, round := strconv.Itoa(winner.Coins), strconv.Itoa(winner.LeftAfter)
	why := g.T("why.most", "card", round, "coins", coins)
	if len(g.Winners) > 1 {
		why = g.T("why.shared", "coins", coins)
	} else if g.leavers() == 1 {
		why = g.T("why.only", "card", round, "coins", coins)
	}
	switch {
	case g.Spectator || g.youWon():
		return why
	case you.LeftAfter == 0:
		return g.T("why.you_caught", "why", why, "card", lastCard, "coins", you.Coins)
	default:
		return g.T("why.you_short", "why", why, "coins", you.Coins, "short", winner.Coins-you.Coins)
	}
}

func (g *Game) leavers() (count int) {
	for _, seat := range g.Seats {
		if seat.LeftAfter > 0 {
			count++
		}
	}
	return count
}

// speaker is the rival with the last word: one who won, or else one who was
// caught, or else the first.
func (g *Game) speaker() int {
	for _, mood := range []string{"won", "caught"} {
		for seat := 1; seat < len(g.Seats); seat++ {
			if g.mood(seat) == mood {
				return seat
			}
		}
	}
	return 1
}

// tallyNews says how many games the player has won.
func (g *Game) tallyNews() string {
	if !g.Origin.IsTallied() {
		return g.T("result.not_tallied")
	}
	return g.T("result.tally", "won", g.Tally.Won, "played", g.Tally.Played)
}
