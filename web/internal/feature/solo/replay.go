package solo

import (
	"errors"

	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/solo"
)

func (h *handler) showReplay(r *httpx.Request) error {
	solo, err := h.dealer.ParseReplay(r.Param("code"))
	if err != nil {
		return errors.Join(errReplayLink, err)
	}
	shown := h.viewGamePage(r, solo)
	shown.Spectator = true
	return r.Show(ui.ReplayPage(shown))
}
