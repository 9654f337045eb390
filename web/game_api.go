package web

import (
	"net/http"

	"github.com/archdemon/archdemon/game"
)

// gameJSON is the API's view of a game. Fields may be added, and never changed.
type gameJSON struct {
	State      string         `json:"state"`
	Round      int            `json:"round"`
	Cards      []string       `json:"cards"`
	Pool       int            `json:"pool"`
	Over       bool           `json:"over"`
	Seats      []seatJSON     `json:"seats"`
	Winners    []int          `json:"winners"`
	Commitment string         `json:"commitment"`
	Seed       *string        `json:"seed"`
	Advice     *adviceJSON    `json:"advice"`
	Remaining  map[string]int `json:"remaining"`
	EndChance  float64        `json:"end_chance"`
	MsLeft     *int64         `json:"ms_left"`
	Late       bool           `json:"late"`
	Replay     *string        `json:"replay"`
}

type adviceJSON struct {
	Stay  float64 `json:"stay"`
	Leave float64 `json:"leave"`
}

type seatJSON struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Coins     *int   `json:"coins"`
	LeftAfter *int   `json:"left_after"`
}

func startGameJSON(req *request) error {
	body, err := req.readJSON()
	if err != nil {
		return err
	}
	options, err := parseOptions(body)
	if err != nil {
		return err
	}
	solo, err := req.dealer.NewSolo(req.NewSeed(), options, game.Tally{}, req.Now())
	if err != nil {
		return err
	}
	req.count.soloStarted()
	return req.sendGameJSON(solo, "")
}

func makeMoveJSON(req *request) error {
	body, solo, err := req.readGameJSON()
	if err != nil {
		return err
	}
	m, err := parseMove(body)
	if err != nil {
		return err
	}
	if next, moved := m.play(solo, req.Now()); moved {
		return req.sendGameJSON(next, "")
	}
	return req.sendGameJSON(solo, body.text("state"))
}

func viewGameJSON(req *request) error {
	body, solo, err := req.readGameJSON()
	if err != nil {
		return err
	}
	return req.sendGameJSON(solo, body.text("state"))
}

func (req *request) readGameJSON() (fields, game.Solo, error) {
	body, err := req.readJSON()
	if err != nil {
		return nil, game.Solo{}, err
	}
	if body.text("state") == "" {
		return nil, game.Solo{}, refuseField("state", "")
	}
	solo, err := req.openGame(body.text("state"))
	return body, solo, err
}

// sendGameJSON seals the game, unless its state is unchanged and already at hand.
func (req *request) sendGameJSON(solo game.Solo, state string) (err error) {
	if state == "" {
		if state, err = req.sealGame(solo); err != nil {
			return err
		}
	}
	g := req.viewGame(solo)
	out := gameJSON{
		State:      state,
		Round:      g.Round(),
		Pool:       g.Pool,
		Over:       g.Over,
		Winners:    append([]int{}, g.Winners...),
		Commitment: g.Commitment,
		Seed:       nullUnless(g.Over, g.Seed),
		Remaining:  map[string]int{},
		EndChance:  g.Remaining.EndChance(),
		MsLeft:     nullUnless(g.Timed(), g.TimeLeft().Milliseconds()),
		Late:       g.Late,
		Replay:     nullUnless(g.Over, g.ReplayURL()),
	}
	if g.Coached() {
		out.Advice = &adviceJSON{Stay: g.Advice.Stay, Leave: g.Advice.Leave}
	}
	for _, card := range g.Cards {
		out.Cards = append(out.Cards, card.String())
	}
	for card, count := range g.Remaining {
		out.Remaining[game.Card(card).String()] = count
	}
	for i, seat := range g.Seats {
		out.Seats = append(out.Seats, seatJSON{
			ID:        g.Who(i),
			Name:      g.SeatName(i),
			Coins:     nullUnless(!seat.Hidden, seat.Coins),
			LeftAfter: nullUnless(seat.LeftAfter > 0, seat.LeftAfter),
		})
	}
	return req.sendJSON(http.StatusOK, "application/json", out)
}

func nullUnless[T any](present bool, value T) *T {
	if !present {
		return nil
	}
	return &value
}
