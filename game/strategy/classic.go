package strategy

import (
	"sync"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// classicTable solves the game against one number of classic rival seats.
// In its states, in counts the rivals alone.
type classicTable struct {
	mutex     sync.Mutex
	bestPlays memo[float64]
	unbeatens memo[float64]
}

func (t *classicTable) chances(rivals int, s state) (stay, leave float64) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.stay(rivals, s), t.leave(rivals, s)
}

func (t *classicTable) unbeatenChance(rivals int, s state) float64 {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.unbeaten(rivals, s)
}

func (t *classicTable) bestPlay(rivals int, s state) float64 {
	return t.bestPlays.of(s, func() float64 { return max(t.stay(rivals, s), t.leave(rivals, s)) })
}

func (t *classicTable) stay(rivals int, s state) float64 {
	return overRivalsTurn(rivals, s, func(turned state) float64 {
		return overNextCard(turned, 0, func(next state) float64 { return t.bestPlay(rivals, next) })
	})
}

func (t *classicTable) leave(rivals int, s state) float64 {
	if s.takings() < s.best {
		return 0
	}
	return t.unbeaten(rivals, s.banked())
}

func (t *classicTable) unbeaten(rivals int, s state) float64 {
	if s.in == 0 {
		return 1
	}
	return t.unbeatens.of(s, func() float64 {
		return overRivalsTurn(rivals, s, func(turned state) float64 {
			if turned.best > s.best {
				return 0
			}
			return overNextCard(turned, 1, func(next state) float64 { return t.unbeaten(rivals, next) })
		})
	})
}

// overRivalsTurn averages a chance over whether a rival leaves.
func overRivalsTurn(rivals int, s state, chance func(state) float64) float64 {
	stays, urge := chance(s), rules.Urge(s.pool, s.remaining)
	if s.in == 0 || urge == 0 {
		return stays
	}
	leaving := float64(s.in*urge) / float64(rivals*(rules.Patience+urge))
	// In this form, two certainties average to exactly 1.
	return stays + leaving*(chance(s.afterLeaver())-stays)
}

// overNextCard averages a chance over the next card. It is atEnd if that card ends the game.
func overNextCard(s state, atEnd float64, chance func(state) float64) float64 {
	sum := 0.0
	ending := s.draws(func(count int, next state) { sum += float64(count) * chance(next) })
	return (sum + float64(ending)*atEnd) / float64(s.remaining.Total())
}
