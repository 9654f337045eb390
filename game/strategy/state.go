package strategy

import "github.com/archdemon/archdemon/game/internal/rules"

// state is a table as the solvers see it. All who are still in hold the same
// coins, which follow from the cards drawn, so only their number matters.
type state struct {
	remaining rules.Remaining
	pool      int
	best      int
	in        int
}

type key uint32

func (s state) key() key {
	deck := s.remaining[rules.ThreeStar]<<6 | s.remaining[rules.FourStar]<<3 | s.remaining[rules.Archdemon]
	return key(deck<<16 | s.pool<<10 | s.best<<4 | s.in)
}

// takings is what the next seat to leave would bank.
func (s state) takings() int {
	return rules.StartingCoins + rules.PaidOut(s.remaining) + s.pool
}

// merged makes one state of all those whose best score any leaver would beat.
func (s state) merged() state {
	s.best = max(s.best, s.takings()-s.pool-1)
	return s
}

// banked is the state once someone has left with the pool. The caller counts her out.
func (s state) banked() state {
	s.best, s.pool = max(s.best, s.takings()), 0
	return s
}

func (s state) afterLeaver() state {
	s.in--
	return s.banked()
}

// draws calls visit for each kind of card that lets the game go on, with the number
// of such cards. It returns the number of cards that would end the game.
func (s state) draws(visit func(count int, next state)) (ending int) {
	for kind, count := range s.remaining {
		next := s
		next.remaining[kind]--
		next.pool += rules.Card(kind).Coins()
		if next.remaining.ArchdemonsDrawn() == 2 {
			ending = count
		} else if count > 0 {
			visit(count, next.merged())
		}
	}
	return ending
}

// memo holds one answer for each state.
type memo[V any] map[key]V

func (m *memo[V]) of(s state, solve func() V) V {
	answer, known := (*m)[s.key()]
	if !known {
		answer = solve()
		if *m == nil {
			*m = memo[V]{}
		}
		(*m)[s.key()] = answer
	}
	return answer
}
