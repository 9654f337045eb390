package coach

import (
	"sync"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// hand is what stays the same through one hand.
type hand struct {
	temperaments [Seats]rules.Temperament
	isLast       bool
	totals       [Seats]int // 0 before the last hand, where they change nothing
}

// state is the table just after a card. All who are still in hold the same coins, which follow from the cards drawn.
type state struct {
	remaining rules.Remaining
	pool      int
	in        int // a bit for each seat
	lead      int // in the last hand. Once the player is out, it is theirs, or they have lost.
}

const playerIn = 1

func (s state) key() uint32 {
	deck := s.remaining[rules.ThreeStar]<<6 | s.remaining[rules.FourStar]<<3 | s.remaining[rules.Archdemon]
	return uint32(s.lead<<18 | deck<<9 | s.pool<<4 | s.in)
}

func (s state) coins() int { return rules.StartingCoins + rules.PaidOut(s.remaining) }

type solution struct {
	hand
	mutex  sync.Mutex
	worths map[uint32]float64
}

func newSolution(h hand) *solution { return &solution{hand: h, worths: map[uint32]float64{}} }

// worth is that of best play.
func (s *solution) worth(at state) float64 {
	worth, known := s.worths[at.key()]
	if !known {
		if worth = s.rivalsChoose(at, 1); at.in&playerIn != 0 {
			worth = max(worth, s.leave(at))
		}
		s.worths[at.key()] = worth
	}
	return worth
}

func (s *solution) leave(at state) float64 {
	total := s.totalOnLeaving(at, 0)
	switch {
	case !s.isLast:
		return float64(total)
	case total < at.lead:
		return 0
	default:
		return s.rivalsChoose(s.afterLeaving(at, 0), 1)
	}
}

func (s *solution) totalOnLeaving(at state, seat int) int {
	return s.totals[seat] + at.coins() + at.pool
}

func (s *solution) afterLeaving(at state, seat int) state {
	if s.isLast {
		at.lead = s.totalOnLeaving(at, seat)
	}
	at.pool, at.in = 0, at.in&^(1<<seat)
	return at
}

// rivalsChoose averages over the choices of the rivals from one seat on, and then over the next card.
func (s *solution) rivalsChoose(at state, seat int) float64 {
	if seat == Seats {
		return s.draw(at)
	}
	stays := s.rivalsChoose(at, seat+1)
	if at.in&(1<<seat) == 0 || !rules.Tempts(s.temperaments[seat], at.remaining, at.coins(), at.pool) || s.totalOnLeaving(at, seat) < at.lead {
		return stays
	}
	leaves := 0.0
	if next := s.afterLeaving(at, seat); at.in&playerIn != 0 || next.lead == at.lead {
		leaves = s.rivalsChoose(next, seat+1)
	}
	// In this form, two certainties average to exactly 1.
	return stays + (leaves-stays)*rules.GivesIn/rules.OutOf
}

func (s *solution) draw(at state) float64 {
	if at.in == 0 {
		return 1
	}
	sum := 0.0
	for kind, count := range at.remaining {
		next := at
		next.remaining[kind]--
		next.pool += rules.Card(kind).Coins()
		if next.remaining.ArchdemonsDrawn() == 2 {
			sum += float64(count) * s.atSecondArchdemon(at)
		} else if count > 0 {
			sum += float64(count) * s.worth(next)
		}
	}
	return sum / float64(at.remaining.Total())
}

// atSecondArchdemon lets a player who is caught still win on their earlier hands.
func (s *solution) atSecondArchdemon(at state) float64 {
	if at.in&playerIn == 0 || s.totals[0] > 0 && s.totals[0] == at.lead {
		return 1
	}
	return 0
}
