package booth

import "github.com/archdemon/archdemon/game/table"

// Shadow is how someone without a seat stands in the game on show.
type Shadow struct {
	table.Shadow     // in this hand
	Total        int // banked in the whole game
}

// ShadowChooses reports whether the visitor's shadow is still in.
func (p *Phone) ShadowChooses() bool { return !p.Game.Over && p.Shadow.LeftAfter == 0 }

// ShadowNews says how the shadow is doing.
func (p *Phone) ShadowNews() string {
	switch s := p.Shadow; {
	case p.ShadowChooses():
		return p.T("table.shadow.in")
	case p.Game.Ended() && s.Total > 0:
		return p.T("table.shadow.beaten", "coins", s.Total, "beaten", p.beaten(), "seats", len(p.Game.Seats))
	case s.Caught:
		return p.T("table.shadow.caught")
	case p.Game.Match != nil:
		return p.T("table.shadow.total", "coins", s.Coins, "total", s.Total)
	default:
		return p.T("table.shadow.left", "coins", s.Coins)
	}
}

func (p *Phone) beaten() (seats int) {
	for seat := range p.Game.Seats {
		if p.Game.Banked(seat) < p.Shadow.Total {
			seats++
		}
	}
	return seats
}
