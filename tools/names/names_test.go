package names

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/archdemon/archdemon/internal/proptest"
	"github.com/archdemon/archdemon/tools/list"
)

func TestMain(m *testing.M) { proptest.Main(m) }

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// listOf reads entries that are parted by commas, such as "Ann ^3,Bea".
func listOf(entries string) list.List {
	file, _ := list.Read([]byte(strings.ReplaceAll(entries, ",", "\n")))
	return file.All()
}

func setOf(female, male, last string) *Set { return New(listOf(female), listOf(male), listOf(last)) }

func numberedList(t *rapid.T, prefix string) (l list.List) {
	for i, weight := range rapid.SliceOfN(rapid.Float64Range(1e-6, 1e6), 0, 12).Draw(t, prefix) {
		l.Entries = append(l.Entries, list.Entry{Text: fmt.Sprint(prefix, i), Weight: weight})
	}
	return l
}

func different(texts []string) int { return len(slices.Compact(slices.Sorted(slices.Values(texts)))) }

func TestNamesNeverRepeatEarly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		female, male, last := numberedList(t, "f"), numberedList(t, "m"), numberedList(t, "l")
		gender, count := rapid.SampledFrom([]Gender{Any, Female, Male}).Draw(t, "gender"), rapid.IntRange(1, 300).Draw(t, "count")
		got := New(female, male, last).Draw(seeded(rapid.Uint64().Draw(t, "seed")), gender, count)

		sizes := map[Gender]int{Female: len(female.Entries), Male: len(male.Entries), Any: len(female.Entries) + len(male.Entries)}
		exist := sizes[gender] * max(1, len(last.Entries))
		if sizes[Any] == 0 {
			exist = len(last.Entries)
		}
		if len(got) != min(count, exist) || different(got) != len(got) {
			t.Fatalf("got %q, want %d different names", got, min(count, exist))
		}
		var given, family []string
		for _, word := range strings.Fields(strings.Join(got, " ")) {
			switch {
			case word[0] == 'l':
				family = append(family, word)
			case gender == Any || word[0] == gender[0]:
				given = append(given, word)
			default:
				t.Fatalf("%s is not %s", word, gender)
			}
		}
		// Every time through a list, and not only the first, uses each name once.
		for _, round := range slices.Concat(
			slices.Collect(slices.Chunk(given, max(1, sizes[gender]))), slices.Collect(slices.Chunk(family, max(1, len(last.Entries)))),
		) {
			if different(round) != len(round) {
				t.Fatalf("%q repeats early in %q", round, got)
			}
		}
	})
}

func TestPicksFollowTheirChances(t *testing.T) {
	set := setOf("Ann ^600,Bea ^200", "Cal,Dan ^4", "Ash ^9,Birch")
	for name, c := range map[string]struct {
		pick func(*rand.Rand) string
		want map[string]float64
	}{
		"Pick":        {set.Pick, map[string]float64{"Ann": .375, "Bea": .125, "Cal": .1, "Dan": .4, "Birch": .1, "Dan Ash": .36}},
		"any":         {func(r *rand.Rand) string { return set.Draw(r, Any, 3)[0] }, map[string]float64{"Ann": .375, "Cal": .1, "Ash": .9}},
		"female":      {func(r *rand.Rand) string { return set.Draw(r, Female, 1)[0] }, map[string]float64{"Ann": .75, "Cal": 0}},
		"second name": {func(r *rand.Rand) string { return set.Draw(r, Male, 2)[1] }, map[string]float64{"Cal": .8, "Birch": .9}},
	} {
		const draws = 20_000
		random, all := seeded(1), make([]string, draws)
		for i := range all {
			all[i] = c.pick(random)
		}
		for text, p := range c.want {
			if got := float64(strings.Count(strings.Join(all, "\n"), text)) / draws; math.Abs(got-p) > 4*math.Sqrt(p*(1-p)/draws) {
				t.Errorf("%s: %s came %v of the time, want %v", name, text, got, p)
			}
		}
	}
}

func TestTheScriptDecidesTheOrder(t *testing.T) {
	for _, c := range [][3]string{
		{"Ada", "Pike", "Ada Pike"}, {"青禾", "欧阳", "欧阳青禾"}, {"さくら", "山田", "山田さくら"}, {"민준", "김", "김민준"},
		{"Ada", "王", "Ada 王"}, {"青禾", "Pike", "青禾 Pike"}, {"Ada", "", "Ada"}, {"", "王", "王"},
	} {
		if got := setOf(c[0], "", c[1]).Draw(seeded(1), Any, 5); !slices.Equal(got, c[2:]) {
			t.Errorf("%s and %s: got %q, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestTwoPairsThatSpellOneNameGiveItOnce(t *testing.T) {
	got := setOf("Mary,Mary Ann", "", "Lee,Ann Lee").Draw(seeded(1), Any, 10)
	if slices.Sort(got); !slices.Equal(got, []string{"Mary Ann Ann Lee", "Mary Ann Lee", "Mary Lee"}) {
		t.Errorf("got %q", got)
	}
}

func TestCheckFindsTheLineOfALongName(t *testing.T) {
	err := Check(listOf(strings.Repeat("名", MaxLength) + "," + strings.Repeat("a", MaxLength+1)))
	if long, ok := errors.AsType[*LengthError](err); !ok || long.Line != 2 {
		t.Errorf("got %v, want line 2", err)
	}
}

const (
	women    = "Marian,Rosalind,Carina,Helena,Selina,Marisa,Belinda,Rosanna,Elinor,Annabel,Corinne,Isabel"
	men      = "Roland,Martin,Alaric,Bertram,Osric,Edmund,Baldwin,Conrad,Aldous,Raymond"
	families = "Ashford,Blackwood,Hartley,Whitlock,Ashton,Woodley,Stanford,Lockhart"
)

// Links depend on these results, so they can never change.
func TestGoldenNames(t *testing.T) {
	latin, han := setOf(women, men+" ^5", families), setOf("青禾,听雨,若兰", "望北,长风", "沈,欧阳,孟")
	for i, c := range []struct {
		got  []string
		want string
	}{
		{latin.Draw(seeded(1), Any, 4), "Osric Stanford, Raymond Ashton, Corinne Ashford, Marian Blackwood"},
		{latin.Draw(seeded(2), Male, 12)[9:], "Martin Hartley, Bertram Ashton, Raymond Stanford"},
		{latin.Invent(seeded(3), Female, 5), "Rosalinda Whitley, Marina Hartlock, Corina Lockwood, Belinor Blackhart, Rosalina Ashfock"},
		{[]string{latin.Pick(seeded(4))}, "Conrad Ashton"},
		{han.Draw(seeded(5), Any, 4), "孟望北, 欧阳青禾, 沈听雨, 孟长风"},
		{han.Invent(seeded(6), Any, 4), "欧阳听禾, 孟听风, 沈青风, 欧阳望雨"},
	} {
		if got := strings.Join(c.got, ", "); got != c.want {
			t.Errorf("case %d: got %q, want %q", i, got, c.want)
		}
	}
}

func BenchmarkDrawTen(b *testing.B) {
	for _, size := range []int{1000, 10_000, 100_000} {
		var l list.List
		for i := range size {
			l.Entries = append(l.Entries, list.Entry{Text: fmt.Sprint("name", i), Weight: 1})
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			set, random := New(l, list.List{}, l), seeded(1)
			b.ReportAllocs()
			for b.Loop() {
				set.Draw(random, Any, 10)
			}
		})
	}
}
