package web

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"strconv"

	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/relay"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

// showTablePhone issues a player, and takes no memory: nobody is at the table until they ask to join.
func showTablePhone(req *request) error {
	code, settled, err := req.settleTableCode("/join")
	if !settled {
		return err
	}
	player, err := req.loadPlayer(code)
	if err != nil {
		if player, err = req.issuePlayer(code); err != nil {
			return err
		}
	}
	reply := relay.Reply{Snapshot: req.relay.Published(code)}
	if reply.Snapshot == nil {
		reply.Notice = relay.ErrNoTable
	}
	return req.sendTablePhone(code, relay.Phone{Player: player}, reply, templates.TablePhonePage)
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
	reply, err := req.relay.Poll(req.r.Context(), code, phone)
	if err != nil {
		return err
	}
	// A phone hangs up its poll each time that it presses.
	if req.r.Context().Err() != nil {
		return nil //nolint:nilerr // nobody is left to tell
	}
	return req.sendTablePhone(code, phone, reply, templates.TablePhoneFragment)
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

func (req *request) sendTablePhone(code string, phone relay.Phone, reply relay.Reply, component func(*view.TablePhone) templ.Component) error {
	// With no table to show, the phone keeps its count, so that it is never shown an earlier step.
	shown := &view.TablePhone{
		Table:   view.Table{Page: req.page, View: &table.View{Code: code, Step: phone.Seen}, Now: req.Now()},
		You:     table.Standing{Seat: -1},
		Pending: reply.Pending,
		Notice:  tableNotice(reply.Notice),
	}
	if reply.Snapshot != nil {
		shown.View, shown.You = &reply.View, reply.Table.Standing(phone.Player)
	}
	if req.wantsJSON() {
		return req.sendTablePhoneJSON(shown, reply.Snapshot)
	}
	if shown.ShowsGame() {
		// The board is the same on every phone.
		board, err := reply.Once("board "+req.page.Code, func() ([]byte, error) {
			var html bytes.Buffer
			err := templates.TableBoard(shown.Board()).Render(context.Background(), &html)
			return html.Bytes(), err
		})
		shown.BoardHTML = templ.Raw(string(board), err)
	}
	return req.sendHTML(http.StatusOK, component(shown))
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
