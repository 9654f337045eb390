package scenario

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/internal/proptest"
	"github.com/archdemon/archdemon/tools/list"
)

func TestMain(m *testing.M) { proptest.Main(m) }

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func threeNames(random *rand.Rand) string { return []string{"Ada", "Bo", "Cy"}[random.IntN(3)] }

// listsOf reads a list from each line, such as "_colour = red | blue ^3".
func listsOf(files string) map[string]list.List {
	lists := map[string]list.List{}
	for line := range strings.Lines(strings.TrimSpace(files)) {
		name, entries, _ := strings.Cut(line, "=")
		file, _ := list.Read([]byte(strings.ReplaceAll(entries, "|", "\n")))
		lists[strings.TrimSpace(name)] = file.All()
	}
	return lists
}

type failer interface{ Fatalf(string, ...any) }

func packOf(t failer, files string) *Pack {
	pack, err := New(listsOf(files), threeNames)
	if err != nil {
		t.Fatalf("%s: %v", files, err)
	}
	return pack
}

func roll(t failer, pack *Pack, seed uint64, complications int, locks ...string) []Part {
	parts, err := pack.Roll(seeded(seed), complications, locks...)
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return parts
}

func texts(parts []Part) string {
	all := make([]string, len(parts))
	for i, part := range parts {
		all[i] = part.Text
	}
	return strings.Join(all, " / ")
}

