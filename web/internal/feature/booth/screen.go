package booth

import (
	"crypto/rand"
	"errors"
	"net/http"
	"strings"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/feature/booth/relay"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

const maxTabLength = 64

func (h *handler) openTable(r *httpx.Request) error {
	form, err := r.Form()
	if err != nil {
		return err
	}
	options, err := parseOptions(form, table.DefaultOptions())
	if err != nil {
		return refuseEntry(r, err, ui.Entry{Options: options})
	}
	state, err := table.New(h.newID(), options)
	if err != nil {
		return err
	}
	if err := storeTable(r, state); err != nil {
		return err
	}
	return r.Redirect(tablePath(state.ID().Code()))
}

// showScreen sends anyone but the host to the phone page, so the shorter address works too.
func (h *handler) showScreen(r *httpx.Request) error {
	code, settled, err := settleCode(r, "")
	if !settled {
		return err
	}
	state, err := loadTable(r)
	if errors.Is(err, errNotHost) {
		return r.Redirect(tablePath(code) + "/join")
	} else if err != nil {
		return refuseEntry(r, err, ui.Entry{Options: table.DefaultOptions()})
	}
	invite, err := h.buildInvite(r, &state, nil)
	if err != nil {
		return err
	}
	r.SetCookie(lastTableCookie, code, "/table")
	return r.Show(ui.ScreenPage(viewTable(r, relay.NewSnapshot(state)), invite))
}

// newID avoids the codes that this replica knows to be in use.
func (h *handler) newID() (id table.ID) {
	for {
		_, _ = rand.Read(id[:]) // documented never to fail
		if h.relay.Published(id.Code()) == nil {
			return id
		}
	}
}

func (h *handler) stepTable(r *httpx.Request) error {
	form, state, err := readHostForm(r)
	if err != nil {
		return err
	}
	tab := form.Text("tab")
	if tab == "" || len(tab) > maxTabLength {
		return form.Refuse("tab", "table.field.tab")
	}
	takeOver, _ := form.Bool("take_over")
	next, err := h.relay.Step(r.HTTP.Context(), relay.Screen{
		State:    state,
		Tab:      strings.Clone(tab),
		TakeOver: takeOver,
		World: func() table.World {
			return table.World{Now: r.Now(), Seed: r.NewSeed, Nickname: func(number uint64) string { return ui.Nickname(r.Page.Language, number) }}
		},
	})
	if err != nil {
		return err
	}
	// Only a change sets the cookie, so that a slow reply cannot take the table back.
	if next.Table != state {
		if err := storeTable(r, next.Table); err != nil {
			return err
		}
	} else if r.HTTP.Context().Err() == nil {
		tables(state.ID().Code()).Renew(r)
	}
	if r.WantsJSON() {
		return sendScreenJSON(r, next)
	}
	return r.Show(ui.ScreenFragment(viewTable(r, next)))
}

func (h *handler) controlTable(r *httpx.Request) error {
	form, state, err := readHostForm(r)
	if err != nil {
		return err
	}
	intent, err := parseControl(form, &state)
	if err != nil {
		return err
	}
	if err := h.relay.Control(state.ID(), intent); err != nil {
		return err
	}
	return r.SendText(http.StatusNoContent, "")
}
