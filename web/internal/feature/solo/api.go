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
	Origin string `json:"origin,omitempty"`
}

func (h *handler) startGameJSON(r *httpx.Request) error {
	body, err := r.JSON()
	if err != nil {
		return err
	}
	o, err := h.parseOrder(r, body, game.DefaultOptions())
	if err != nil {
		return err
	}
	solo, err := h.deal(r, o, game.Tally{})
	if err != nil {
		return err
	}
	return h.sendGameJSON(r, solo, "")
}

func (h *handler) takeStepJSON(read func(httpx.Fields) (step, error)) httpx.Handler {
	return func(r *httpx.Request) error {
		body, solo, err := h.readGameJSON(r)
		if err != nil {
			return err
		}
		take, err := read(body)
		if err != nil {
			return err
		}
		if next, changed, err := take(solo, r.Now()); err != nil {
			return err
		} else if changed {
			return h.sendGameJSON(r, next, "")
		}
		return h.sendGameJSON(r, solo, body.Text("state"))
	}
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
func (h *handler) sendGameJSON(r *httpx.Request, solo game.Solo, state string) error {
	g, err := h.viewGame(r, solo)
	if err != nil {
		return err
	}
	if state == "" {
		if state, err = h.games.Seal(r, solo); err != nil {
			return err
		}
		h.countIfOver(solo)
	}
	out := gameJSON{State: state, GameJSON: play.NewGameJSON(g.Hand()), MsLeft: httpx.NullUnless(g.Timed(), g.TimeLeft().Milliseconds()), Late: g.Late}
	if g.Coached() {
		out.Advice = &play.AdviceJSON{Stay: g.Advice.Stay, Leave: g.Advice.Leave}
		if g.Advice.InCoins {
			out.Advice.Unit = "coins"
		} else if g.Match != nil {
			out.Advice.Unit = "win"
		}
	}
	if g.IsDaily() {
		out.Match.Daily = new(g.Day())
	}
	out.Origin = [...]string{game.Daily: "daily", game.Practice: "practice", game.Seeded: "seed", game.Challenge: "challenge"}[g.Origin]
	for i, seat := range g.Seats {
		out.Seats = append(out.Seats, play.NewSeatJSON(g.Who(i), g.SeatName(i), seat.Coins, seat.Hidden, seat.LeftAfter))
		if g.Match != nil {
			out.Seats[i].TemperamentJSON = play.NewTemperamentJSON(seat.Temperament)
		}
	}
	return r.SendJSON(out)
}
