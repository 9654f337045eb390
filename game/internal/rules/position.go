package rules

// The size of the table, and what each seat starts with.
const (
	MaxSeats      = 8
	StartingCoins = 2
)

// Position is the table between two events. It holds the rules that every way
// of playing shares, and knows nothing of who chooses, or how. Copying one
// copies the whole table.
type Position struct {
	Seats     int
	Remaining Remaining
	Pool      int
	Coins     [MaxSeats]int
	LeftAfter [MaxSeats]int // the round in which a seat left, or 0
	Leavers   [MaxSeats]int // seats in the order of leaving, up to Gone
	Gone      int
}

// NewPosition seats up to MaxSeats players before the first card.
func NewPosition(seats int) Position {
	p := Position{Seats: seats, Remaining: FullDeck()}
	for seat := range seats {
		p.Coins[seat] = StartingCoins
	}
	return p
}

// Round is the number of cards drawn.
func (p *Position) Round() int { return DeckSize - p.Remaining.Total() }

// IsIn reports whether a seat has yet to leave.
func (p *Position) IsIn(seat int) bool { return p.LeftAfter[seat] == 0 }

// Busted reports whether the second archdemon has been drawn.
func (p *Position) Busted() bool { return p.Remaining.ArchdemonsDrawn() >= 2 }

// Over reports whether the game has ended, either way.
func (p *Position) Over() bool { return p.Busted() || p.Gone == p.Seats }

// Draw pays out a card. The game must not be over.
func (p *Position) Draw(card Card) {
	p.Remaining[card]--
	p.Pool += card.Coins()
	for seat := range p.Seats {
		if p.IsIn(seat) {
			p.Coins[seat] += card.Coins()
		}
	}
}

// Leave takes seats that are still in out of the game together. They share the
// pool equally, and what does not divide stays in it. Seats that leave in turn,
// where the first takes all, need a call each.
func (p *Position) Leave(seats ...int) {
	if len(seats) == 0 {
		return
	}
	share := p.Pool / len(seats)
	for _, seat := range seats {
		p.Pool -= share
		p.Coins[seat] += share
		p.LeftAfter[seat] = p.Round()
		p.Leavers[p.Gone] = seat
		p.Gone++
	}
}

// Winners lists the richest leavers in the order of leaving, once the game is over.
func (p *Position) Winners() []int {
	if !p.Over() {
		return nil
	}
	var richest []int
	best := 0
	for _, seat := range p.Leavers[:p.Gone] {
		if p.Coins[seat] > best {
			best, richest = p.Coins[seat], richest[:0]
		}
		if p.Coins[seat] == best {
			richest = append(richest, seat)
		}
	}
	return richest
}
