package booth

import (
	"cmp"
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/feature/booth/relay"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/words"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

type claimJSON struct {
	Result  string  `json:"result"`
	Message string  `json:"message"`
	Name    *string `json:"name"`
	Coins   *int    `json:"coins"`
}

func (h *handler) claimTicket(r *httpx.Request) error {
	form, who, err := h.readHostForm(r)
	if err != nil {
		return err
	}
	serial, err := h.readSerial(r, who, form)
	if err != nil {
		return err
	}
	answer := ui.Answer{Page: r.Page, Result: table.UnknownTicket, Ticket: findTicket(who, serial)}
	if serial > 0 {
		request := requestOf(cmp.Or(form.Text("request"), rand.Text()))
		if answer.Result, err = h.relay.Claim(r.HTTP.Context(), who.ID(), serial, request); err != nil {
			return err
		}
	}
	if r.Page.Fragment {
		return r.Show(ui.AnswerFragment(answer))
	}
	isKnown := answer.Ticket.Name != ""
	return r.SendJSON(claimJSON{
		Result: answer.Name(), Message: answer.Message(),
		Name: httpx.NullUnless(isKnown, answer.Ticket.Name), Coins: httpx.NullUnless(isKnown, answer.Ticket.Coins),
	})
}

// readSerial returns 0 for no ticket of this table. The desk's list names one by its number, since the list may be on the TV.
func (h *handler) readSerial(r *httpx.Request, who *host, f httpx.Fields) (serial int, err error) {
	switch {
	case f.Text("ticket") != "":
		// A scanner that types gives the whole link.
		typed := f.Text("ticket")
		serial = who.ID().ReadTicket(typed[strings.LastIndex(typed, "/")+1:])
	case f.Text("serial") != "":
		if serial, _ = f.Whole("serial"); serial < 1 || findTicket(who, serial).Name == "" && !who.IsClaimed(serial) {
			serial = 0
		}
	default:
		return 0, httpx.Missing("ticket")
	}
	return serial, h.relay.Guess(r.HTTP.Context(), who.ID().Code(), serial > 0)
}

// findTicket gives only the serial number of one that the table no longer lists.
func findTicket(who *host, serial int) table.Ticket {
	listed := who.View().Prizes.Unclaimed
	if at := slices.IndexFunc(listed, func(t table.Ticket) bool { return t.Serial == serial }); at >= 0 {
		return listed[at]
	}
	return table.Ticket{Serial: serial}
}

// showTicket is where a ticket's QR code leads. It claims nothing, and tells only staff whether the ticket is good.
func (h *handler) showTicket(r *httpx.Request) error {
	code, err := readCode(r)
	if err != nil {
		return err
	}
	scan := ui.Scan{Table: ui.Table{Page: r.Page, View: &table.View{Code: code}}, Typed: words.Excerpt(r.Param("ticket"))}
	who, err := h.loadHost(r)
	if scan.IsStaff = err == nil || errors.Is(err, relay.ErrScreenAway); err == nil {
		serial, err := h.readSerial(r, who, httpx.Fields{"ticket": {scan.Typed}})
		if err != nil {
			return err
		}
		scan.Ticket = findTicket(who, serial)
	}
	return r.Show(ui.ScanPage(&scan))
}

// showChance helps the host to choose the score that earns a ticket.
func showChance(r *httpx.Request) error {
	options, err := parseOptions(r.Query, table.DefaultOptions())
	if err != nil {
		return err
	}
	return r.Show(ui.ChanceFragment(r.Page, options, table.ChanceToReach(options, options.PrizeAt)))
}
