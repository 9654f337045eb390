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
	Match      *MatchJSON     `json:"match,omitempty"`
}

// MatchJSON is a match's standings. Totals and Banked cover the hands that have ended.
type MatchJSON struct {
	Hands   int     `json:"hands"`
	Hand    int     `json:"hand"`
	Totals  []int   `json:"totals"`
	Banked  [][]int `json:"banked"`
	Over    bool    `json:"over"`
	Winners []int   `json:"winners"`
	Daily   *string `json:"daily"`
}

// AdviceJSON is the coach's worth of each choice.
type AdviceJSON struct {
	Stay  float64 `json:"stay"`
	Leave float64 `json:"leave"`
	Unit  string  `json:"unit,omitempty"` // only in a match: "coins" or "win"
}

// SeatJSON is one seat.
type SeatJSON struct {
	ID               string `json:"id"`
	Name             string `json:"name"`
	Coins            *int   `json:"coins"`
	LeftAfter        *int   `json:"left_after"`
	Rival            *bool  `json:"rival,omitempty"` // only at a table
	*TemperamentJSON        // only in a match
}

// TemperamentJSON is what a match adds to a seat.
type TemperamentJSON struct {
	Temperament *string `json:"temperament"`
}

// NewTemperamentJSON gives null for a person's seat, which has the zero temperament.
func NewTemperamentJSON(t game.Temperament) *TemperamentJSON {
	return &TemperamentJSON{httpx.NullUnless(t != 0, t.String())}
}

// NewGameJSON fills in all but the seats and the advice.
func NewGameJSON(h *cards.Hand) GameJSON {
	out := GameJSON{
		Round:      len(h.Cards),
		Pool:       h.Pool,
		Over:       h.Over,
		Winners:    append([]int{}, h.Winners...),
		Commitment: h.Commitment,
		Seed:       httpx.NullUnless(h.Ended(), h.Seed),
		Remaining:  map[string]int{},
		EndChance:  h.Remaining.EndChance(),
		Replay:     httpx.NullUnless(h.Ended(), h.ReplayURL),
	}
	if m := h.Match; m != nil {
		out.Match = &MatchJSON{Hands: m.Hands, Hand: m.Hand, Totals: m.Totals, Banked: m.Banked, Over: m.Over, Winners: append([]int{}, m.Winners...)}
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
