package booth

import (
	"crypto/rand"
	"errors"
	"maps"
	"strings"

	"github.com/a-h/templ"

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
	maps.Copy(form, r.Query) // a preset's button has its options in its address
	options, err := parseOptions(form, table.DefaultOptions())
	if err != nil {
		return refuseEntry(r, err, ui.Entry{Options: options})
	}
	state, err := table.New(h.newID(), options)
	if err != nil {
		return err
	}
	if options.Friends {
		own, err := passes(state.ID().Code()).heldOrIssued(r)
		if err != nil {
			return err
		}
		state = state.Step([]table.Intent{{Action: table.Host, Player: own.player}}, worldOf(r))
	}
	if err := storeTable(r, &state); err != nil {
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
		return refuseEntry(r, err, ui.Entry{Options: pageOptions()})
	}
	invite, err := h.buildInvite(r, state, nil)
	if err != nil {
		return err
	}
	r.SetCookie(lastTableCookie, code, "/table")
	snapshot := relay.NewSnapshot(state)
	if !snapshot.View.Options.Friends {
		return r.Show(ui.ScreenPage(h.viewTable(r, snapshot), invite))
	}
	own, err := openPhone(r, code, snapshot)
	if err != nil {
		return err
	}
	return sendPhone(r, own, func(p *ui.Phone) templ.Component { return ui.FriendsPage(p, invite) })
}

func worldOf(r *httpx.Request) table.World {
	return table.World{Now: r.Now(), Date: r.Wall(), Seed: r.NewSeed, Nickname: func(number uint64) string { return ui.Nickname(r.Page.Language, number) }}
}

func (h *handler) viewTable(r *httpx.Request, snapshot *relay.Snapshot) *ui.Table {
	shown := &ui.Table{Page: r.Page, View: &snapshot.View, Now: r.Now()}
	if shown.Playing() {
		shown.Watching, shown.StillIn = h.relay.Crowd(shown.Code, snapshot)
	}
	return shown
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
	form, state, err := readScreenForm(r)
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
		World:    func() table.World { return worldOf(r) },
	})
	if err != nil {
		return err
	}
	// Only a change sets the cookie, so that a slow reply cannot take the table back.
	if next.Table != *state {
		if err := storeTable(r, &next.Table); err != nil {
			return err
		}
	} else if r.HTTP.Context().Err() == nil {
		tables(state.ID().Code()).Renew(r)
	}
	switch shown := h.viewTable(r, next); {
	case r.WantsJSON():
		return sendScreenJSON(r, shown)
	case form.Word("view") == "friends":
		return r.Show(ui.DealFragment(shown))
	default:
		return r.Show(ui.ScreenFragment(shown))
	}
}
