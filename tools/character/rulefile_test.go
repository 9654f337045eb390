package character

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

const katana = "# Ours\n[item katana]\nname: Katana: old\nname.zh: 武士刀，一把很旧的刀\nprice: 2 gold, 5 silver\neffects: melee +1, stealth -2\n"

func readWith(t testing.TB, own string) (*Rules, string) {
	t.Helper()
	rules, findings := ReadRules(append(shippedFiles(t), File{Name: "own.txt", Data: []byte(own)}))
	var lines []string
	for _, f := range findings {
		lines = append(lines, strings.Join(strings.Fields(fmt.Sprint(f.Line, " ", f.Cause, " ", f.Property, " ", f.Text)), " "))
	}
	return rules, strings.Join(lines, "; ")
}

func TestARuleFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean, _ := readWith(t, katana)
	want := clean.Find(Item, "katana")
	if got := fmt.Sprint(want.Name.In("en"), "|", want.Name.In("zh"), "|", want.Price.Worth(), want.Effects); got != "Katana: old|武士刀，一把很旧的刀|250 [{melee 1} {stealth -2}]" {
		t.Fatalf("the clean file reads as %s", got)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(katana)
	chinese, _ := simplifiedchinese.GB18030.NewEncoder().String(katana)
	for name, saved := range map[string]string{
		"Notepad":          "\uFEFF" + strings.ReplaceAll(katana, "\n", "\r\n"),
		"old Mac":          strings.ReplaceAll(katana, "\n", "\r"),
		"DOS":              katana + "\x1a",
		"UTF-16":           utf16,
		"GB18030":          chinese,
		"spaces":           strings.NewReplacer("\n", " \t\n\n  ", " ", "\u00a0 ").Replace(katana),
		"capitals":         strings.NewReplacer("item katana", "Item KATANA", ".zh", ".zh-CN", "name", "Name", "gold", "Gold").Replace(katana),
		"Chinese keyboard": strings.NewReplacer("[", "【", "]", "】", "e: ", "e：", ", ", "，", "+1", "＋１", "-", "−").Replace(katana),
	} {
		if rules, findings := readWith(t, saved); rules == nil || !reflect.DeepEqual(rules.Find(Item, "katana"), want) {
			t.Errorf("%s reads differently: %s", name, findings)
		}
	}
}

func TestEveryFaultHasItsLine(t *testing.T) {
	for own, want := range map[string]string{
		"name: Lost\n[spell fire]\nname: Fire":                                               "1 stray name: Lost; 2 heading [spell fire]",
		"[race half-elf]\n[race orc\n[skill might]":                                          "1 heading [race half-elf]; 2 heading [race orc; 3 heading [skill might]",
		"[race orc]\nOrc\nprice: 1 gold":                                                     "1 missing name orc; 2 stray Orc; 3 property race price",
		"[race orc]\nname: a\nname: b\n[race orc]":                                           "3 twice name; 4 twice [race orc]",
		"[skill sail]\nname: a\n[item oar]\nname: b\nprice:":                                 "1 missing attribute sail; 3 missing price oar",
		"[skill sail]\nname: a\nattribute: luck":                                             "3 value attribute luck",
		"[item oar]\nname: a\nprice: 2\nweight: -1\ndamage: 1dd\neffects: might":             "3 value price 2; 4 value weight -1; 5 value damage 1dd; 6 value effects might",
		"[item oar]\nname: a\nprice: 1 gold, 2 gold\neffects: rowing +1":                     "3 value price 1 gold, 2 gold; 4 unknown skill rowing",
		"[career mate]\nname: a\nafter: sailor\ntrains: sail\ngrants: x\nkit: oar\nlook: ok": "3 unknown career sailor; 4 unknown skill sail; 5 unknown ability x; 6 unknown item oar; 7 value look ok",
		"[race orc]\nname: " + strings.Repeat("o", 25):                                       "2 value name " + strings.Repeat("o", 25),
		strings.Repeat("#", MaxFileBytes+1):                                                  "0 too_large",
	} {
		if rules, got := readWith(t, own); got != want || rules != nil {
			t.Errorf("%.80q:\n got %s\nwant %s", own, got, want)
		}
	}
	if rules, findings := ReadRules(nil); rules != nil || len(findings) != 3 {
		t.Errorf("with no race, culture or career: %+v", findings)
	}
}

func TestALaterFileReplacesAChoice(t *testing.T) {
	rules, notes := readWith(t, "[item rope]\nname.zh: 绳\nprice: 1 copper")
	if rope := rules.Find(Item, "rope"); notes != "1 replaces item rope" || rope.Name.In("en") != "绳" || len(rules.All(Item)) != len(shipped(t).All(Item)) {
		t.Errorf("got %+v and %s", rope, notes)
	}
}

func TestShippedRulesAreInBothLanguages(t *testing.T) {
	rules := shipped(t)
	for _, kind := range kinds() {
		for _, choice := range rules.All(kind) {
			if choice.Name[""] == "" || choice.Name["zh"] == "" || choice.About[""] == "" || choice.About["zh"] == "" {
				t.Errorf("%s %s lacks a name or a description", kind, choice.ID)
			}
		}
	}
}

func FuzzReadRules(f *testing.F) {
	const smallest = "[race a]\nname: A\n[culture a]\nname: A\n[career a]\nname: A\n"
	f.Add([]byte(smallest))
	f.Add([]byte(smallest + "trains: melee\nkit: katana\npay: 1 gold\n[skill melee]\nname: M\nattribute: wits\n[skill stealth]\nname: S\nattribute: wits\n" + katana))
	f.Fuzz(func(t *testing.T, content []byte) {
		rules, findings := ReadRules([]File{{Name: "own.txt", Data: content}})
		if rules == nil {
			if len(findings) == 0 {
				t.Fatal("no rules, and no reason")
			}
			return
		}
		c, err := rules.Roll(rand.New(rand.NewPCG(1, 2)), Character{Name: "Tim"})
		if err != nil || rules.Check(c) != nil || rules.Sheet(c).Health < 1 {
			t.Fatalf("sound rules rolled %s, %v", describe(c), err)
		}
	})
}

func BenchmarkReadRules(b *testing.B) {
	files := shippedFiles(b)
	for b.Loop() {
		ReadRules(files)
	}
}
