package dice

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"
)

func perLoop(b *testing.B) float64 { return float64(b.Elapsed().Nanoseconds()) / float64(b.N) }

const typicalRoll = "4d6kh3+2"

func parseAndRoll(b *testing.B, random *rand.Rand) {
	e, err := Parse(typicalRoll)
	if err == nil {
		_, err = e.Roll(random)
	}
	if err != nil {
		b.Fatal(err)
	}
}

func BenchmarkParseAndRoll(b *testing.B) {
	random := seeded(1)
	b.ReportAllocs()
	for b.Loop() {
		parseAndRoll(b, random)
	}
}

// startNpm returns a function that times so many rolls by @dice-roller/rpg-dice-roller.
func startNpm(b *testing.B) func(rolls int) (nanoseconds float64) {
	node := exec.CommandContext(b.Context(), "node", "testdata/rpg-dice-roller.mjs", typicalRoll)
	ask, _ := node.StdinPipe()
	answers, _ := node.StdoutPipe()
	err := node.Start()
	b.Cleanup(func() { _ = node.Wait() })
	return func(rolls int) (nanoseconds float64) {
		if err == nil {
			_, _ = fmt.Fprintln(ask, rolls)
			_, err = fmt.Fscanln(answers, &nanoseconds)
		}
		if err != nil && os.Getenv("CI") == "" {
			b.Skip("the baseline needs Node.js and npm ci")
		} else if err != nil {
			b.Fatal(err)
		}
		return nanoseconds
	}
}

// BenchmarkParseAndRollAgainstNpm takes short turns with the npm library, so that
// both meet the same noise. "x-npm" is how many times faster ours is.
func BenchmarkParseAndRollAgainstNpm(b *testing.B) {
	const ourRolls, theirRolls = 20_000, 2000
	timeNpm, random := startNpm(b), seeded(1)
	timeNpm(25 * theirRolls) // warms the JIT
	var ours, theirs float64
	for b.Loop() {
		start := time.Now()
		for range ourRolls {
			parseAndRoll(b, random)
		}
		ours += float64(time.Since(start)) / ourRolls
		theirs += timeNpm(theirRolls) / theirRolls
	}
	b.ReportMetric(ours/float64(b.N), "ns/op")
	b.ReportMetric(theirs/ours, "x-npm")
}

// BenchmarkOdds reports "of-estimate": the time for exact odds, as a share of the
// time to estimate the same odds by rolling. B/op counts all memory, freed or not.
func BenchmarkOdds(b *testing.B) {
	for _, text := range []string{"100d100", "1000d6", "20d20kh5", "50d10kh10", "10d10!!kh5", attackRoll} {
		b.Run(text, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if mustOdds(b, text).Samples != 0 {
					b.Fatal("the odds are not exact")
				}
			}
			start := time.Now()
			if _, err := mustParse(b, text).estimate(nil); err != nil {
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
		"many names":      "a=d100; b=d100; c=d100; e=d100; a*a+b*b+c*c+e*e",
		"many targets":    "100d100>=(d100*d100/100)",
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

const attackRoll = "a = d20; if a = 20 then 4d6+4 else if a+7 >= 15 then 2d6+4 else 0"

// readWhole does all that a page does with a text before it rolls.
func readWhole(text string) {
	if e, err := Parse(text); err == nil {
		e.Notes()
		e.Reading()
	}
}

// BenchmarkTenTimes reads a text of about 100 characters and one ten times as long, in turns.
// "x-time" and "x-memory" are what the longer costs, as a multiple of the shorter.
func BenchmarkTenTimes(b *testing.B) {
	for name, shape := range map[string]struct{ start, piece, end string }{
		"sums":       {"", "4d6kh3+2-", "1"},
		"labels":     {"", "2d6[火焰]+", "1"},
		"long label": {"d20 ", "the old door ", ""},
		"words":      {"", "4d6 drop lowest plus ", "1"},
		"rolls":      {"", "d20+7 to hit; ", ""},
		"conditions": {"a=d4;", " if a>2 then 1 else", " 0"},
		"faces":      {"d{", "1,2,", "3}"},
		"notes":      {"", "2d8r<2+1d66+", "1"},
		"refused":    {"", "4d6q3+", "1"},
	} {
		b.Run(name, func(b *testing.B) {
			var times, bytes [2]float64
			pieces := 98 / len([]rune(shape.piece))
			for b.Loop() {
				for i, count := range []int{pieces, 10 * pieces} {
					text := shape.start + strings.Repeat(shape.piece, count) + shape.end
					var before, after runtime.MemStats
					runtime.ReadMemStats(&before)
					start := time.Now()
					// The shorter is read ten times as often, so that both turns meet as much noise.
					reads := 50 * pieces / count
					for range reads {
						readWhole(text)
					}
					times[i] += float64(time.Since(start)) / float64(reads)
					runtime.ReadMemStats(&after)
					bytes[i] += float64(after.TotalAlloc-before.TotalAlloc) / float64(reads)
				}
			}
			b.ReportMetric(times[1]/float64(b.N), "ns/op")
			b.ReportMetric(times[1]/times[0], "x-time")
			b.ReportMetric(bytes[1]/bytes[0], "x-memory")
		})
	}
}
