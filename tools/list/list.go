// Package list reads word lists and random tables the way people save them:
// plain lines, bullets, a book's rolls, Markdown, HTML, spreadsheets and JSON.
//
// Every layout goes through the same steps. The text is cut into rows of cells, in each way
// that it can be (choose.go). Each column gets a role (roles.go), and each column of rolls a
// die (cover.go). The cut whose rolls best cover their die is the one that is kept (build.go).
package list

import (
	"hash/maphash"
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
