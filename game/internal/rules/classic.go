package rules

// Patience is the weight of staying, against Urge, for a classic rival.
const Patience = 41

// Urge is the weight of leaving for a classic rival whose turn it is to think.
func Urge(pool int, remaining Remaining) int {
	return 10 * pool * (1 + remaining.ArchdemonsDrawn())
}

// ClassicLeaves turns a uniform roll into leaving with chance Urge / (Patience + Urge).
func (p *Position) ClassicLeaves(roll uint64) bool {
	urge := uint64(Urge(p.Pool, p.Remaining))
	return roll%(Patience+urge) < urge
}