func TestPartsComeInOrder(t *testing.T) {
	pack := packOf(t, "Weather=w\nrewards=r\ncomplications=c|d\n_hidden=h\nAntagonists=a\nobjectives=o\nsettings=s\nempty=")
	for complications, want := range map[int]string{
		0: "settings objectives Antagonists rewards Weather",
		5: "settings objectives Antagonists complications complications rewards Weather",
	} {
		var names []string
		for _, part := range roll(t, pack, 1, complications) {
			names = append(names, part.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEntriesAreWrittenOut(t *testing.T) {
	const lists = "\n_creature=owl\n_magic_item=wand\n_a list=whole\n_d6=own\n_野兽=狼\n_nested={a creature} with {2d1} heads"
	for entry, want := range map[string]string{
		"{3d1} rats, {1d1*10} gold, {1d1/3} loaf":                     "3 rats, 10 gold, 0.33 loaf",
		"{max(2, 1d1)}; {2x 3d1}; {0d6}":                              "2; 3, 3; 0",
		"{1d1 min 2}, {round (3d1/2)}, {0dF}, {0dF.1}":                "2, 2, 0, 0",
		"Cat vs. {a creature}, e.g. {creature}. It revs. {creature}!": "Cat vs. an owl, e.g. owl. It revs. Owl!",
		"{a creature}": "an owl",
		"{a creature} hoots. {creature}? “{creature}!”": "An owl hoots. Owl? “Owl!”",
		"{nested} waits.":                                   "An owl with 2 heads waits.",
		"wait... {creature}, v1.{creature}.":                "wait... owl, v1.owl.",
		"x { Creature } {_creature} {AN creature #01}":      "x owl owl an owl",
		"x {magic item} {a Magic_Item} {a list} {d6}":       "x wand a wand whole own",
		"｛野兽＃１｝来了，共｛２ｄ１｝只。":                                 "狼来了，共2只。",
		"{{creature}} and {{{creature}}} and a stray } too": "{creature} and {owl} and a stray } too",
	} {
		if got := texts(roll(t, packOf(t, "part="+entry+lists), 1, 0)); got != want {
			t.Errorf("%s: got %q, want %q", entry, got, want)
		}
	}
	if got := texts(roll(t, packOf(t, "a={name}, {b}\nb=part\n_name=Own"), 1, 0)); got != "Own, part / part" {
		t.Errorf("a pack's own names, and a reference to a part: got %q", got)
	}
}

func TestEveryKindOfDieIsAReference(t *testing.T) {
	packOf(t, "a={d6} {2d6} {d%} {dF} {4dF} {dF.1} {4dF.1} {(1d4)d6} {-d6} {6x 4d6k3}")
}

func TestArticlesGoBySound(t *testing.T) {
	for want := range strings.SplitSeq("a wolf,an Ogre,an élite guard,a unicorn,an uninvited guest,an undead king,an urchin,a usurper,"+
		"an upright man,a ewe,a eunuch,a one-eyed cat,an onerous task,an hour,an honest man,an heir,a horse,an 8-legged dog,"+
		"an 11-foot pole,a 110-foot rope,an 18th child,a yeti,an “angel”", ",") {
		_, text, _ := strings.Cut(want, " ")
		if got := withArticle(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := withArticle("The Owl"); got != "The Owl" {
		t.Errorf("got %q, want no second article", got)
	}
}

func repeated(count int, format string) string {
	var out strings.Builder
	for i := range count {
		out.WriteString(strings.NewReplacer("N", fmt.Sprint(i+1), "M", fmt.Sprint(i+2)).Replace(format))
	}
	return out.String()
}

func TestFaultsNameTheirListAndLine(t *testing.T) {
	for _, c := range [][2]string{
		{"a=fine|a {ghost}\n_unused={ghoul#1}", "_unused:1: unknown {ghoul#1}; a:2: unknown {ghost}"},
		{"a={}|{2d6 goblins}|{2d6只狼}|{dragon}|{2d6#x}", "a:1: unknown {}; a:2: unknown {2d6 goblins}; a:3: unknown {2d6只狼}; a:4: unknown {dragon}; a:5: unknown {2d6#x}"},
		{"a={2d6 gp}|{2d6 écus}|{2d6 монет}|{2d6[fire]+1}", "a:1: unknown {2d6 gp}; a:2: unknown {2d6 écus}; a:3: unknown {2d6 монет}; a:4: unknown {2d6[fire]+1}"},
		{"a={1-6} rats|{1}", "a:1: unknown {1-6}; a:2: unknown {1}"},
		{"a=x {open|{x {2d6}", "a:1: unclosed {open; a:2: unclosed {x"},
		{"a={2d}|{1d1!}", "a:1: dice {2d}; a:2: dice {1d1!}"},
		{"a=x|{b}\n_b={c}\n_c=again {b}|{b} {c}", "_c:1: loop {b}"},
		{"a={a}", "a:1: loop {a}"},
		{"a={b#1}\n_b=out|{c}\n_c=x|the ghost of {a b#1}", "_c:2: loop {a b#1}"},
		{"a={t1}\n" + repeated(20, "_tN={tM}\n") + "_t21=end", "a:1: too_deep"},
		{"a=x|{t1}{t1}\n" + repeated(10, "_tN={tM}{tM}\n") + "_t11=end", "a:2: too_long"},
		{"a=x|" + strings.Repeat("y", maxWork+1), "a:2: too_long"},
		{"a=" + repeated(maxDice+1, "x{dN}|"), "a:501: too_many_dice {d501}"},
		{"a=" + repeated(maxNumbered+1, "{name#N}|"), "a:101: too_many_numbered {name#101}"},
		{"_a=x", ":0: no_parts"},
	} {
		_, err := New(listsOf(c[0]), threeNames)
		got := strings.NewReplacer("scenario: ", "", " \n", "; ", "\n", "; ").Replace(fmt.Sprint(err))
		if strings.TrimSpace(got) != c[1] {
			t.Errorf("%.60q: got %q, want %q", c[0], got, c[1])
		}
	}
	packOf(t, "a={t1}\n"+repeated(19, "_tN={tM}\n")+"_t20=just deep enough")
	if _, err := New(listsOf("a={name}"), nil); !strings.Contains(fmt.Sprint(err), "unknown {name}") {
		t.Errorf("with no names to give: got %v", err)
	}
}

func TestATableIsCheckedOnlyAsFarAsItReaches(t *testing.T) {
	file, _ := list.Read([]byte("# Road\n{a beast} waits.\n# _Beast\nelk\n# Broken\n{nothing}"))
	pack, err := NewTable(file.Lists[0], file.Lists, nil)
	if err != nil || texts(roll(t, pack, 1, 0)) != "An elk waits." {
		t.Errorf("got %v", err)
	}
	_, err = NewTable(file.Lists[2], file.Lists, nil)
	if fault, ok := errors.AsType[*Error](err); !ok || fault.Line != 6 {
		t.Errorf("got %v, want a fault in line 6", err)
	}
}

func FuzzPack(f *testing.F) {
	f.Add(goldenPack, uint64(1))
	f.Add("a={a b#1} {{ {2d6!#2} ｛b｝\n_b=x|{b}{b}{b}", uint64(2))
	f.Fuzz(func(t *testing.T, files string, seed uint64) {
		pack, err := New(listsOf(files), threeNames)
		var parts []Part
		if err == nil {
			parts, err = pack.Roll(seeded(seed), MaxComplications)
		}
		if _, typed := errors.AsType[*Error](err); typed {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		var locks []string
		for _, part := range parts {
			locks = append(locks, part.Lock)
		}
		if again := roll(t, pack, seed+1, MaxComplications, locks...); texts(again) != texts(parts) {
			t.Fatalf("%q became %q under locks", texts(parts), texts(again))
		}
	})
}
