package names

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/archdemon/archdemon/tools/list"
)

func TestInventedNamesAreNewAndInTheirSourcesStyle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := rapid.SliceOfN(rapid.StringMatching(`[A-C][a-e]{2,7}`), 1, 20).Draw(t, "source")
		count, all := rapid.IntRange(1, 20).Draw(t, "count"), "^"+strings.Join(source, "$^")+"$"
		got := setOf(strings.Join(source, ","), "", "").Invent(seeded(rapid.Uint64().Draw(t, "seed")), Any, count)
		if len(got) > count || different(got) != len(got) {
			t.Fatalf("got %q, want up to %d different names", got, count)
		}
		for _, name := range got {
			if strings.Contains(all, "^"+name) {
				t.Fatalf("%s is a real name, or the start of one", name)
			}
			if strings.Contains(name, "aaa") {
				t.Fatalf("%s stutters", name)
			}
			for i, marked := 0, "^"+name+"$"; i+1 < len(marked); i++ {
				if !strings.Contains(all, marked[i:i+2]) {
					t.Fatalf("%s has %s, which no real name has", name, marked[i:i+2])
				}
			}
		}
	})
}

func TestInventingOneGenderAvoidsEveryListOfTheSet(t *testing.T) {
	const source = "Marina,Carisa"
	if got := setOf(source, "", "").Invent(seeded(1), Female, 9); !slices.Contains(got, "Marisa") || !slices.Contains(got, "Carina") {
		t.Fatalf("got %q, want both blends", got)
	}
	for _, name := range setOf(source, "MARISA", "Carina").Invent(seeded(1), Female, 9) {
		if strings.HasPrefix(name, "Marisa ") || strings.HasPrefix(name, "Carina ") {
			t.Errorf("%s is in the set", name)
		}
	}
}

func TestInventedChineseNamesKeepTheirLengthAndARealFamilyName(t *testing.T) {
	got := setOf("海燕,燕玲,建国,国栋", "", "沈,孟").Invent(seeded(1), Any, 12)
	if len(got) != 12 {
		t.Errorf("got %q, want 12", got)
	}
	for _, name := range got {
		if utf8.RuneCountInString(name) != 3 || !strings.ContainsAny(name[:len("沈")], "沈孟") {
			t.Errorf("got %s", name)
		}
	}
}

func TestNoOffensiveNameIsInvented(t *testing.T) {
	// Each source blends into the harmless name as readily as into the other.
	for _, c := range [][4]string{
		{"Shiro,Chita", "", "Chiro", "shit"}, {"Shíro,Chíta", "", "Chíro", "shít"},
		{"尼娅,卓玛", "", "卓娅", "尼玛"}, {"八云,青山", "王", "王青云", "王八"},
	} {
		got := strings.Join(setOf(c[0], "", c[1]).Invent(seeded(1), Any, 50), " ")
		if !strings.Contains(got, c[2]) || strings.Contains(strings.ToLower(got), c[3]) {
			t.Errorf("%s: got %q, want %s and no %s", c[0], got, c[2], c[3])
		}
	}
	for name, want := range map[string]bool{"Cassandra Titus": true, "Ass Pike": false, "Tes Hitley": false, "Halal": false, "Khalali": true} {
		if got := newFilter().allows(name); got != want {
			t.Errorf("%s: allowed is %v", name, got)
		}
	}
}

func FuzzNames(f *testing.F) {
	f.Add(strings.ReplaceAll(women, ",", "\n"), "Pike\nAsh", uint64(1))
	f.Add("青禾\n听雨", "沈", uint64(2))
	f.Add("", "a\naa\naaa", uint64(3))
	f.Fuzz(func(t *testing.T, given, family string, seed uint64) {
		first, _ := list.Read([]byte(given))
		last, _ := list.Read([]byte(family))
		set := New(first.All(), list.List{}, last.All())
		drawn, invented := set.Draw(seeded(seed), Any, 20), set.Invent(seeded(seed), Any, 20)
		if set.Has(Any) != (len(drawn) > 0) || different(drawn) != len(drawn) || different(invented) != len(invented) {
			t.Fatalf("drew %q, invented %q", drawn, invented)
		}
		for _, entry := range slices.Concat(first.All().Entries, last.All().Entries) {
			if slices.Contains(invented, entry.Text) {
				t.Fatalf("invented %q, which is in the source", entry.Text)
			}
		}
	})
}
