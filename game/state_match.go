package game

import (
	"encoding/binary"

	"github.com/archdemon/archdemon/game/internal/coach"
	"github.com/archdemon/archdemon/game/internal/rules"
)

// Version 3 of the saved state is version 2, for the hand on the table, and then these fields.
// An earlier hand keeps what it banked, so that a move need not play it again.
const (
	matchVersion = 3

	atHands         = stateSize
	atHand          = atHands + 1
	atOrigin        = atHand + 1
	atDay           = atOrigin + 1
	atEarlier       = atDay + 4
	earlierHandSize = 3 + coach.Seats
	atChallenger    = atEarlier + (rules.MaxHands-1)*earlierHandSize
	matchStateSize  = atChallenger + rules.MaxHands

	leftBit = 0x80
)

func (m moves) pack() byte { return byte(m.stays) | flagIf(m.left, leftBit) }

func unpackMoves(packed byte) moves {
	return moves{stays: int(packed &^ leftBit), left: packed&leftBit != 0}
}

func (s *Solo) packMatch(data []byte) {
	data[0], data[atHands], data[atHand], data[atOrigin] = matchVersion, byte(s.options.Hands), byte(s.hand), byte(s.origin)
	if s.isDaily() {
		binary.BigEndian.PutUint32(data[atDay:], s.day)
	}
	for hand, made := range s.earlier[:s.Hand()-1] {
		field := data[atEarlier+hand*earlierHandSize:]
		field[0] = made.pack()
		binary.BigEndian.PutUint16(field[1:], uint16(made.timeouts))
		copy(field[3:], s.score.Banked[hand][:coach.Seats])
	}
	if s.origin == Challenge {
		for hand, made := range s.challenger[:max(s.options.Hands, 1)] {
			data[atChallenger+hand] = made.pack()
		}
	}
}

func (s *Solo) unpackMatch(data []byte) (ok bool) {
	s.options.Hands, s.origin, s.day = int(data[atHands]), Origin(data[atOrigin]), binary.BigEndian.Uint32(data[atDay:])
	if s.options.Validate() != nil || s.options.Hands == 1 || s.origin > Challenge || s.isDaily() && s.options.Hands != rules.MaxHands {
		return false
	}
	s.begin()
	if s.hand = int(data[atHand]); s.hand > s.options.Hands || s.isMatch() && s.hand == 0 {
		return false
	}
	for hand := range s.Hand() - 1 {
		field := data[atEarlier+hand*earlierHandSize:]
		s.earlier[hand] = unpackMoves(field[0])
		s.earlier[hand].timeouts = rounds(binary.BigEndian.Uint16(field[1:]))
		copy(s.score.Banked[hand][:coach.Seats], field[3:])
	}
	for hand := range s.challenger {
		s.challenger[hand] = unpackMoves(data[atChallenger+hand])
	}
	return true
}

// addsUp plays every ended hand again. Only the end of a hand shows them, so only then is it worth the time.
func (s *Solo) addsUp() bool {
	if !s.table.Over() {
		return true
	}
	again, ok := s.AfterHand(s.Hand())
	_, hasChallenger := s.Challenger()
	return ok && again.score == s.score && hasChallenger == (s.origin == Challenge)
}
