package main

import (
	"fmt"
	"slices"
)

// figures are the results of one measurement's turns.
type figures []float64

func (f figures) median() float64 {
	sorted := slices.Sorted(slices.Values(f))
	return (sorted[(len(f)-1)/2] + sorted[len(f)/2]) / 2
}

// spread gives the median and the range.
func (f figures) spread(decimals int) string {
	return fmt.Sprintf("%.*f (%.*f to %.*f)", decimals, f.median(), decimals, slices.Min(f), decimals, slices.Max(f))
}
