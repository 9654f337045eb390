package game

import "github.com/archdemon/archdemon/game/internal/rules"

// Temperament is how a rival plays in a match. String gives "careful", "steady", "bold" or
// "greedy". Limits gives the least pool that tempts her before any archdemon, and the least
// that her coins and the pool must make after one.
type Temperament = rules.Temperament

// TemperamentOf returns the temperament of one of the Cast, and the zero value for any other id.
// Saved matches and replay links depend on it, so it can never change.
func TemperamentOf(id string) Temperament {
	switch id {
	case "fern", "iris", "luna":
		return rules.Careful
	case "aster", "eira", "nuri":
		return rules.Steady
	case "dot", "hana", "juno", "zia":
		return rules.Bold
	case "bao", "coral", "kit":
		return rules.Greedy
	default:
		return 0
	}
}
