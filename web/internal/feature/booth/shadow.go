package booth

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/feature/booth/relay"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

const shadowVersion = 1

var errNoShadow = errors.New("booth: no shadow")

// shadowGame is what a phone without a seat has banked in one game.
type shadowGame struct {
	Version int            `json:"v"`
	Game    string         `json:"g"` // the commitment
	Hands   map[int][2]int `json:"h"` // from 1: the round in which it left, and its coins
}

func (s shadowGame) MarshalBinary() ([]byte, error) { return json.Marshal(s) }

func unpackShadow(packed []byte) (s shadowGame, err error) {
	if json.Unmarshal(packed, &s) != nil || s.Version != shadowVersion || s.Hands == nil {
		return shadowGame{}, errNoShadow
	}
	return s, nil
}

func shadows(code string) httpx.State[shadowGame] {
	return httpx.State[shadowGame]{Name: "shadow", Path: tablePath(code), Unpack: unpackShadow, Missing: errNoShadow, Damaged: errNoShadow}
}

func (s shadowGame) in(hand int) (shadow table.Shadow, hasBanked bool) {
	banked, hasBanked := s.Hands[hand]
	return table.Shadow{LeftAfter: banked[0], Coins: banked[1]}, hasBanked
}

func (s shadowGame) latest() (move relay.ShadowMove) {
	for hand := range s.Hands {
		if shadow, _ := s.in(hand); hand > move.Hand {
			move = relay.ShadowMove{Game: s.Game, Hand: hand, Shadow: shadow}
		}
	}
	return move
}

// play brings the cookie up to the game on show, and returns how the shadow stands in it.
func (s shadowGame) play(r *httpx.Request, code string, g *table.Game, left relay.ShadowMove) (*ui.Shadow, error) {
	if s.Game != g.Commitment {
		s = shadowGame{Version: shadowVersion, Game: g.Commitment, Hands: map[int][2]int{}}
	}
	shadow, hasBanked := s.in(g.Hand())
	if !hasBanked {
		shadow = cmp.Or(left.Shadow, g.ShadowStaying())
		if shadow.LeftAfter > 0 || g.Over && !shadow.Caught {
			s.Hands[g.Hand()] = [2]int{shadow.LeftAfter, shadow.Coins}
			if _, err := shadows(code).Save(r, s); err != nil {
				return nil, err
			}
		}
	}
	shown := &ui.Shadow{Shadow: shadow}
	for _, banked := range s.Hands {
		shown.Total += banked[1]
	}
	return shown, nil
}
