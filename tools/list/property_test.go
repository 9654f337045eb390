package list

import (
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/archdemon/archdemon/internal/proptest"
)

func TestMain(m *testing.M) { proptest.Main(m) }

func drawList(t *rapid.T) List {
	var l List
	texts := rapid.SliceOfNDistinct(rapid.StringMatching(`[A-Z雾É][a-z ,;"'|雨ü0-9]{0,12}[x-z]`), 2, 30, rapid.ID).Draw(t, "texts")
	for _, text := range texts {
		l.Entries = append(l.Entries, Entry{Text: text, Weight: float64(rapid.IntRange(1, 9).Draw(t, "weight"))})
	}
	return l
}

// spellings writes one list in each form that can hold weights.
func spellings(l List) map[string]string {
	total := int(l.TotalWeight())
	if total == 66 {
		total++ // d66 is no flat die
	}
	out := map[string]string{"bare": fmt.Sprintf("d%d\n", total), "markdown": "| Roll | Thing |\n|---|---|\n"}
	rows, low := [][]string{{"Thing", "Weight"}}, 1
	for _, e := range l.Entries {
		rolled := span{low: low, high: low + int(e.Weight) - 1}
		low = rolled.high + 1
		out["plain"] += fmt.Sprintf("%s ^%v\n", e.Text, e.Weight)
		out["bullets"] += fmt.Sprintf("- %s^%v\n", e.Text, e.Weight)
		out["numbered"] += fmt.Sprintf("%v. %s\n", rolled, e.Text)
		out["bare"] += fmt.Sprintf("%v %s\n", rolled, e.Text)
		out["markdown"] += fmt.Sprintf("| %v | %s |\n", rolled, strings.ReplaceAll(e.Text, "|", `\|`))
		rows = append(rows, []string{e.Text, fmt.Sprint(e.Weight)})
	}
	for _, delimiter := range ",;\t" {
		var text strings.Builder
		writer := csv.NewWriter(&text)
		writer.Comma = delimiter
		_ = writer.WriteAll(rows)
		out[fmt.Sprintf("delimited by %q", delimiter)] = text.String()
	}
	return out
}

func TestAListReadsTheSameInEveryFormHoweverItIsSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := drawList(t)
		lineEnd := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end")
		utf16 := rapid.Bool().Draw(t, "UTF-16")
		for form, text := range spellings(want) {
			if text = strings.ReplaceAll(text, "\n", lineEnd); utf16 {
				text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			}
			file, err := Read([]byte(text))
			if err != nil || len(file.Lists) != 1 || len(file.Lists[0].Entries) != len(want.Entries) {
				t.Fatalf("%s: got %+v, %v", form, file, err)
			}
			for i, got := range file.Lists[0].Entries {
				if got.Line = 0; got != want.Entries[i] {
					t.Fatalf("%s: got %+v, want %+v", form, got, want.Entries[i])
				}
			}
		}
	})
}

func TestPicksFollowTheirChances(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const picks = 5000
		l, random := drawList(t), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		urn, counts := l.Urn(), map[string]float64{}
		taken := urn.Take(random)
		for range picks {
			counts[urn.Pick(random).Text]++
		}
		for _, e := range l.Entries {
			chance := e.Weight / (l.TotalWeight() - taken.Weight)
			if e == taken {
				chance = 0
			}
			if math.Abs(counts[e.Text]-picks*chance) > 5.5*math.Sqrt(picks*chance*(1-chance)) {
				t.Fatalf("%q came %v times in %d, at a chance of %v", e.Text, counts[e.Text], picks, chance)
			}
		}
	})
}

func TestAnUrnGivesEachEntryOnceWhateverTheWeights(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var l List
		for i, power := range rapid.SliceOfN(rapid.IntRange(-300, 15), 1, 40).Draw(t, "powers") {
			l.Entries = append(l.Entries, Entry{Text: fmt.Sprint(i), Weight: math.Pow10(power)})
		}
		urn, random, seen := l.Urn(), rand.New(rand.NewPCG(1, 2)), map[Entry]bool{}
		for range l.Entries {
			seen[urn.Take(random)] = true
		}
		if !urn.Empty() || len(seen) != len(l.Entries) {
			t.Fatalf("%d different entries of %d", len(seen), len(l.Entries))
		}
	})
}

func TestASeedDrawsTheSameInEveryRelease(t *testing.T) {
	file, _ := Read([]byte("a\nb^2\nc^3\nd^0.5\ne"))
	urn, random, got := file.All().Urn(), rand.New(rand.NewPCG(1, 2)), ""
	for range 10 {
		got += urn.Pick(random).Text
	}
	for got += " "; !urn.Empty(); {
		got += urn.Take(random).Text
	}
	if want := "cbbbcbcbca cbdae"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
