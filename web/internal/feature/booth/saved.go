package booth

import (
	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

// savedEvents is a table in a file. The host's browser puts the results beside it.
func savedEvents() httpx.State[*table.Table] {
	saved := tables("")
	saved.Name, saved.Damaged = "event", httpx.Invalid("table.problem.saved")
	return saved
}

func saveEvent(r *httpx.Request) error {
	_, state, err := readScreenForm(r)
	if err != nil {
		return err
	}
	sealed, err := savedEvents().Seal(r, state)
	if err != nil {
		return err
	}
	return r.SendJSON(map[string]string{"table": state.ID().Code(), "state": sealed})
}

func (h *handler) restoreEvent(r *httpx.Request) error {
	form, code, err := readFormAndCode(r)
	if err != nil {
		return err
	}
	state, err := savedEvents().Read(r, form)
	if err != nil {
		return err
	} else if state.ID().Code() != code {
		return savedEvents().Damaged
	}
	// The table may have gone on since it was saved: in this browser, or on this server.
	if held, err := loadTable(r); err == nil {
		*state = state.Inherit(held)
	}
	if published := h.relay.Published(code); published != nil {
		*state = state.Inherit(&published.Table)
	}
	if err := storeTable(r, new(state.Restore(worldOf(r)))); err != nil {
		return err
	}
	return r.Redirect(tablePath(code))
}

func showReport(r *httpx.Request) error { return r.Show(ui.ReportPage(r.Page)) }
