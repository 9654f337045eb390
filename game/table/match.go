package table

import (
	"iter"
	"slices"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/internal/rules"
)

// noShowRounds is how many rounds in a row someone may miss before the table stops waiting.
// One that keeps others waiting counts as them all.
const noShowRounds = 2

// match is one game, of one hand or several. The zero value is no game.
type match struct {
	seed          game.Seed
	firstTakesAll bool
	seats         [MaxSeats]seat
	position      rules.Position
	deck          [rules.DeckSize]game.Card // follows from the seed

	score   rules.Score // zero for a single hand
	hand    int         // the one on the table, from 0
	earlier string      // the courses of the hands before it
}

type seat struct {
	person
	pressed [rules.MaxHands]uint16 // a bit for each round in which a choice counted
	leaving uint8                  // 1 for the first to press Leave this round, and so on, or 0
	missed  uint8                  // rounds missed since the last choice, up to noShowRounds
	gone    bool                   // quit, or removed by the host
}

func (s *seat) attends() bool {
	return s.player != rival && !s.gone && s.missed < noShowRounds
}

func (s *seat) pressedIn(hand, round int) bool {
	return hand >= 0 && hand < rules.MaxHands && round > 0 && round < rules.DeckSize && s.pressed[hand]&(1<<round) != 0
}

func (m *match) hasChosen(seat int) bool {
	return m.inHand() && m.seats[seat].pressedIn(m.hand, m.position.Round())
}

func (m *match) draw() { m.position.Draw(m.deck[m.position.Round()]) }

func (m *match) exists() bool { return m.position.Seats > 0 }

func (m *match) hasHands() bool { return m.score.Hands > 0 }

func (m *match) inHand() bool { return m.exists() && !m.position.Over() }

// running is also true between a match's hands.
func (m *match) running() bool { return m.inHand() || m.hasHands() && !m.score.Over() }

// winners are the seats that won the whole game, once it is over.
func (m *match) winners() []int {
	if m.hasHands() {
		return m.score.Winners()
	}
	return m.position.Winners()
}

// winningScore needs a winner.
func (m *match) winningScore() int {
	if m.hasHands() {
		return m.score.Total(m.winners()[0])
	}
	return m.position.Coins[m.winners()[0]]
}

// people yields the seats that are not rivals'.
func (m *match) people() iter.Seq[*person] {
	return func(yield func(*person) bool) {
		for i := range m.position.Seats {
			if seat := &m.seats[i]; seat.player != rival && !yield(&seat.person) {
				return
			}
		}
	}
}

// seatOf returns -1 for someone with no seat.
func (m *match) seatOf(player Player) int {
	for i := range m.position.Seats {
		if seat := &m.seats[i]; seat.player == player && player != rival && !seat.gone {
			return i
		}
	}
	return -1
}

// attendance counts the people still in who are here to play, and those of them yet to choose.
func (m *match) attendance() (present, awaited int) {
	for i := range m.position.Seats {
		if seat := &m.seats[i]; seat.attends() && m.inHand() && m.position.IsIn(i) {
			present++
			if m.awaits(i) {
				awaited++
			}
		}
	}
	return present, awaited
}

func (m *match) awaits(seat int) bool {
	return m.seats[seat].attends() && m.position.IsIn(seat) && !m.hasChosen(seat)
}

func (m *match) choose(at int, choice game.Choice) {
	chooser := &m.seats[at]
	chooser.pressed[m.hand] |= 1 << m.position.Round()
	chooser.missed = 0
	if choice == game.Leave {
		var last uint8
		for i := range m.seats {
			last = max(last, m.seats[i].leaving)
		}
		chooser.leaving = last + 1
	}
}

// reveal ends the round, and draws the next card unless everyone has left.
func (m *match) reveal() {
	var leavers []int
	for i := range m.position.Seats {
		if m.seats[i].leaving > 0 {
			leavers = append(leavers, i)
		}
	}
	// Where the pool is shared, the speed of someone's Wi-Fi decides nothing, not even the order of a tie.
	if m.firstTakesAll {
		slices.SortFunc(leavers, func(a, b int) int { return int(m.seats[a].leaving) - int(m.seats[b].leaving) })
	}
	for _, i := range leavers {
		m.seats[i].leaving = 0
	}
	m.settle(append(leavers, m.rivalLeaving()...))
}

func (m *match) settle(leavers []int) {
	if m.firstTakesAll {
		for _, seat := range leavers {
			m.position.Leave(seat)
		}
	} else {
		m.position.Leave(leavers...)
	}
	if !m.position.Over() {
		m.draw()
	}
	if m.position.Over() && m.hasHands() {
		m.score.Record(&m.position)
	}
}
