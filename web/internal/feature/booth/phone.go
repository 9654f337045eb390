package booth

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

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
	own, err := loadPass(r, code)
	if err != nil {
		if own, err = issuePass(r, code); err != nil {
			return err
		}
	}
	reply := relay.Reply{Snapshot: h.relay.Published(code)}
	if reply.Snapshot == nil {
		reply.Notice = relay.ErrNoTable
	}
	return sendPhone(r, &own, relay.Phone{}, reply, ui.PhonePage)
}

func (h *handler) pollTable(r *httpx.Request) error {
	form, err := r.Form()
	if err != nil {
		return err
	}
	code, err := readCode(r)
	if err != nil {
		return err
	}
	phone, err := parsePoll(form)
	if err != nil {
		return err
	}
	own, err := loadPass(r, code)
	if err != nil {
		return err
	}
	phone.Player, phone.Collected = own.player, own.latestWin()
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
	return sendPhone(r, &own, phone, reply, ui.PhoneFragment)
}

func parsePoll(f httpx.Fields) (phone relay.Phone, err error) {
	if seen := f.Word("seen"); seen != "" {
		if phone.Seen, err = strconv.ParseUint(seen, 10, 64); err != nil {
			return phone, f.Refuse("seen", "table.field.seen")
		}
	}
	if f.Text("intent") != "" {
		phone.Intent, err = parsePlayerIntent(f, "intent")
	}
	return phone, err
}

func sendPhone(r *httpx.Request, own *pass, phone relay.Phone, reply relay.Reply, component func(*ui.Phone) templ.Component) error {
	// With no table to show, the phone keeps its count, so that it is never shown an earlier step.
	shown := &ui.Phone{
		Table:   ui.Table{Page: r.Page, View: &table.View{Code: own.code, Step: phone.Seen}, Now: r.Now()},
		You:     table.Standing{Seat: -1},
		Pending: reply.Pending,
	}
	if reply.Snapshot != nil {
		shown.View, shown.You = &reply.View, reply.Table.Standing(own.player)
		typed := ""
		if shown.Options.TypedNames {
			typed = shown.You.Name
		}
		if err := own.collect(r, &reply.Table, typed); err != nil {
			return err
		}
	}
	if reply.Notice == nil && !reply.Pending {
		reply.Notice = shown.You.Lost
	}
	shown.Notice = noticeName(reply.Notice)
	for _, win := range slices.Backward(own.Wins) {
		shown.Wins = append(shown.Wins, table.Win(win))
	}
	if r.WantsJSON() {
		return sendPhoneJSON(r, shown)
	}
	if shown.ShowsGame() {
		// The board is the same on every phone.
		board, err := reply.Once("board "+r.Page.Code, func() ([]byte, error) {
			var html bytes.Buffer
			err := ui.BoardFragment(shown.Board()).Render(context.Background(), &html)
			return html.Bytes(), err
		})
		shown.BoardHTML = templ.Raw(string(board), err)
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
