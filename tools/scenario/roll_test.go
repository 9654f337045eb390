package scenario

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const goldenPack = `
settings = You reach {a place}. | Fog hides the {place} ^3 | {name#1} waits in {a place}.
objectives = {name#1} wants {a creature#1} found. | Pay {2d6*10} crowns to {name#2}.
antagonists = {a creature#1} hunts {name#1}. | {name#2} rides {a creature#2}.
complications = It rains for {1d4+1} days. | The {creature#1} is tame. | {name} lies. | Night falls. ^2
_place = inn | abbey | mine
_creature = owl | wolf | unicorn | ghost of {a creature}`

// Links depend on these results, so they can never change.
func TestGoldenScenarios(t *testing.T) {
	pack := packOf(t, goldenPack)
	for seed, want := range []string{"You reach a mine. / Bo wants a ghost of a wolf found. / Cy rides a unicorn. / Bo lies.", "Fog hides the mine / Bo wants an owl found. / Ada rides a wolf. / The owl is tame. / Night falls.", "Fog hides the mine / Cy wants a ghost of a unicorn found. / Bo rides an owl. / Night falls. / It rains for 3 days. / Ada lies."} {
		if got := texts(roll(t, pack, uint64(seed), seed+1)); got != want {
			t.Errorf("case %d: got %q, want %q", seed, got, want)
		}
	}
	const lock = "10RRJOotIvWVMSI5OGlyAuaOas1DcAAAAAAAAAAH_DyIPTuuLpjRMEjxkflT8TL6OG"
	if got := roll(t, pack, 1, 2)[2].Lock; got != lock {
		t.Errorf("the lock: got %q", got)
	}
	if got := texts(roll(t, pack, 9, 1, lock)); got != "Fog hides the abbey / Pay 90 crowns to Ada. / Ada rides a wolf. / Cy lies." {
		t.Errorf("under the lock: got %q", got)
	}
}

// In this pack, each numbered reference stands in brackets after its key.
const markedPack = `
settings = s1 [n1 {name#1}] {d100} | s2 [c1 {c#1}] {c} | s3 | s4 {owner#1}
objectives = o1 [n1 {name#1}] [n2 {name#2}] | o2 [c2 {c#2}] [c1 {c#1}] | o3 {name} [t1 {t#1}]
antagonists = a1 [n3 {name#3}] [d1 {d1000#1}] | a2 [c3 {c#3}] {owner} | a3 [t2 {t#2}] [t1 {t#1}]
complications = k1 [c1 {c#1}] ^1000000 | k2 [d1 {d1000#1}] | k3 {owner#1} | k4 [n2 {name#2}] | k5 {d100} | k6 [c2 {c#2}]
_owner = owner of [c2 {c#2}] | friend of [n1 {name#1}]
_c = owl ^1000000 | wolf {d20} | elk
_t = {colour} {colour}
_colour = red | blue`

var marked = regexp.MustCompile(`\[(\w+) ([^\]]*)\]`)

func checkConsistent(t *rapid.T, parts []Part) {
	byKey, byText, entries := map[string]string{}, map[string]string{}, map[string]bool{}
	for _, match := range marked.FindAllStringSubmatch(texts(parts), -1) {
		key, text := match[1], match[2]
		if byKey[key] != "" && byKey[key] != text || byText[text] != "" && byText[text] != key {
			t.Fatalf("%s is two things, or the same as another number, in %q", key, texts(parts))
		}
		byKey[key], byText[text] = text, key
	}
	for _, part := range parts {
		entries[part.Text[:2]] = true
	}
	if len(entries) != len(parts) {
		t.Fatalf("a complication repeats in %q", texts(parts))
	}
}

func TestLocksHoldThroughAnyRunOfRerolls(t *testing.T) {
	pack := packOf(t, markedPack)
	rapid.Check(t, func(t *rapid.T) {
		var parts []Part
		for range 6 {
			var locks, want []string
			least := 0
			for _, part := range parts {
				if rapid.Bool().Draw(t, "lock") {
					locks, want = append(locks, part.Lock), append(want, part.Text)
					least += strings.Count(part.Name, complications)
				}
			}
			seed, count := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(least, MaxComplications).Draw(t, "complications")
			parts = roll(t, pack, seed, count, locks...)
			checkConsistent(t, parts)

			got, inLink := make([]string, len(locks)), []string{}
			for _, part := range parts {
				if part.Locked >= 0 {
					got[part.Locked], inLink = part.Text, append(inLink, part.Lock)
				}
			}
			if len(parts) != 3+count || !slices.Equal(got, want) {
				t.Fatalf("locked %q, got %q", want, texts(parts))
			}
			if again := roll(t, pack, seed, count, inLink...); texts(again) != texts(parts) {
				t.Fatalf("the link to %q gives %q", texts(parts), texts(again))
			}
		}
	})
}

