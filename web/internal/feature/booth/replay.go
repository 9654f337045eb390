package booth

import (
	"errors"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

func showReplay(r *httpx.Request) error {
	moments, err := table.ParseReplay(r.Param("replay"))
	if errors.Is(err, table.ErrDamaged) {
		return httpx.Invalid("problem.replay")
	} else if err != nil {
		return err
	}
	return r.Show(ui.ReplayPage(ui.Boards(r.Page, moments)))
}

// showDemo is a fresh game among rivals, for an idle big screen to play out.
func showDemo(r *httpx.Request) error {
	return r.Show(ui.Moments(ui.Boards(r.Page, table.Demo(httpx.RandomSeed()))))
}
