package solo

import (
	"cmp"
	"slices"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
)

// Review tells luck from choices in a finished game. Its words suit a replay too,
// so they never say "you". It counts in whole points, so that what it shows adds up.
type Review struct {
	*i18n.Language
	Cards   []game.Card
	Undrawn []game.Card
	Moves   []ReviewedMove

	chances []float64
	result  float64 // 1 for a win, or 0
}

// ReviewedMove is one of the player's moves.
type ReviewedMove struct {
	Round       int
	Kind        string // "stay", "leave" or "timeout"
	Stay, Leave Chance
	made, other float64
}

// NewReview words the review of a finished game.
func NewReview(g *Game, review game.Review) *Review {
	r := &Review{Language: g.Language, Cards: g.Cards, Undrawn: review.Undrawn, chances: review.Chances}
	if slices.Contains(g.Winners, 0) {
		r.result = 1
	}
	for i, decision := range review.Decisions {
		move := ReviewedMove{Round: i + 1, Kind: moveKind(decision), Stay: chanceOf(decision.Stay), Leave: chanceOf(decision.Leave)}
		move.made, move.other = decision.Chances()
		r.Moves = append(r.Moves, move)
	}
	return r
}

func moveKind(decision game.Decision) string {
	switch {
	case decision.TimedOut:
		return "timeout"
	case decision.Choice == game.Leave:
		return "leave"
	default:
		return "stay"
	}
}

// points is what the move gained or cost, against the other move.
func (m ReviewedMove) points() int { return words.WholePercent(m.made) - words.WholePercent(m.other) }

// isSlip reports whether the move cost a point or more.
func (m ReviewedMove) isSlip() bool { return m.points() < 0 }

func (m ReviewedMove) timedOut() bool { return m.Kind == "timeout" }

func signed(points int) string {
	if points == 0 {
		return "0"
	}
	return words.Signed(points)
}

// costs are the points given up by the player's own choices, and by the clock's.
func (r *Review) costs() (choices, clock int) {
	for _, move := range r.Moves {
		if cost := max(-move.points(), 0); move.timedOut() {
			clock += cost
		} else {
			choices += cost
		}
	}
	return choices, clock
}

// timeouts is the number of moves that the clock made.
func (r *Review) timeouts() (count int) {
	for _, move := range r.Moves {
		if move.timedOut() {
			count++
		}
	}
	return count
}

// verdict names what decided the game. A loss is put down to the moves if they
// gave up at least as much as luck took: half of the opening chance.
func (r *Review) verdict() string {
	choices, clock := r.costs()
	won, costly := r.result == 1, 2*(choices+clock) >= words.WholePercent(r.chances[0])
	switch {
	case r.timeouts() == len(r.Moves):
		return r.T("review.absent")
	case won && choices+clock == 0:
		return r.T("review.well_played")
	case won && costly:
		return r.T("review.lucky_win")
	case won:
		return r.T("review.good_win")
	case choices+clock == 0:
		return r.T("review.bad_luck")
	case !costly:
		return r.T("review.mostly_luck")
	case clock > choices:
		return r.T("review.clock")
	default:
		return r.T("review.bad_choice")
	}
}

// evidence backs the verdict, and owns up to any moves that the clock made.
func (r *Review) evidence() string {
	timeouts := r.timeouts()
	if timeouts == len(r.Moves) {
		return r.T("review.no_choices")
	}
	text := r.judgeMoves()
	if timeouts > 0 {
		text = r.T("review.timeouts", "text", text, "timeouts", timeouts, "moves", len(r.Moves))
	}
	return text
}

func (r *Review) judgeMoves() string {
	choices, clock := r.costs()
	if choices+clock > 0 {
		// The worst move by whichever gave up more, the player or the clock.
		blamed := slices.DeleteFunc(slices.Clone(r.Moves), func(m ReviewedMove) bool { return m.timedOut() != (clock > choices) })
		worst := slices.MinFunc(blamed, func(a, b ReviewedMove) int { return cmp.Compare(a.points(), b.points()) })
		return r.T("review.worst."+worst.Kind, "card", worst.Round, "before", chanceOf(worst.other).String(), "after", chanceOf(worst.made).String())
	}
	text := r.T("review.perfect")
	if slices.ContainsFunc(r.Moves, func(m ReviewedMove) bool { return m.made < m.other-tiny }) {
		text = r.T("review.close")
	}
	if r.result == 0 {
		text = r.T("review.even_so", "text", text, "chance", Chance{percent: 100 - words.WholePercent(r.chances[0])}.String())
	}
	return text
}

// LedgerEntry is one term of the sum that leads from the opening chance to the result.
type LedgerEntry struct {
	Name, Figure string
}

// ledger gives luck whatever the moves do not explain: the cards, and the rivals' whims.
func (r *Review) ledger() []LedgerEntry {
	choices, clock := r.costs()
	entries := []LedgerEntry{{r.T("review.start"), chanceOf(r.chances[0]).String()}, {r.T("review.slips"), signed(-choices)}}
	if r.timeouts() > 0 {
		entries = append(entries, LedgerEntry{r.T("review.clock_cost"), signed(-clock)})
	}
	luck := words.WholePercent(r.result) - words.WholePercent(r.chances[0]) + choices + clock
	return append(entries, LedgerEntry{r.T("review.luck"), signed(luck)}, LedgerEntry{r.T("review.result"), chanceOf(r.result).String()})
}

// unseenEnd says when the second archdemon would have come, or is "" if it came.
func (r *Review) unseenEnd() string {
	if end := len(untilTheEnd(r.Cards, r.Undrawn)); end > len(r.Cards) {
		return r.T("review.bust", "card", end)
	}
	return ""
}
