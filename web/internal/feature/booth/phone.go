package booth

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/feature/booth/relay"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

// showPhone issues a player, and takes no memory: nobody is at the table until they ask to join.
func (h *handler) showPhone(r *httpx.Request) error {
	code, settled, err := settleCode(r, "/join")
	if !settled {
		return err
	}
	// A host who follows their own invitation must go on holding the table.
	if held, err := loadTable(r); err == nil && held.View().Options.Friends && !r.WantsJSON() {
		return r.Redirect(tablePath(code))
	}
	shown, err := openPhone(r, code, h.relay.Published(code))
	if err != nil {
		return err
	}
	return sendPhone(r, shown, ui.PhonePage)
}

func openPhone(r *httpx.Request, code string, snapshot *relay.Snapshot) (*ui.Phone, error) {
	own, err := passes(code).heldOrIssued(r)
	if err != nil {
		return nil, err
	}
	reply := relay.Reply{Snapshot: snapshot}
	if snapshot == nil {
		reply.Notice = relay.ErrNoTable
	}
	shadow, _ := shadows(code).Load(r)
	return viewPhone(r, &own, shadow, 0, reply)
}

func (h *handler) pollTable(r *httpx.Request) error {
	form, code, err := readFormAndCode(r)
	if err != nil {
		return err
	}
	phone, err := parsePoll(form)
	if err != nil {
		return err
	}
	own, err := passes(code).held(r)
	if err != nil {
		return err
	}
	shadow, _ := shadows(code).Load(r)
	phone.Player, phone.Left = own.player, shadow.latest()
	if phone.Collected, phone.Ticket = own.latest(); phone.Intent.Action == table.Join {
		phone.Intent.Tickets, phone.Intent.Serial = len(own.Tickets), phone.Ticket
	}
	if wantsNickname, _ := form.Bool("nickname"); !wantsNickname {
		phone.Intent.Name = cmp.Or(phone.Intent.Name, own.Name)
	}
	reply, err := h.relay.Poll(r.HTTP.Context(), code, phone)
	if err != nil {
		return err
	}
	// A phone hangs up its poll each time that it presses.
	if r.HTTP.Context().Err() != nil {
		return nil //nolint:nilerr // nobody is left to tell
	}
	shown, err := viewPhone(r, &own, shadow, phone.Seen, reply)
	if err != nil {
		return err
	}
	return sendPhone(r, shown, ui.PhoneFragment)
}

func viewPhone(r *httpx.Request, own *pass, shadow shadowGame, seen uint64, reply relay.Reply) (shown *ui.Phone, err error) {
	// With no table to show, the phone keeps its count, so that it is never shown an earlier step.
	shown = &ui.Phone{
		Table:   ui.Table{Page: r.Page, View: &table.View{Code: own.code, Step: seen}, Now: r.Now()},
		You:     table.Standing{Seat: -1},
		Pending: reply.Pending,
	}
	if reply.Snapshot != nil {
		shown.View, shown.You = &reply.View, reply.Table.Standing(own.player)
		if err := own.collect(r, &reply.Table, shown.You, shown.Options.TypedNames); err != nil {
			return nil, err
		}
	}
	if shown.Table.ShowsGame() && !slices.ContainsFunc(shown.Game.Seats, func(seat table.Seat) bool { return seat.ID == own.player }) {
		if shown.Shadow, err = shadow.play(r, own.code, shown.Game, reply.Left); err != nil {
			return nil, err
		}
	}
	if reply.Notice == nil && !reply.Pending {
		reply.Notice = shown.You.Lost
	}
	shown.Notice = noticeName(reply.Notice)
	own.show(r, shown)
	if shown.ShowsGame() && !r.WantsJSON() {
		// The board is the same on every phone.
		board, err := reply.Once("board "+r.Page.Code, func() ([]byte, error) {
			var html bytes.Buffer
			err := ui.BoardFragment(shown.Board()).Render(context.Background(), &html)
			return html.Bytes(), err
		})
		shown.BoardHTML = templ.Raw(string(board), err)
	}
	return shown, nil
}

func sendPhone(r *httpx.Request, shown *ui.Phone, component func(*ui.Phone) templ.Component) error {
	if r.WantsJSON() {
		return sendPhoneJSON(r, shown)
	}
	return r.Show(component(shown))
}

// noticeName names a notice, for programs and for its message.
func noticeName(notice error) string {
	switch {
	case notice == nil:
		return ""
	case errors.Is(notice, table.ErrLocked):
		return "locked"
	case errors.Is(notice, table.ErrQueueFull):
		return "queue_full"
	case errors.Is(notice, table.ErrNoTicket):
		return "no_ticket"
	case errors.Is(notice, table.ErrNameTaken):
		return "name_taken"
	case errors.Is(notice, table.ErrRemoved):
		return "removed"
	case errors.Is(notice, table.ErrPlaceLapsed):
		return "place_lost"
	case errors.Is(notice, table.ErrReset):
		return "reset"
	case errors.Is(notice, table.ErrTooLate):
		return "too_late"
	case errors.Is(notice, table.ErrNotIn):
		return "not_in"
	case errors.Is(notice, relay.ErrScreenAway):
		return "screen_away"
	default:
		return "no_table"
	}
}
