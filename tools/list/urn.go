package list

import "math/rand/v2"

// Urn draws a list's entries by their weights, in logarithmic time.
// Seeded links depend on the order of its draws, so that can never change.
type Urn struct {
	entries []Entry
	// sums is a binary tree: sums[i] is sums[2i] + sums[2i+1], over the weights.
	sums []float64
}

// Urn returns a full urn of the list's entries.
func (l List) Urn() *Urn {
	size := len(l.Entries)
	u := &Urn{entries: l.Entries, sums: make([]float64, max(2, 2*size))}
	for i, entry := range l.Entries {
		u.sums[size+i] = entry.Weight
	}
	for i := size - 1; i > 0; i-- {
		u.sums[i] = u.sums[2*i] + u.sums[2*i+1]
	}
	return u
}

// Empty reports whether every entry has been taken.
func (u *Urn) Empty() bool { return u.sums[1] == 0 }

// Pick draws an entry and leaves it in, so goroutines may share an urn that is
// only picked from. The urn must not be empty.
func (u *Urn) Pick(random *rand.Rand) Entry {
	return u.entries[u.draw(random)-len(u.entries)]
}

// Take draws an entry and removes it. The urn must not be empty.
func (u *Urn) Take(random *rand.Rand) Entry {
	leaf := u.draw(random)
	u.sums[leaf] = 0
	// Adding again, unlike subtracting, leaves no rounding error behind.
	for i := leaf / 2; i > 0; i /= 2 {
		u.sums[i] = u.sums[2*i] + u.sums[2*i+1]
	}
	return u.entries[leaf-len(u.entries)]
}

func (u *Urn) draw(random *rand.Rand) (leaf int) {
	// The conversion stops arm64 from fusing this product into the subtraction below.
	point := float64(random.Float64() * u.sums[1])
	node := 1
	for node < len(u.entries) {
		if node *= 2; point >= u.sums[node] && u.sums[node+1] > 0 {
			point -= u.sums[node]
			node++
		}
	}
	return node
}
