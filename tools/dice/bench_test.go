package dice

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/internal/heap"
)

func perLoop(b *testing.B) float64 { return float64(b.Elapsed().Nanoseconds()) / float64(b.N) }

// BenchmarkParseAndRoll reports "x-npm": how many times faster it is than
// @dice-roller/rpg-dice-roller, which it runs straight afterwards.
func BenchmarkParseAndRoll(b *testing.B) {
	const text = "4d6kh3+2"
	defer heap.Pad()() // as the server does
	random := seeded(1)
	b.ReportAllocs()
	for b.Loop() {
		e, err := Parse(text)
		if err == nil {
			_, err = e.Roll(random)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	out, err := exec.CommandContext(b.Context(), "node", "testdata/rpg-dice-roller.mjs", text).Output()
	if err != nil && os.Getenv("CI") == "" {
		b.Log("no baseline: it needs Node.js and npm ci")
		return
	}
	baseline, parseErr := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
	if err != nil || parseErr != nil {
		b.Fatal(err, parseErr)
	}
	b.ReportMetric(baseline/perLoop(b), "x-npm")
}

// BenchmarkOdds reports "of-estimate": the time for exact odds, as a share of the
// time to estimate the same odds by rolling. B/op counts all memory, freed or not.
func BenchmarkOdds(b *testing.B) {
	for _, text := range []string{"100d100", "1000d6", "20d20kh5", "50d10kh10", "10d10!!kh5"} {
		b.Run(text, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if mustOdds(b, text).Samples != 0 {
					b.Fatal("the odds are not exact")
				}
			}
			start := time.Now()
			if _, err := mustParse(b, text).estimate(); err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(perLoop(b)/float64(time.Since(start)), "of-estimate")
		})
	}
}

// BenchmarkCostliest tries to outrun the budgets, in each way that we know of.
func BenchmarkCostliest(b *testing.B) {
	for name, text := range map[string]string{
		"many dice":       "10000d100",
		"many pairs":      "100d100*100d100",
		"many mixtures":   "(1d100)d(1d100)",
		"long explosions": "d100!>1",
		"a wide keep":     "10000d6!kh9000",
		"many tests":      "d999!<999" + strings.Repeat("ro5", 300),
		"huge fractions":  "1" + strings.Repeat("+1/d999983", 99),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mustOdds(b, text)
			}
		})
	}
}
