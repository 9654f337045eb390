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
	code, watched := solo.View().Replay, r.Param("hand")
	if watched != "" {
		hand, _ := httpx.ParseWhole(watched)
		var isPlayed bool
		if solo, isPlayed = solo.AfterHand(hand); !isPlayed {
			return httpx.NotFound()
		}
	}
	shown := h.viewGamePage(r, solo)
	// A match opens at its result, from which any hand can be watched.
	shown.Spectator, shown.Replay, shown.Moved = true, code, watched != "" || shown.Match == nil
	return r.Show(ui.ReplayPage(shown))
}

func (h *handler) showChallenge(r *httpx.Request) error {
	solo, err := h.dealer.ParseReplay(r.Param("code"))
	if err != nil {
		return errors.Join(errChallengeLink, err)
	}
	return r.Show(ui.ChallengePage(ui.NewInvitation(r.Page, r.Origin(), solo.View())))
}
