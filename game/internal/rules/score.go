package rules

import "crypto/sha256"

// MaxHands is the length of the longest match.
const MaxHands = 5

// IsMatchLength reports whether a match can have this many hands.
func IsMatchLength(hands int) bool { return hands == 3 || hands == MaxHands }

// HandSeed is the seed of a match's hand, which counts from 1.
func HandSeed(match [16]byte, hand int) [16]byte {
	var room [sha256.Size]byte
	sum := sha256.Sum256(append(append(room[:0], match[:]...), 'h', 'a', 'n', 'd', byte(hand)))
	return [16]byte(sum[:])
}

// Score is what a match's ended hands have banked. A new match needs only Hands and Seats.
type Score struct {
	Hands, Seats int
	Ended        int
	Banked       [MaxHands][MaxSeats]uint8 // no hand pays over 38
}

// Record adds a hand that has ended. A seat that was caught banks nothing.
func (s *Score) Record(p *Position) {
	for _, seat := range p.Leavers[:p.Gone] {
		s.Banked[s.Ended][seat] = uint8(p.Coins[seat])
	}
	s.Ended++
}

// Over reports whether every hand has ended.
func (s *Score) Over() bool { return s.Ended == s.Hands }

// IsLastHand reports whether just one hand has yet to end.
func (s *Score) IsLastHand() bool { return s.Ended == s.Hands-1 }

// Total is what a seat has banked in the hands that have ended.
func (s *Score) Total(seat int) (total int) {
	for hand := range s.Ended {
		total += int(s.Banked[hand][seat])
	}
	return total
}

// Lead is the best total so far, with those who have left the hand in play.
func (s *Score) Lead(p *Position) (lead int) {
	for seat := range s.Seats {
		total := s.Total(seat)
		if !p.IsIn(seat) {
			total += p.Coins[seat]
		}
		lead = max(lead, total)
	}
	return lead
}

// Winners lists the seats with the highest total once the match is over, unless that is 0.
func (s *Score) Winners() (richest []int) {
	if !s.Over() {
		return nil
	}
	best := 1
	for seat := range s.Seats {
		total := s.Total(seat)
		if total > best {
			best, richest = total, richest[:0]
		}
		if total == best {
			richest = append(richest, seat)
		}
	}
	return richest
}

// Standings are what everyone may see of a match.
type Standings struct {
	Hands   int
	Hand    int     // the one on the table, from 1, which may have ended
	Banked  [][]int // by ended hand, and then by seat
	Totals  []int   // by seat
	Over    bool
	Winners []int // in seat order, once it is over
}

// Standings copies out the score, while some hand is on the table.
func (s *Score) Standings(hand int) *Standings {
	out := &Standings{Hands: s.Hands, Hand: hand, Banked: make([][]int, s.Ended), Over: s.Over(), Winners: s.Winners()}
	cells := make([]int, (s.Ended+1)*s.Seats)
	row := func(n int) []int { return cells[n*s.Seats : (n+1)*s.Seats : (n+1)*s.Seats] }
	out.Totals = row(s.Ended)
	for ended := range out.Banked {
		out.Banked[ended] = row(ended)
		for seat, coins := range s.Banked[ended][:s.Seats] {
			out.Banked[ended][seat] = int(coins)
			out.Totals[seat] += int(coins)
		}
	}
	return out
}

// Place is a seat's rank by its total, from 1. Seats that tie share the better place, but one with nothing is last.
func (s *Standings) Place(seat int) int {
	if s.Totals[seat] == 0 {
		return len(s.Totals)
	}
	place := 1
	for _, total := range s.Totals {
		if total > s.Totals[seat] {
			place++
		}
	}
	return place
}
