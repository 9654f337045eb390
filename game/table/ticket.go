package table

import (
	"bytes"
	"cmp"
	"slices"
	"time"
)

// Limits on tickets.
const (
	maxTickets     = 4096 // at one table
	MaxTicketsEach = 5
)

// prizeBook is all that a table knows of its tickets. Reset leaves it alone.
type prizeBook struct {
	serial  uint16 // the last one given, or skipped
	given   uint16
	award   award
	tickets list[ticket] // the latest that have yet to be both collected and claimed
	marks   marks
	claims  list[claim]
}

// award is how the last game's tickets went, with a bit for each seat.
type award struct{ tied, ticketed uint8 }

type ticket struct {
	person
	serial    uint16
	coins     uint8
	game, at  uint32
	collected bool // its phone has it, or it has no phone
}

// Ticket is a winner's proof, to exchange for a prize.
type Ticket struct {
	Serial      int    // from 1
	Code        string // only in what Tickets returns, since a code must never be on the big screen
	Name        string
	ID          Player
	Game, Coins int
	Time        time.Time
}

func (held ticket) view() Ticket {
	return Ticket{Serial: int(held.serial), Name: held.name, ID: held.player, Game: int(held.game), Coins: int(held.coins), Time: time.Unix(int64(held.at), 0).UTC()}
}

// Tickets lists those that the table still has for a phone, oldest first.
func (t *Table) Tickets(player Player) (tickets []Ticket) {
	for _, held := range t.tickets.all() {
		if held.player == player {
			shown := held.view()
			shown.Code = t.id.ticketCode(shown.Serial)
			tickets = append(tickets, shown)
		}
	}
	return tickets
}

func (t *Table) giveTickets(world World) {
	m := &t.match
	earners := slices.DeleteFunc(t.winningSeats(), func(seat int) bool {
		return t.options.Prizes == NoPrizes || m.winningScore() < t.options.PrizeAt || int(m.seats[seat].tickets) >= max(1, t.options.TicketsEach)
	})
	if t.options.Prizes == OneWinner && len(earners) > 1 && t.serial < maxTickets {
		for _, seat := range earners {
			t.award.tied |= 1 << seat
		}
		cut := m.cut()
		earners = []int{slices.MaxFunc(earners, func(a, b int) int { return cut[a] - cut[b] })}
	}
	for _, seat := range earners[:min(len(earners), maxTickets-int(t.serial))] {
		winner := &m.seats[seat].person
		winner.tickets++
		t.serial, t.given, t.award.ticketed = t.serial+1, t.given+1, t.award.ticketed|1<<seat
		t.keepTicket(ticket{
			person: *winner, serial: t.serial, coins: uint8(m.winningScore()), game: t.played,
			at: uint32(cmp.Or(world.Date, world.Now).Unix()), collected: !winner.player.isPhone(),
		})
	}
}

// keepTicket makes room by dropping one that its phone has, or else the oldest.
func (t *Table) keepTicket(fresh ticket) {
	if t.tickets.size == listSize {
		t.dropCollectedTicket()
	}
	t.tickets.add(fresh)
}

// cut gives each seat a different card from 2 to 10, by the seed. The highest wins.
func (m *match) cut() []int {
	cards := []int{2, 3, 4, 5, 6, 7, 8, 9, 10}
	slices.SortFunc(cards, func(a, b int) int {
		first, second := m.hash('c', 'u', 't', byte(a)), m.hash('c', 'u', 't', byte(b))
		return bytes.Compare(first[:], second[:])
	})
	return cards
}

func (t *Table) releaseTickets(world World) {
	for i := range t.tickets.all() {
		held := &t.tickets.items[i]
		held.collected = held.collected || world.Phone != nil && world.Phone(held.player).Ticket >= int(held.serial)
	}
	t.tickets.remove(func(held ticket) bool { return held.collected && t.marks.has(int(held.serial)) })
}

// ticketsOf counts those of a phone that wants to join: what it holds, and what it has yet to collect.
func (t *Table) ticketsOf(join Intent) uint8 {
	count := max(0, join.Tickets)
	for _, held := range t.tickets.all() {
		if held.player == join.Player && int(held.serial) > join.Serial {
			count++
		}
	}
	return uint8(min(count, MaxTicketsEach))
}

func (t *Table) admits(p person) bool {
	return !t.options.TicketEntry || p.tickets > 0 || !p.player.isPhone()
}

// PrizeView is what the room may see of the tickets.
type PrizeView struct {
	Given, Claimed int
	Left           int      // tickets that can still be given
	SoldOut        bool     // the stock has all been claimed
	Unclaimed      []Ticket // the latest, oldest first
	Marks          string   // a bit for each claimed ticket, with serial 1 in the first byte's lowest
}

func (t *Table) viewPrizes() PrizeView {
	view := PrizeView{Given: int(t.given), Claimed: t.marks.count(), Left: maxTickets - int(t.serial), SoldOut: t.isSoldOut(), Marks: string(t.marks)}
	for _, held := range t.tickets.all() {
		if !t.marks.has(int(held.serial)) {
			view.Unclaimed = append(view.Unclaimed, held.view())
		}
	}
	return view
}

func (t *Table) viewAward(g *Game) {
	for i := range g.Seats {
		if t.award.tied&(1<<i) != 0 {
			g.Seats[i].Cut = t.match.cut()[i]
		}
		g.Seats[i].Ticketed = t.award.ticketed&(1<<i) != 0
	}
}
