package web

import (
	"crypto/rand"
	"net/http"
	"strings"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/relay"
)

const maxTabLength = 64

func openTable(req *request) error {
	form, err := req.readForm()
	if err != nil {
		return err
	}
	options, err := parseTableOptions(form, table.DefaultOptions())
	if err != nil {
		return err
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

// newTableID avoids the codes that this replica knows to be in use.
func (s *server) newTableID() (id table.ID) {
	for {
		_, _ = rand.Read(id[:]) // documented never to fail
		if s.booth.relay.Published(id.Code()) == nil {
			return id
		}
	}
}

func stepTable(req *request) error {
	form, err := req.readForm()
	if err != nil {
		return err
	}
	state, err := req.loadTable()
	if err != nil {
		return err
	}
	tab := form.text("tab")
	if tab == "" || len(tab) > maxTabLength {
		return refuseTableField("tab", tab)
	}
	next, err := req.booth.relay.Step(req.r.Context(), relay.Screen{
		State:    state,
		Tab:      strings.Clone(tab),
		TakeOver: form.text("take_over") == "true",
		World: func() table.World {
			return table.World{Now: req.now(), Seed: req.newSeed, Nickname: req.page.TableNickname}
		},
	})
	if err != nil {
		return req.refuseRelay(err)
	}
	// Only a change sets the cookie, so that a slow reply cannot take the table back.
	if next.Table != state {
		if err := req.storeTable(&next.Table); err != nil {
			return err
		}
	}
	return req.sendTableScreenJSON(next)
}

func controlTable(req *request) error {
	form, err := req.readForm()
	if err != nil {
		return err
	}
	state, err := req.loadTable()
	if err != nil {
		return err
	}
	intent, err := parseTableControl(form, &state)
	if err != nil {
		return err
	}
	if err := req.booth.relay.Control(state.ID(), intent); err != nil {
		return req.refuseRelay(err)
	}
	req.w.WriteHeader(http.StatusNoContent)
	return nil
}
