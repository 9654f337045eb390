package solo

import (
	"slices"
	"strconv"
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/templates/cards"
)

// IsLastHand reports whether the hand on the table decides a match.
func (g *Game) IsLastHand() bool { return g.Match != nil && g.Match.Hand == g.Match.Hands }

// IsDaily is true for a practice too.
func (g *Game) IsDaily() bool { return !g.Date.IsZero() }

// Day is the date of a daily match.
func (g *Game) Day() string { return g.Date.Format(time.DateOnly) }

func (g *Game) hasBanner() bool { return g.Match != nil || g.Origin != game.Shuffled }

func (g *Game) originNote() string {
	switch g.Origin {
	case game.Daily:
		return g.T("origin.daily", "date", g.Day())
	case game.Practice:
		return g.T("origin.practice", "date", g.Day())
	case game.Seeded:
		return g.T("origin.seeded")
	default:
		return g.T("origin.challenge")
	}
}

func (g *Game) voice() cards.Voice {
	return cards.Voice{Language: g.Language, Commitment: g.Commitment, Hand: g.Match.Hand}
}

func (g *Game) rivals() [3]string { return [3]string{g.Who(1), g.Who(2), g.Who(3)} }

func (g *Game) contestants() []cards.Contestant {
	all := make([]cards.Contestant, len(g.Seats))
	for seat := range all {
		all[seat] = cards.Contestant{Who: g.Who(seat), Name: g.SeatName(seat), IsYou: g.isYou(seat)}
	}
	return all
}

func (g *Game) watchURL(hand int) string { return g.replayURL() + "/" + strconv.Itoa(hand) }

// earlierTotal is a seat's total before the hand on the table.
func (g *Game) earlierTotal(seat int) int {
	if g.Over {
		return g.Match.Totals[seat] - g.Match.Banked[g.Match.Hand-1][seat]
	}
	return g.Match.Totals[seat]
}

// shownTotal adds what a seat has left this hand with, if that may be seen.
func (g *Game) shownTotal(seat int) int {
	if g.Over || g.Seats[seat].LeftAfter == 0 {
		return g.earlierTotal(seat)
	}
	return g.earlierTotal(seat) + g.Seats[seat].Coins
}

// bestOther is the seat with the highest total, apart from one.
func (g *Game) bestOther(than int, total func(seat int) int) int {
	best := -1
	for seat := range g.Seats {
		if seat != than && (best < 0 || total(seat) > total(best)) {
			best = seat
		}
	}
	return best
}

func (g *Game) total(seat int) int { return g.Match.Totals[seat] }

func (g *Game) tempted() (seats []int) {
	for i, seat := range g.Seats {
		if seat.Tempted {
			seats = append(seats, i)
		}
	}
	return seats
}

func (g *Game) temptedKey() temptedKey {
	key := temptedKey{language: g.Language}
	for i := range key.rivals {
		if seat := &g.Seats[1+i]; seat.Tempted {
			key.rivals[i] = seat.Rival
		}
	}
	return key
}

func (k temptedKey) isAnyone() bool { return k.rivals != [3]string{} }

func (g *Game) temptedNews(seats []int) string {
	if len(seats) == 1 {
		return g.T("news.tempted", "name", g.SeatName(seats[0]))
	}
	others, last := g.names(seats)
	return g.T("news.several_tempted", "names", others, "last", last)
}

func (g *Game) matchLeaveHint() string {
	total := g.total(0) + g.Seats[0].Coins + g.Pool
	isUnknown := func(seat game.Seat) bool { return seat.Hidden && seat.LeftAfter > 0 }
	if !g.IsLastHand() || slices.ContainsFunc(g.Seats, isUnknown) {
		return g.T("match.hint", "total", total)
	}
	leader := g.bestOther(0, g.shownTotal)
	return g.T("match.last_hint", "standing", g.compare(total, leader, g.shownTotal(leader)))
}

// standing compares the player with the best rival, by the hands that have ended.
func (g *Game) standing() string {
	leader := g.bestOther(0, g.total)
	switch gap := g.total(0) - g.total(leader); {
	case g.total(0)+g.total(leader) == 0:
		return g.T("match.no_score")
	case gap > 0:
		return g.T("match.ahead", "name", g.SeatName(leader), "gap", gap)
	case gap < 0:
		return g.T("match.behind", "name", g.SeatName(leader), "gap", -gap)
	default:
		return g.T("match.level", "name", g.SeatName(leader))
	}
}

func (g *Game) handHeadline() string {
	switch you := g.Seats[0]; {
	case g.Spectator:
		return g.T("match.after", "hand", g.Match.Hand)
	case you.LeftAfter == 0:
		return g.T("match.caught")
	default:
		return g.T("match.you_bank", "coins", you.Coins)
	}
}

// handStory is what was notable in the player's hand, and where that leaves them.
func (g *Game) handStory() string {
	you, outwitted := g.Seats[0], slices.IndexFunc(g.Seats, func(seat game.Seat) bool { return seat.Outwitted })
	story := ""
	switch {
	case g.Spectator:
		return ""
	case you.LeftAfter == 0:
		story = g.T("match.lost_coins", "card", g.Round(), "coins", you.Coins)
	case g.Remaining.ArchdemonsDrawn() == 2 && you.LeftAfter == g.Round()-1:
		story = g.T("match.just_in_time")
	case outwitted > 0:
		story = g.T("match.outwitted", "name", g.SeatName(outwitted))
	default:
		return g.standing()
	}
	return g.T("match.story", "story", story, "standing", g.standing())
}

func (g *Game) matchReason() string {
	winners := g.Match.Winners
	if len(winners) == 0 {
		return g.T("match.why.nobody")
	}
	best, second := g.total(winners[0]), g.bestOther(winners[0], g.total)
	switch {
	case !g.youWon() && !g.Spectator:
		return g.T("match.why.short", "place", cards.PlaceName(g.Language, g.Match.Place(0)), "coins", g.total(0), "gap", best-g.total(0))
	case len(winners) > 1:
		return g.T("match.why.shared", "coins", best, "hands", g.Match.Hands)
	default:
		return g.T("match.why.clear", "coins", best, "hands", g.Match.Hands, "gap", best-g.total(second), "name", g.SeatName(second))
	}
}

// remark is the last word on a hand. Its seat is 0 if nobody has one.
func (g *Game) remark() (seat int, mood, line string) {
	if g.Match.Over {
		if seat = g.bestOther(0, g.total); slices.Contains(g.Match.Winners, seat) {
			return seat, "won", cards.Quote(g.Language, g.Who(seat), "won")
		} else if len(g.Match.Winners) == 0 {
			return 0, "", ""
		}
		return seat, "in", cards.Quote(g.Language, g.Who(seat), "lost")
	}
	for seat := 1; seat < len(g.Seats); seat++ {
		if g.Seats[seat].Outwitted && (seat+g.Match.Hand)%2 == 0 {
			return seat, "caught", g.voice().Robbed(g.Who(seat))
		}
	}
	for turn := range 3 {
		if seat = 1 + (turn+g.Match.Hand)%3; g.Seats[seat].LeftAfter == 0 {
			return seat, "caught", g.voice().Caught(g.Who(seat))
		}
	}
	return 0, "", ""
}
