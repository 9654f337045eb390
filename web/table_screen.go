package web

import (
	"crypto/rand"
	"errors"
	"net/http"
	"strings"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/relay"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

const maxTabLength = 64

func openTable(req *request) error {
	form, err := req.readForm()
	if err != nil {
		return err
	}
	options, err := parseTableOptions(form, table.DefaultOptions())
	if err != nil {
		return req.refuseTableEntry(err, view.TableEntry{Options: options})
	}
	state, err := table.New(req.newTableID(), options)
	if err != nil {
		return err
	}
	if err := req.storeTable(&state); err != nil {
		return err
	}
	return req.redirect(tablePath(state.ID().Code()))
}

// showTableScreen sends anyone but the host to the phone page, so the shorter address works too.
func showTableScreen(req *request) error {
	code, settled, err := req.settleTableCode("")
	if !settled {
		return err
	}
	state, err := req.loadTable()
	if errors.Is(err, errNotHost) {
		return req.redirect(tablePath(code) + "/join")
	} else if err != nil {
		return req.refuseTableEntry(err, view.TableEntry{Options: table.DefaultOptions()})
	}
	invite, err := req.tableInvite(code, nil)
	if err != nil {
		return err
	}
	req.setCookie(lastTableCookie, code, "/table")
	return req.sendHTML(http.StatusOK, templates.TableScreenPage(req.viewTable(relay.NewSnapshot(state)), invite))
}

// newTableID avoids the codes that this replica knows to be in use.
func (s *server) newTableID() (id table.ID) {
	for {
		_, _ = rand.Read(id[:]) // documented never to fail
		if s.relay.Published(id.Code()) == nil {
			return id
		}
	}
}

func stepTable(req *request) error {
	form, state, err := req.readHostForm()
	if err != nil {
		return err
	}
	tab := form.text("tab")
	if tab == "" || len(tab) > maxTabLength {
		return refuseTableField("tab", tab)
	}
	next, err := req.relay.Step(req.r.Context(), relay.Screen{
		State:    state,
		Tab:      strings.Clone(tab),
		TakeOver: form.text("take_over") == "true",
		World: func() table.World {
			return table.World{Now: req.Now(), Seed: req.NewSeed, Nickname: req.page.TableNickname}
		},
	})
	if err != nil {
		return err
	}
	// Only a change sets the cookie, so that a slow reply cannot take the table back.
	if next.Table != state {
		if err := req.storeTable(&next.Table); err != nil {
			return err
		}
	}
	if req.wantsJSON() {
		return req.sendTableScreenJSON(next)
	}
	return req.sendHTML(http.StatusOK, templates.TableScreenFragment(req.viewTable(next)))
}

func controlTable(req *request) error {
	form, state, err := req.readHostForm()
	if err != nil {
		return err
	}
	intent, err := parseTableControl(form, &state)
	if err != nil {
		return err
	}
	if err := req.relay.Control(state.ID(), intent); err != nil {
		return err
	}
	req.send(http.StatusNoContent, "text/plain; charset=utf-8", "no-store", nil)
	return nil
}
