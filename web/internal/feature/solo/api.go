package solo

import (
	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/play"
)

// gameJSON adds what only a solo game has.
type gameJSON struct {
	State string `json:"state"`
	play.GameJSON
	MsLeft *int64 `json:"ms_left"`
	Late   bool   `json:"late"`
}

func (h *handler) startGameJSON(r *httpx.Request) error {
	body, err := r.JSON()
	if err != nil {
		return err
	}
	options, err := parseOptions(body, game.DefaultOptions())
	if err != nil {
		return err
	}
	solo, err := h.dealer.NewSolo(r.NewSeed(), options, game.Tally{}, r.Now())
	if err != nil {
		return err
	}
	h.countStarted()
	return h.sendGameJSON(r, solo, "")
}

func (h *handler) makeMoveJSON(r *httpx.Request) error {
	body, solo, err := h.readGameJSON(r)
	if err != nil {
		return err
	}
	m, err := parseMove(body)
	if err != nil {
		return err
	}
	if next, moved := m.play(solo, r.Now()); moved {
		return h.sendGameJSON(r, next, "")
	}
	return h.sendGameJSON(r, solo, body.Text("state"))
}

func (h *handler) viewGameJSON(r *httpx.Request) error {
	body, solo, err := h.readGameJSON(r)
	if err != nil {
		return err
	}
	return h.sendGameJSON(r, solo, body.Text("state"))
}

func (h *handler) readGameJSON(r *httpx.Request) (httpx.Fields, game.Solo, error) {
	body, err := r.JSON()
	if err != nil {
		return nil, game.Solo{}, err
	}
	solo, err := h.games.Read(r, body)
	return body, solo, err
}

// sendGameJSON seals the game, unless its state is unchanged and already at hand.
func (h *handler) sendGameJSON(r *httpx.Request, solo game.Solo, state string) (err error) {
	if state == "" {
		if state, err = h.games.Seal(r, solo); err != nil {
			return err
		}
		h.countIfOver(solo)
	}
	g := h.viewGame(r, solo)
	out := gameJSON{State: state, GameJSON: play.NewGameJSON(g.Hand()), MsLeft: httpx.NullUnless(g.Timed(), g.TimeLeft().Milliseconds()), Late: g.Late}
	if g.Coached() {
		out.Advice = &play.AdviceJSON{Stay: g.Advice.Stay, Leave: g.Advice.Leave}
	}
	for i, seat := range g.Seats {
		out.Seats = append(out.Seats, play.NewSeatJSON(g.Who(i), g.SeatName(i), seat.Coins, seat.Hidden, seat.LeftAfter))
	}
	return r.SendJSON(out)
}