func TestPicksFollowTheirChances(t *testing.T) {
	const rolls = 10_000
	pack := packOf(t, "a=P ^3|Q\nb={x}{x#1}{d4}\n_x=X ^9|Y\ncomplications=K ^1000000000|L ^3|M")
	var all strings.Builder
	for seed := range uint64(rolls) {
		all.WriteString(texts(roll(t, pack, seed, 2)))
	}
	for text, p := range map[string]float64{"P": .75, "XX": .81, "YX": .09, "4": .25, "K": 1, "L": .75, "M": .25} {
		if got := float64(strings.Count(all.String(), text)) / rolls; math.Abs(got-p) > 4*math.Sqrt(p*(1-p)/rolls) {
			t.Errorf("%s came %v of the time, want %v", text, got, p)
		}
	}
}

func TestNumbersRepeatOnlyWhenTheListRunsOut(t *testing.T) {
	got := texts(roll(t, packOf(t, "a={x#1}{x#2}{x#3}\n_x=p|q"), 1, 0))
	if len(got) != 3 || got[0] == got[1] {
		t.Errorf("got %q", got)
	}
}

func TestAListInsideItselfAlwaysEnds(t *testing.T) {
	pack := packOf(t, "a={x}\n_x=({x} {x} {x}) ^1000000|end")
	for seed := range uint64(50) {
		if got := texts(roll(t, pack, seed, 0)); !strings.Contains(got, "((((") || len(got) > maxWork/4 {
			t.Errorf("got %d bytes: %.50s", len(got), got)
		}
	}
}

func TestWorkThatRunsOverByChanceIsRefusedWithItsLine(t *testing.T) {
	long := strings.Repeat("y", maxWork/2)
	for files, want := range map[string]string{
		"a=x ^0.000001|{10000d6}{10000d6}":             "a:2: too_long",
		"a=x ^0.000001|{1000d1000!>1}":                 "a:2: dice {1000d1000!>1}",
		"a={b}{b}\n_b=x ^0.000001|" + long:             "_b:2: too_long",
		"a={b#1}{b#1}{b#1}\n_b=x ^0.000001|" + long:    "a:1: too_long",
		"a={b#1}\n_b=x ^0.000001|{1000d1000!>1#1} men": "_b:2: dice {1000d1000!>1#1}",
	} {
		if _, err := packOf(t, files).Roll(seeded(1), 0); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v, want %s", files, err, want)
		}
	}
}

func TestALockOutlivesEditsToOtherEntries(t *testing.T) {
	locked := roll(t, packOf(t, "a={x#1} and {d1000}\n_x=owl"), 1, 0)[0]
	edited := packOf(t, "settings=new\na=more|{x#1} and {d1000}|yet more\n_x=elk|owl|eel")
	if got := roll(t, edited, 2, 0, locked.Lock)[1].Text; got != locked.Text {
		t.Errorf("got %q, want %q", got, locked.Text)
	}
}

func TestLocksThatDoNotFitAreRefused(t *testing.T) {
	const files = "a=a {x#1}\nb=b {x#1}\n_x={d1000000}"
	one, other := roll(t, packOf(t, files), 1, 0), roll(t, packOf(t, files), 2, 0)
	for why, c := range map[string][]string{
		"empty":              {files, ""},
		"newer":              {files, "2" + one[0].Lock[1:]},
		"no such place":      {files, "15" + one[0].Lock[2:]},
		"cut":                {files, one[0].Lock[:30]},
		"contradicting":      {files, one[0].Lock, other[1].Lock},
		"its part has gone":  {"b=b", one[0].Lock},
		"its entry has gone": {"a=new", one[0].Lock},
		"its pick has gone":  {"a=a {x#1}\n_x=new", one[0].Lock},
	} {
		if _, err := packOf(t, c[0]).Roll(seeded(3), 0, c[1:]...); !errors.Is(err, ErrLock) {
			t.Errorf("%s: got %v", why, err)
		}
	}
}

func FuzzLock(f *testing.F) {
	pack := packOf(f, markedPack)
	for _, part := range roll(f, pack, 1, 2) {
		f.Add(part.Lock, roll(f, pack, 2, 1)[3].Lock)
	}
	f.Fuzz(func(t *testing.T, one, other string) {
		parts, err := pack.Roll(seeded(1), 2, one, other)
		if !errors.Is(err, ErrLock) && (err != nil || len(parts) != 5) {
			t.Fatalf("got %q and %v", texts(parts), err)
		}
	})
}
