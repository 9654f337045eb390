package game

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// checkEven fails unless every value came up in every place about equally often.
func checkEven[T comparable](t *testing.T, values int, draw func(Seed) []T) {
	t.Helper()
	const draws = 20_000
	type cell struct {
		place int
		value T
	}
	counts := map[cell]float64{}
	random := rand.New(rand.NewPCG(3, 4))
	places := 0
	for range draws {
		seed := randomSeed(random)
		drawn := draw(seed)
		places = len(drawn)
		for place, value := range drawn {
			if slices.Index(drawn, value) != place {
				t.Fatalf("seed %s: %v comes up twice in %v", seed, value, drawn)
			}
			counts[cell{place, value}]++
		}
	}
	if len(counts) != places*values {
		t.Fatalf("saw %d pairs of place and value, want %d", len(counts), places*values)
	}
	expected := float64(draws) / float64(values)
	for cell, count := range counts {
		// 4.5 standard deviations: one chance in 600 over all the cells.
		if (count-expected)*(count-expected) > 4.5*4.5*expected {
			t.Errorf("%+v came up %.0f times, want about %.0f", cell, count, expected)
		}
	}
}

func TestEveryCardComesUpInEveryPlaceAndNoneTwice(t *testing.T) {
	checkEven(t, 16, func(seed Seed) (numbers []int) {
		for _, card := range seed.Deck() {
			numbers = append(numbers, card.Number)
		}
		return numbers
	})
}

func TestEveryRivalTakesEverySeatAndNoneTwice(t *testing.T) {
	checkEven(t, 13, func(seed Seed) []string {
		rivals := seed.seating()
		return rivals[:MaxRivals]
	})
}

func FuzzParseSeed(f *testing.F) {
	for _, text := range []string{"", "zz", strings.Repeat("aB", 16), strings.Repeat("0", 31), strings.Repeat("0", 34)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		seed, err := ParseSeed(text)
		if err == nil && seed.String() != strings.ToLower(text) || err != nil && !errors.Is(err, ErrBadSeed) {
			t.Errorf("ParseSeed(%q) = %s, %v", text, seed, err)
		}
	})
}
