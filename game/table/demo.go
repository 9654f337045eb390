package table

import "github.com/archdemon/archdemon/game"

// Demo is a game among rivals alone, in the form that ParseReplay gives.
func Demo(seed game.Seed) []*Game {
	const size = 5
	m := deal(seed, nil, size, false, 0)
	moments := []*Game{m.view(false)}
	for m.running() {
		m.reveal()
		moments = append(moments, m.view(false))
	}
	return moments
}

// ChanceToReach is about how often a game's winning score is at least this much. It is
// estimated from 400 games among rivals.
func ChanceToReach(options Options, score int) float64 {
	const games = 400
	reached := 0
	for i := range games {
		m := deal(game.Seed{byte(i), byte(i >> 8)}, nil, min(max(options.Seats, minSeats), MaxSeats), false, options.matchHands())
		for m.running() {
			m.playOn()
		}
		if len(m.winners()) > 0 && m.winningScore() >= score {
			reached++
		}
	}
	return float64(reached) / games
}
