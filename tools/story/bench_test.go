package story

import (
	"runtime"
	"strings"
	"testing"
	"time"
)

// chapter has every keyword but CALL. Its 4,200 copies come close to MaxBytes.
const chapter = `* Chapter #
LABEL: c#
SCENE: The ferry
SPEAKER: Ferryman
MB: Three coins, or one throw. You have {coins}.
SET: coins = max(0, coins + 2d4 - 3)
IF: 2d6 >= 8 -> on#
WAIT: 1
CHOICE: Pay -> on#
CHOICE: Wait -> c#
LABEL: on#
`

// inTurns runs two jobs alternately, so that both meet the same noise, and reports
// how many times the time and memory of the first the second takes.
func inTurns(b *testing.B, repeats int, jobs ...func()) {
	var elapsed, allocated [2]float64
	var before, after runtime.MemStats
	for b.Loop() {
		for i, job := range jobs {
			runtime.GC()
			runtime.ReadMemStats(&before)
			start := time.Now()
			for range repeats {
				job()
			}
			elapsed[i] += float64(time.Since(start))
			runtime.ReadMemStats(&after)
			allocated[i] += float64(after.TotalAlloc - before.TotalAlloc)
		}
	}
	b.ReportMetric(elapsed[0]/float64(b.N*repeats), "ns/op")
	b.ReportMetric(elapsed[1]/elapsed[0], "x-time")
	b.ReportMetric(allocated[1]/allocated[0], "x-memory")
}

// The target is at most 12 for both ratios.
func BenchmarkCompileTenTimesAsLong(b *testing.B) {
	short, long := numbered(chapter, 420), numbered(chapter, 4200)
	inTurns(b, 5, func() { compiled(short) }, func() { compiled(long) })
}

// A step is what a request does: resume, go on, show and save. The same step is
// taken in a shipped story, and in that story with nearly 1 MiB more. The target is 1.
func BenchmarkStepInALongerStory(b *testing.B) {
	l := shipped(b)
	stepIn := func(source string) func() {
		s := must(l.Compile([]byte(source), "en"))
		state := must(must(s.Start(seeded(1))).Next(0))
		saved := must(state.MarshalBinary())
		return func() {
			p := must(must(s.Resume(saved)).Next(0))
			p.Beat()
			p.Transcript()
			must(p.MarshalBinary())
		}
	}
	source := l.Find("last-lantern", "en").Source()
	inTurns(b, 20_000, stepIn(source), stepIn(source+"END:\n"+numbered(chapter, 4200)))
}

func BenchmarkLoadShipped(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		shipped(b)
	}
}

// BenchmarkCostliest shows what the worst scripts that we know of can ask of one request.
func BenchmarkCostliest(b *testing.B) {
	full := func(line string) string { return strings.Repeat(line, (MaxBytes-100)/len(line)) }
	loop := func(body string) string { return "LABEL: a\nMB:\n" + body + "\nGOTO: a" }
	for name, source := range map[string]string{
		"lines":     full("MB:\n"),
		"faults":    full("x\n"),
		"hints":     numbered("GOTO: plase #\n", 1000) + numbered("LABEL: place #\n", 50_000),
		"formulas":  full("SET:a=" + strings.Repeat("d6+", 330) + "a\n"),
		"sets":      loop(full("SET:a=a\n")),
		"divisors":  full("SET:a=" + strings.Repeat("1/(.1234567891/.12345678917/.9876543211)+", 20) + "1\n"),
		"rerolls":   full("SET:a=1d999" + numbered("r#1", 99) + "\n"),
		"throws":    loop("SET: a = 10000d6kh5"),
		"fractions": loop("SET: a = 1" + strings.Repeat("/999999937", 99)),
		"jumps":     loop(numbered("GOTO: #\nLABEL: #\n", 9000)),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if s, err := new(Library).Compile([]byte(source), ""); err == nil {
					_, _ = s.Run(seeded(1), nil)
				}
			}
		})
	}
}
