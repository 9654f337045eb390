package list

import (
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkTenTimesAsLong reads each form at a tenth of its limit and at the limit,
// in turns, and reports the median ratios of time and of memory allocated.
func BenchmarkTenTimesAsLong(b *testing.B) {
	for _, form := range []struct {
		name, header, row, footer string
		limit                     int // the rows that fit a file
	}{
		{"plain", "", "Name#\n", "", MaxEntries},
		{"bullets", "", "- N#\n", "", MaxEntries},
		{"numbered", "", "@. N#\n", "", 80_000},
		{"bare", "", "@ N#\n", "", 80_000},
		{"wrapped", "- Start\n", "more#\n", "", MaxEntries},
		{"cell-a-line", "Roll\nName\n", "@\nN#\n", "", 80_000},
		{"roll-last", "", "N# <->\n", "", 49_000},
		{"across", "", "< A#  > B#\n", "", 40_000},
		{"down", "", "@ A#  ~ B#\n", "", 40_000},
		{"csv", "name,weight\n", "N#,2\n", "", MaxEntries},
		{"quoted-csv", "given,family\n", "\"A\n#\",B#\n", "", 50_000},
		{"tabs", "roll\tname\n", "@\tN#\n", "", 80_000},
		{"markdown", "|roll|name|\n|-|-|\n", "|@|N#|\n", "", 70_000},
		{"stacked", "|d2|x|\n|-|-|\n", "|1|A#|\n|2|B#|\n|d2|H#|\n", "|1-2|z|", 30_000},
		{"html", "<table>\n", "<tr><td>@<td>N#</tr>\n", "</table>", 35_000},
		{"json", "[", "\"N#\",\n", "\"z\"]", MaxEntries - 10},
		{"foundry", `{"results":[`, `{"text":"N#","range":["@","@"]},`, `{"range":[0,0]}]}`, 20_000},
		{"yaml", "names:\n", "  - N#\n", "", MaxEntries},
		{"perchance", "names\n", "  N#\n", "", MaxEntries},
		{"run", "", "N#, ", "", MaxEntries},
		{"sections", "", "##\nN#\n", "", MaxEntries},
	} {
		build := func(rows int) []byte {
			text := []byte(form.header)
			for i := range rows {
				// Both sizes have rows of one length.
				roll := func(n int) string { return strconv.Itoa(100_001 + n)[1:] }
				text = append(text, strings.NewReplacer(
					"##", "#", "#", strconv.FormatInt(int64(50_000+i), 36), "@", roll(i), "~", roll(rows+i),
					"<->", roll(2*i)+"-"+roll(2*i+1), "< ", roll(2*i)+" ", " > ", " "+roll(2*i+1)+" ",
				).Replace(form.row)...)
			}
			return append(text, form.footer...)
		}
		b.Run(form.name, func(b *testing.B) {
			short, long := build(form.limit/10), build(form.limit)
			var times, memories []float64
			for b.Loop() {
				shortTime, shortMemory := measure(b, short, 10)
				longTime, longMemory := measure(b, long, 1)
				times, memories = append(times, longTime/shortTime), append(memories, longMemory/shortMemory)
			}
			b.ReportMetric(slices.Sorted(slices.Values(times))[len(times)/2], "x-time")
			b.ReportMetric(slices.Sorted(slices.Values(memories))[len(memories)/2], "x-memory")
		})
	}
}

func measure(b *testing.B, data []byte, reads int) (seconds, bytes float64) {
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	start := time.Now()
	for range reads {
		if _, err := Read(data); err != nil {
			b.Fatal(err)
		}
	}
	seconds = time.Since(start).Seconds()
	runtime.ReadMemStats(&after)
	return seconds / float64(reads), float64(after.TotalAlloc-before.TotalAlloc) / float64(reads)
}

// BenchmarkWidest reports the memory allocated for 1 MiB in 16,000 columns, against that for the longest
// plain list. With commas and no header, each cell might also be an entry of a run.
func BenchmarkWidest(b *testing.B) {
	var plain []byte
	for i := range MaxEntries {
		plain = append(plain, "N"+strconv.Itoa(i)+"\n"...)
	}
	row := strings.Repeat("a,", 15_999)
	wide := []byte(strings.Repeat(row+"a\n", 31) + row + "b")
	for b.Loop() {
		_, long := measure(b, plain, 1)
		_, widest := measure(b, wide, 1)
		b.ReportMetric(widest/long, "x-memory")
		b.ReportMetric(widest/1e6, "MB")
	}
}
