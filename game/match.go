package game

import (
	"slices"
	"time"

	"github.com/archdemon/archdemon/game/internal/coach"
	"github.com/archdemon/archdemon/game/internal/rules"
)

const matchRivals = coach.Seats - 1

// moves are all that the player did in one hand: stays, then at most one leave.
type moves struct {
	stays    int
	left     bool
	timeouts rounds // the stays that the clock made
}

// match is what a Solo holds beyond its hand. It is zero for a single hand.
type match struct {
	hand    int // from 1
	earlier [rules.MaxHands - 1]moves
	score   rules.Score

	temperaments [coach.Seats]Temperament // these follow from the seed
}

func (s *Solo) isMatch() bool { return s.options.IsMatch() }

// Hand is the number of the hand on the table, from 1. A match's hands all have the same
// rounds, so compare it with the hand that a move was meant for.
func (s Solo) Hand() int { return max(s.hand, 1) }

// Next deals a match's next hand, once the one named has ended. Otherwise it changes nothing and reports false.
func (s Solo) Next(ended int, now time.Time) (Solo, bool) {
	if !s.table.Over() || s.Over() || ended != s.hand {
		return s, false
	}
	s.nextHand()
	s.deal(nil)
	s.startTimer(now)
	return s, true
}

// AfterHand returns the game as it stood at the end of one of its hands. It reports false for a hand that has not ended.
func (s Solo) AfterHand(hand int) (Solo, bool) {
	ended := s.endedHands()
	if hand < 1 || hand > len(ended) {
		return s, false
	}
	s.deadline = 0
	ok := s.replayHands(ended[:hand])
	return s, ok
}

func (s *Solo) endedHands() []moves {
	ended := slices.Clone(s.earlier[:s.Hand()-1])
	if s.table.Over() {
		ended = append(ended, s.moves)
	}
	return ended
}

// begin goes back to before the first hand is dealt.
func (s *Solo) begin() {
	if !s.isMatch() {
		return
	}
	s.match = match{hand: 1, score: rules.Score{Hands: s.options.Hands, Seats: coach.Seats}}
	rivals := s.rivals()
	for i, rival := range rivals[:matchRivals] {
		s.temperaments[1+i] = TemperamentOf(rival)
	}
}

func (s *Solo) nextHand() {
	s.earlier[s.hand-1], s.moves = s.moves, moves{}
	s.hand++
}

// replayHands plays whole hands from the first. It reports whether all their moves were possible, and ended them.
func (s *Solo) replayHands(hands []moves) bool {
	s.begin()
	for i, made := range hands {
		if i > 0 {
			s.nextHand()
		}
		if !s.replay(made, nil) || !s.table.Over() {
			return false
		}
	}
	return true
}

// rivals starts with those who are seated. A match passes over anyone whose temperament is at the table.
func (s *Solo) rivals() [13]string {
	order := s.seed.seating()
	if s.isMatch() {
		seated := 0
		for _, rival := range order {
			isAlike := func(other string) bool { return TemperamentOf(other) == TemperamentOf(rival) }
			if seated < matchRivals && !slices.ContainsFunc(order[:seated], isAlike) {
				order[seated] = rival
				seated++
			}
		}
	}
	return order
}

// temptRivals gives each of a match's rivals her turn, so several may leave.
func (s *Solo) temptRivals(log *history) {
	for seat := player + 1; seat < s.table.Seats; seat++ {
		if s.score.RivalLeaves(s.handSeed, &s.table, seat, s.temperaments[seat]) {
			s.leave(seat, log)
		}
	}
}
