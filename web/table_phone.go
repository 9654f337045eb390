package web

import (
	"errors"
	"strconv"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/relay"
	"github.com/archdemon/archdemon/web/internal/view"
)

// showTablePhone issues a player, and takes no memory: nobody is at the table until they ask to join.
func showTablePhone(req *request) error {
	code, err := req.tableCode()
	if err != nil {
		return err
	}
	player, err := req.loadPlayer(code)
	if err != nil {
		if player, err = req.issuePlayer(code); err != nil {
			return err
		}
	}
	reply := relay.Reply{Snapshot: req.booth.relay.Published(code)}
	if reply.Snapshot == nil {
		reply.Notice = relay.ErrNoTable
	}
	return req.sendTablePhoneJSON(req.viewTablePhone(code, relay.Phone{Player: player}, reply), reply.Snapshot)
}

func pollTable(req *request) error {
	form, err := req.readForm()
	if err != nil {
		return err
	}
	code, err := req.tableCode()
	if err != nil {
		return err
	}
	phone, err := parseTablePoll(form)
	if err != nil {
		return err
	}
	if phone.Player, err = req.loadPlayer(code); err != nil {
		return err
	}
	reply, err := req.booth.relay.Poll(req.r.Context(), code, phone)
	if err != nil {
		return req.refuseRelay(err)
	}
	// A phone hangs up its poll each time that it presses.
	if req.r.Context().Err() != nil {
		return nil //nolint:nilerr // nobody is left to tell
	}
	return req.sendTablePhoneJSON(req.viewTablePhone(code, phone, reply), reply.Snapshot)
}

func parseTablePoll(f fields) (phone relay.Phone, err error) {
	if seen := f.text("seen"); seen != "" {
		if phone.Seen, err = strconv.ParseUint(seen, 10, 64); err != nil {
			return phone, refuseTableField("seen", seen)
		}
	}
	if f.text("intent") != "" {
		phone.Intent, err = parsePlayerIntent(f, "intent")
	}
	return phone, err
}

func (req *request) viewTablePhone(code string, phone relay.Phone, reply relay.Reply) *view.TablePhone {
	// With no table to show, the phone keeps its count, so that it is never shown an earlier step.
	shown := &view.TablePhone{
		Table:  view.Table{Page: req.page, View: &table.View{Code: code, Step: phone.Seen}, Now: req.now()},
		You:    table.Standing{Seat: -1},
		Notice: tableNotice(reply.Notice),
	}
	if reply.Snapshot != nil {
		shown.View, shown.You = &reply.View, reply.Table.Standing(phone.Player)
	}
	return shown
}

// tableNotice names a notice, for programs and for its message.
func tableNotice(notice error) string {
	switch {
	case notice == nil:
		return ""
	case errors.Is(notice, table.ErrLocked):
		return "locked"
	case errors.Is(notice, table.ErrQueueFull):
		return "queue_full"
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
