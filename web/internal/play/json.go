package play

import (
	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/templates/cards"
)

// GameJSON is the API's view of a game. Fields may be added, and never changed.
type GameJSON struct {
	Round      int            `json:"round"`
	Cards      []string       `json:"cards"`
	Pool       int            `json:"pool"`
	Over       bool           `json:"over"`
	Seats      []SeatJSON     `json:"seats"`
	Winners    []int          `json:"winners"`
	Commitment string         `json:"commitment"`
	Seed       *string        `json:"seed"`
	Advice     *AdviceJSON    `json:"advice"`
	Remaining  map[string]int `json:"remaining"`
	EndChance  float64        `json:"end_chance"`
	Replay     *string        `json:"replay"`
}

// AdviceJSON is the coach's chance to win after each choice.
type AdviceJSON struct {
	Stay  float64 `json:"stay"`
	Leave float64 `json:"leave"`
}

// SeatJSON is one seat.
type SeatJSON struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Coins     *int   `json:"coins"`
	LeftAfter *int   `json:"left_after"`
	Rival     *bool  `json:"rival,omitempty"` // only at a table
}

// NewGameJSON fills in all but the seats and the advice.
func NewGameJSON(h *cards.Hand) GameJSON {
	out := GameJSON{
		Round:      len(h.Cards),
		Pool:       h.Pool,
		Over:       h.Over,
		Winners:    append([]int{}, h.Winners...),
		Commitment: h.Commitment,
		Seed:       httpx.NullUnless(h.Over, h.Seed),
		Remaining:  map[string]int{},
		EndChance:  h.Remaining.EndChance(),
		Replay:     httpx.NullUnless(h.Over, h.ReplayURL),
	}
	for _, card := range h.Cards {
		out.Cards = append(out.Cards, card.String())
	}
	for card, count := range h.Remaining {
		out.Remaining[game.Card(card).String()] = count
	}
	return out
}

// NewSeatJSON leaves out coins that are hidden.
func NewSeatJSON(id, name string, coins int, hidden bool, leftAfter int) SeatJSON {
	return SeatJSON{ID: id, Name: name, Coins: httpx.NullUnless(!hidden, coins), LeftAfter: httpx.NullUnless(leftAfter > 0, leftAfter)}
}
