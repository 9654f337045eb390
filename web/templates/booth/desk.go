package booth

import (
	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// fewTicketsLeft is where the host is warned, with some hours of play to go.
const fewTicketsLeft = 500

// Remote is the page on a host's phone.
type Remote struct {
	Table
	Number     int // to pair it by
	IsHost     bool
	IsOnLaptop bool // and so perhaps on the TV
}

// Scan is the page that a ticket's QR code opens.
type Scan struct {
	Table
	Typed   string
	IsStaff bool
	Ticket  table.Ticket // as much as is known, for staff
}

// Answer is what staff are told of a ticket.
type Answer struct {
	layout.Page
	Result table.ClaimResult
	Ticket table.Ticket
}

// Name is the result, for programs and for its message.
func (a Answer) Name() string {
	switch a.Result {
	case table.Claimed:
		return "claimed"
	case table.AlreadyClaimed:
		return "already"
	case table.SoldOut:
		return "sold_out"
	default:
		return "unknown"
	}
}

// Message is the result in words.
func (a Answer) Message() string { return a.T("table.claim." + a.Name()) }

// Stock says how many prizes have gone.
func (t *Table) Stock() string {
	if t.Options.Stock > 0 {
		return t.T("table.desk.stock", "given", t.Prizes.Given, "claimed", t.Prizes.Claimed, "stock", t.Options.Stock)
	}
	return t.T("table.desk.count", "given", t.Prizes.Given, "claimed", t.Prizes.Claimed)
}
