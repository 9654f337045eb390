package game

const (
	maxSeats      = 8
	startingCoins = 2
)

// position is the table between two events. It holds the rules that every way
// of playing shares, and knows nothing of who chooses, or how. Copying one
// copies the whole table.
type position struct {
	seats     int
	remaining Remaining
	pool      int
	coins     [maxSeats]int
	leftAfter [maxSeats]int // the round in which a seat left, or 0
	leavers   [maxSeats]int // seats in the order of leaving, up to gone
	gone      int
}

func newPosition(seats int) position {
	p := position{seats: seats, remaining: fullDeck()}
	for seat := range seats {
		p.coins[seat] = startingCoins
	}
	return p
}

// round is the number of cards drawn.
func (p *position) round() int { return deckSize - p.remaining.Total() }

func (p *position) isIn(seat int) bool { return p.leftAfter[seat] == 0 }

func (p *position) busted() bool { return p.remaining.ArchdemonsDrawn() >= 2 }

func (p *position) over() bool { return p.busted() || p.gone == p.seats }

// draw pays out a card. The game must not be over.
func (p *position) draw(card Card) {
	p.remaining[card]--
	p.pool += card.Coins()
	for seat := range p.seats {
		if p.isIn(seat) {
			p.coins[seat] += card.Coins()
		}
	}
}

// leave takes seats that are still in out of the game together. They share the
// pool equally, and what does not divide stays in it. Seats that leave in turn,
// where the first takes all, need a call each.
func (p *position) leave(seats ...int) {
	if len(seats) == 0 {
		return
	}
	share := p.pool / len(seats)
	for _, seat := range seats {
		p.pool -= share
		p.coins[seat] += share
		p.leftAfter[seat] = p.round()
		p.leavers[p.gone] = seat
		p.gone++
	}
}

// winners lists the richest leavers in the order of leaving, once the game is over.
func (p *position) winners() []int {
	if !p.over() {
		return nil
	}
	var richest []int
	best := 0
	for _, seat := range p.leavers[:p.gone] {
		if p.coins[seat] > best {
			best, richest = p.coins[seat], richest[:0]
		}
		if p.coins[seat] == best {
			richest = append(richest, seat)
		}
	}
	return richest
}
