package booth

import (
	"cmp"
	"slices"
	"time"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/qr"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

// latest gives the game of the last win and the serial of the last ticket, or 0 for none.
func (k *keepsakes) latest() (game, serial int) {
	for _, win := range k.Wins {
		game = max(game, win.Game)
	}
	for _, ticket := range k.Tickets {
		game, serial = max(game, ticket.Game), max(serial, ticket.Serial)
	}
	return game, serial
}

// collect takes the phone's name, wins and tickets from the table, and saves the cookie if they are new.
func (p *pass) collect(r *httpx.Request, state *table.Table, you table.Standing, namesAreTyped bool) error {
	before := keepsakes{Name: p.Name, Wins: slices.Clone(p.Wins), Tickets: slices.Clone(p.Tickets)}
	if namesAreTyped {
		p.Name = cmp.Or(you.Name, p.Name)
	}
	for _, win := range state.Wins(p.player) {
		p.Wins = append(slices.DeleteFunc(p.Wins, func(kept keptWin) bool { return kept.Game == win.Game }), keptWin(win))
	}
	for i, win := range p.Wins {
		p.Wins[i] = keptWin(state.Renamed(table.Win(win)))
	}
	for _, t := range state.Tickets(p.player) {
		if !slices.ContainsFunc(p.Tickets, func(kept keptTicket) bool { return kept.Serial == t.Serial }) {
			p.Tickets = append(p.Tickets, keptTicket{Serial: t.Serial, Code: t.Code, Name: t.Name, Game: t.Game, Coins: t.Coins, Time: t.Time.Unix()})
		}
	}
	for i := range p.Tickets {
		kept := &p.Tickets[i]
		kept.Name, kept.Claimed = cmp.Or(you.Given, kept.Name), kept.Claimed || state.IsClaimed(kept.Serial)
	}
	slices.SortFunc(p.Wins, func(a, b keptWin) int { return a.Game - b.Game })
	if p.fit(); p.Name == before.Name && slices.Equal(p.Wins, before.Wins) && slices.Equal(p.Tickets, before.Tickets) {
		return nil
	}
	_, err := passes(p.code).Save(r, *p)
	return err
}

// fit abridges the older replays before it drops any win, and drops those with a ticket last. Tickets always fit.
func (p *pass) fit() {
	isOver := func() bool {
		if len(p.Wins) == 0 {
			return false
		}
		packed, _ := p.MarshalBinary()
		return len(packed) > mostPassBytes
	}
	for i := 0; i < len(p.Wins)-1 && isOver(); i++ {
		p.Wins[i] = keptWin(table.Win(p.Wins[i]).Abridged())
	}
	for len(p.Wins) > mostWins || isOver() {
		goes := max(0, slices.IndexFunc(p.Wins[:len(p.Wins)-1], func(win keptWin) bool {
			return !slices.ContainsFunc(p.Tickets, func(t keptTicket) bool { return t.Game == win.Game })
		}))
		p.Wins = slices.Delete(p.Wins, goes, goes+1)
	}
}

// show lists both, newest first.
func (p *pass) show(r *httpx.Request, on *ui.Phone) {
	for _, win := range slices.Backward(p.Wins) {
		on.Wins = append(on.Wins, table.Win(win))
	}
	for _, kept := range slices.Backward(p.Tickets) {
		shown := ui.Ticket{
			Ticket:  table.Ticket{Serial: kept.Serial, Code: kept.Code, Name: kept.Name, Game: kept.Game, Coins: kept.Coins, Time: time.Unix(kept.Time, 0).UTC()},
			Claimed: kept.Claimed,
		}
		if at := slices.IndexFunc(p.Wins, func(win keptWin) bool { return win.Game == kept.Game }); at >= 0 {
			shown.Replay = p.Wins[at].Replay
		}
		if !kept.Claimed && !r.WantsJSON() && !on.Chooses() {
			link := r.Origin() + on.Link("/ticket/"+kept.Code)
			shown.QR, _ = qr.Encode(link) // with a host too long for one, the code can still be typed
		}
		on.Tickets = append(on.Tickets, shown)
	}
}
