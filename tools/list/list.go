// Package list reads word lists and random tables the way people save them:
// plain lines, bullets, a book's rolls, Markdown, HTML, spreadsheets and JSON.
//
// Every layout goes through the same steps. The text is cut into rows of cells, in each way
// that it can be (choose.go). Each column gets a role (roles.go), and each column of rolls a
// die (cover.go). The cut whose rolls best cover their die is the one that is kept (build.go).
package list

import (
	"hash/maphash"
	"math/rand/v2"
	"slices"
)

// Limits on one file.
const (
	MaxBytes   = 1 << 20
	MaxEntries = 100_000
)

// Entry is one thing that a list can give.
type Entry struct {
	Text   string
	Weight float64 // above zero
	Line   int     // where it first stands in the file, from 1
}

// List has at least one entry, and no two with the same text.
type List struct {
	Name    string
	Entries []Entry
}

// File is everything that Read found, in the file's order.
type File struct {
	Lists  []List
	Notes  []Note
	Tables []Table // the same lists, with their rows whole
}

// All returns the entries of every list as one list. Each keeps its weight.
func (f File) All() List {
	if len(f.Lists) == 1 {
		return f.Lists[0]
	}
	var all []Entry
	for _, l := range f.Lists {
		all = append(all, l.Entries...)
	}
	return List{Entries: merge(all)}
}

// merge joins identical texts at the first, in place, and drops what weighs nothing.
func merge(entries []Entry) []Entry {
	// This table of places, counted from 1, is a fifth the size of a map. So the longest
	// list still fits the CPU's cache, and takes no longer for each entry than a short one.
	places, seed := make([]int32, 2*len(entries)), maphash.MakeSeed()
	merged := entries[:0]
	for _, entry := range entries {
		if entry.Weight == 0 || entry.Text == "" {
			continue
		}
		slot := int(maphash.String(seed, entry.Text) % uint64(len(places)))
		for places[slot] != 0 && merged[places[slot]-1].Text != entry.Text {
			slot = (slot + 1) % len(places)
		}
		if places[slot] == 0 {
			merged = append(merged, entry)
			places[slot] = int32(len(merged))
		} else {
			merged[places[slot]-1].Weight += entry.Weight
		}
	}
	return slices.Clip(merged)
}

// TotalWeight is the sum of the weights. An entry's chance is its share of it.
func (l List) TotalWeight() float64 {
	total := 0.0
	for _, entry := range l.Entries {
		total += entry.Weight
	}
	return total
}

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
