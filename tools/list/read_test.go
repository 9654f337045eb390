package list

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"
)

// summary writes a reading as "name: a=1, b=2 / name: … ! cause@line".
func summary(input string) string {
	file, err := Read([]byte(input))
	if bad, refused := errors.AsType[*Error](err); refused {
		return strings.TrimSpace(fmt.Sprintf("refused %s@%d %s", bad.Cause, bad.Line, bad.Text))
	}
	var lists []string
	for _, l := range file.Lists {
		var entries []string
		for _, entry := range l.Entries {
			entries = append(entries, fmt.Sprintf("%s=%v", entry.Text, entry.Weight))
		}
		lists = append(lists, strings.TrimPrefix(l.Name+": ", ": ")+strings.Join(entries, ", "))
	}
	out := strings.Join(lists, " / ")
	for _, note := range file.Notes {
		out += fmt.Sprintf(" !%s@%d", note.Cause, note.Line)
	}
	return out
}

func check(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if got := summary(c[0]); got != c[1] {
			t.Errorf("%.80q\n got: %s\nwant: %s", c[0], got, c[1])
		}
	}
}

func TestTextAndHeadings(t *testing.T) {
	check(t, [][2]string{
		{"a\r\nb\rc\n\u00a0d\u3000\n\x1a", "a=1, b=1, c=1, d=1 !indentation@4"},
		{"\xfe\xff\x00a\x00\n\x00b", "a=1, b=1"},
		{"\uFEFFa\n\uFEFFb\n\xff", "a=1, b=1, \uFFFD=1 !lost_characters@3"},
		{"---\ntitle: x\n---\na", "a=1"},
		{"---\nFog\n---\nRain", "Fog=1, Rain=1"},
		{"---\nOmen: fog\nRain", "Omen: fog=1, Rain=1"},
		{"```text\n**a**\n```\n* * *\n=====\n^id-1\n~~~b~~~", "a=1, ~~~b~~~=1"},
		{"## Doors ##\na\n#1 fan\n＃C#\nb\n# Nothing", "Doors: a=1, #1 fan=1 / C#: b=1"},
	})
}

func TestPlainLines(t *testing.T) {
	check(t, [][2]string{
		{"Names:\nAnn", "Names:=1, Ann=1 !title@1"},
		{"a,b\nc;d\ne", "a,b=1, c;d=1, e=1 !separators@1"},
		{"甲，乙，丙", "甲=1, 乙=1, 丙=1 !run@1"},
		{"\tFog\n\tRain", "Fog=1, Rain=1"},
		{"甲、乙", "甲=1, 乙=1 !run@1"},
		{"Rope\t5\nOil\t2", "Rope=5, Oil=2 !numbers_as_weights@1"},
		{"1\n2\n3", "1=1, 2=1, 3=1 !digits@1"},
		{"1.5 litres\n2:30 sharp", "1.5 litres=1, 2:30 sharp=1 !digits@1"},
		{"1. Fog\nRain", "1. Fog=1, Rain=1"},
		{"a^0\nb ^0,5\nc＾２\nd^x\ne ^2,500", "b=0.5, c=2, d^x=1, e=2500 !thousands@5"},
		{"2d6, or so\nwolves\nbears", "2d6, or so=1, wolves=1, bears=1"},
	})
}

func TestMarkedLines(t *testing.T) {
	check(t, [][2]string{
		{"1. Fog", "Fog=1"},
		{"１．雾\n２～３）雨\n4：雪", "雾=1, 雨=2, 雪=1"},
		{"1.\tFog\n2.)\tRain ^4", "Fog=1, Rain=4"},
		{"·\tFog\n● Rain", "Fog=1, Rain=1"},
		{"•\tFog\n•\tRain", "Fog=1, Rain=1"},
		{"1 - Fog\n2 - 3 goblins\n3 – 2d6 bats", "Fog=1, 3 goblins=1, 2d6 bats=1"},
		{"1 – 5 Fog\n6 – 9 Rain", "Fog=5, Rain=4 !guessed_rolls@1"},
		{"1\tFog\n2\t\n3\tRain", "Fog=1, Rain=1 !gap@3"},
		{"d4\n1\n\nFog\n2\nRain\n\npage 7\n3-4 dry", "Fog=1, Rain=1, dry=2 !table_title@1 !skipped@8"},
		{"- 井里有人，\n唱歌\n到天亮\n- a\nb\nc", "井里有人，唱歌到天亮=1, a b c=1 !continued@2 !continued@3 !continued@5 !continued@6"},
		{"100 Omens\n1 Fog\n2 Rain", "Fog=1, Rain=1 !table_title@1 !guessed_rolls@2"},
		{"# d2\n1 rat\n2 bats and\n3 mice", "d2: rat=1, bats and 3 mice=1 !continued@4"},
	})
}

func TestChances(t *testing.T) {
	check(t, [][2]string{
		{"# 3D6\n3. a\n4-17. b\n18. c", "3D6: a=1, b=214, c=1"},
		{"# 掷２ｄ６\n2-6 a\n7-12 b", "掷２ｄ６: a=15, b=21"},
		{"# d20\nRoll 2d4:\n2-4. a\n5-8. b", "d20: a=6, b=10 !table_title@2"},
		{"11-36. a\n41-66. b", "a=18, b=18 !guessed_die@1"},
		{"# d66\n11-16. a\n31-65. b", "d66: a=6, b=23 !gap@3 !gap@3"},
		{"# d66\n11-20. a\n21-66. b", "d66: a=10, b=46 !impossible@2"},
		{"# 2d6\n1-6. a\n7-12. b", "2d6: a=6, b=6 !impossible@2"},
		{"# d%\n01-99 a\n00 b", "d%: a=99, b=1"},
		{"00-49. a\n50-99. b", "a=50, b=50"},
		{"# 10d100\n10. a\n999-1000. b", "10d100: a=1, b=11 !gap@3"},
		{"# Squad20 odd6\n2-3. a\n3. b", "Squad20 odd6: a=2, b=1 !overlap@3"},
		{"# 11d6 of gold\n- a", "11d6 of gold: a=1"},
	})
}

func TestTables(t *testing.T) {
	check(t, [][2]string{
		{"a | b\n--- | :-:\n1x | y", "a: 1x=1 / b: y=1"},
		{"| | |\n|-|-|\n|d4|Hat|\n|1-3|Cap|\n|4|Fez|", "Hat: Cap=3, Fez=1"},
		{"| | |\n|-|-|\n|1|2d6 bats|\n|2|Fog|", "2d6 bats=1, Fog=1"},
		{"Roll 3d6\n\n|Roll|x|\n|-|-|\n|3-17|a|\n|18|b|\nThe end", "x: a=215, b=1 !skipped@1 !skipped@7"},
		{"|Roll|x|Roll|x|\n|-|-|-|-|\n|2-6|a|7-12|b|", "x: a=15, b=21 !guessed_die@3"},
		{"|Name|Age|Job|Gold|\n|-|-|-|-|\n|Ann|30|Cook|5|", "Name: Ann=1 / Job: Cook=1 / Gold: 5=1 !skipped_column@1"},
		{"|d2|x|\n|-|-|\n|1|a|\n|2|b|\n||c|", "x: a=1, b=1, c=1 !missing_roll@5"},
		{"Hat\tShoe\nCap\tClog\n\tBoot", "Hat: Cap=1 / Shoe: Clog=1, Boot=1 !guessed_header@1"},
		{"sep=;\n;d4;x;\n;1-3;a, b;\n;;;\n;4;c;", "x: a, b=3, c=1 !skipped@1"},
		{"名称，权重\n毛驴，２", "名称: 毛驴=2"},
		{"x,WEIGHT\n\"Lucky\" Jim,2\n \"two\nlines\" ,3\nb ^5,\nc", "x: \"Lucky\" Jim=2, two\nlines=3, b=5, c=1 !missing_weight@5 !short_row@6 !missing_weight@6"},
		{"x,weight\na,75%\nx,weight\nb,25%\nTotal:,100%", "x: a=75, b=25 !skipped@3 !total@5"},
		{"x,y,weight\na,b,2", "x: a=2 / y: b=2 !shared_weights@1"},
		{"x,weight,x,weight\na,1,b,2", "x: a=1, b=2"},
		{"weight,x,weight,x\n1,a,2,b", "x: a=1, b=2"},
		{"a,weight,b,weight\nx,1,y,2", "a: x=1 / b: y=2"},
		{"Roll,Foe (3d6)\n3-9,a\n10-18,b", "Foe (3d6): a=81, b=135"},
		{"# 2d6\nLasts 1d12 hours\n|Roll|x|\n|-|-|\n|2|a|\n|3-12|b|", "2d6: a=1, b=35 !skipped@2"},
		{"d6,x\n01-Feb,a", "d6: 01-Feb=1 / x: a=1 !rolls_as_text@2"},
		{"A\t\nx\ty", "A: x=1 / y=1 !guessed_header@1"},
		{"x,weight\n\"a\n\nb\",2", "x: a\n\nb=2"},
		{"|||\n|-|-|\n|d2|1|\n|1|a|\n|2|b|", "1: a=1, b=1"},
		{"year,weight\n1901,2\n1902,3", "year: 1901=2, 1902=3"},
		{"title,count\nBaron,Dracula", "title: Baron=1 / count: Dracula=1 !guessed_header@1"},
		{"roll,x\n1,Fog\n2,Total", "x: Fog=1, Total=1"},
	})
}

func TestWeightsAsSpreadsheetsWriteThem(t *testing.T) {
	for spelt, want := range map[string]float64{
		"3": 3, ".5": 0.5, "0,500": 0.5, "12,50": 12.5, "1234,567": 1234.567, "2.500": 2.5, "1,234,567": 1234567, "1.234.567": 1234567,
		"1,234.5": 1234.5, "1.234,5": 1234.5, "1\u202f234,5": 1234.5, "1'234": 1234, "1.5E+03": 1500, "１２": 12,
	} {
		if got := parseWeight(spelt); !got.isGiven || got.value != want {
			t.Errorf("%s: got %+v, want %v", spelt, got, want)
		}
	}
	for _, spelt := range []string{"", ".", "-1", "NaN", "Inf", "0x10", "1_0", "1e", "1e99", "1 2", "1,2,3", "1,234,5", "1/2", "2 lb", "1x2"} {
		if got := parseWeight(spelt); got.isGiven {
			t.Errorf("%s: got %v", spelt, got.value)
		}
	}
}

func TestRefusals(t *testing.T) {
	check(t, [][2]string{
		{"", "refused empty@0"},
		{"# Title\n\na^0", "refused empty@0"},
		{"Name,Weight", "refused empty@0"},
		{"a\nb\x00", "refused not_text@2"},
		{"x,weight\na,1\nb,lots", "refused bad_weight@3 lots"},
		{"weight,x\n#DIV/0!,a\n2,b", "refused bad_weight@2 #DIV/0!"},
		{"x,weight\na,50%\nb,0.5", "refused bad_weight@2 50%"},
		{"d4,x\n1,a\n2,b\n3rd,c", "refused bad_roll@4 3rd"},
		{"x,weight\nRope, frayed,5", "refused surplus@2 5"},
		{"x,weight\n\"Rope, frayed,5\nOil,2", "refused surplus@2 5"},
		{"|x|\n|-|\n|a|b|", "refused surplus@3 b"},
		{"1-5. a\n9-6. b", "refused backward@2 9–6"},
		{"# 11d6\n11. a\n12. b", "refused too_many_dice@1 11d6"},
		{"2d101,x\n2,a", "refused too_many_dice@1 2d101"},
		{"weight" + strings.Repeat(",a", maxColumns) + "\n1,b", "refused too_many_columns@1"},
		{strings.Repeat("a", MaxBytes+1), "refused too_large@0"},
		{strings.Repeat("a\n", MaxEntries), "a=100000"},
		{strings.Repeat("a\n", MaxEntries) + "# more\n- a", "refused too_many@0"},
		{"x\ty\n" + strings.Repeat("a\tb\n", MaxEntries/2+1), "refused too_many@0"},
	})
}

func TestOneKindOfNoteDoesNotBuryAnother(t *testing.T) {
	got := summary(strings.Repeat("- a\nb\n", 500) + "\nThe end")
	if strings.Count(got, "!") != notesPerCause+2 || !strings.HasSuffix(got, "!skipped@1002 !more@0") {
		t.Error(got)
	}
}

func TestAllKeepsEachWeight(t *testing.T) {
	file, _ := Read([]byte("# A\na^3\nb\n# B\nb^2\nc"))
	if got := fmt.Sprint(file.All().Entries, file.Lists[0].Entries); got != "[{a 3 2} {b 3 3} {c 1 6}] [{a 3 2} {b 1 3}]" {
		t.Error(got)
	}
}

func TestHTMLEntriesKnowTheirLines(t *testing.T) {
	file, err := Read([]byte("<h2>Hats</h2>\n<ul>\n<li>cap\n\n<li>\nhood</ul>"))
	if got := fmt.Sprint(file.All().Entries, err); got != "[{cap 1 3} {hood 1 6}] <nil>" {
		t.Error(got)
	}
}

func FuzzRead(f *testing.F) {
	files, _ := filepath.Glob("testdata/*/[a-z]*.*")
	for _, file := range files {
		if filepath.Base(file) != "expected.json" {
			f.Add(readFile(f, "", file), "2d6", uint8(len(file)))
		}
	}
	f.Add([]byte("Bridge\n\n<table>\n<|r>\n<th~d4</th>\n<td"), "2d6", uint8(8))
	f.Fuzz(func(t *testing.T, data []byte, die string, choices uint8) {
		file, err := ReadContext(t.Context(), data, nil)
		checkSound(t, file, err)
		rulings := map[string]Ruling{}
		for _, table := range file.Tables {
			role := []Role{Rolls, Weights, Text, Detail, Unused}[choices%5]
			rulings[table.ID] = Ruling{Die: die, HasHeader: new(choices&8 == 0), Roles: map[int]Role{int(choices >> 6): role}}
		}
		file, err = ReadContext(t.Context(), data, rulings)
		checkSound(t, file, err)
	})
}

func checkSound(t *testing.T, file File, err error) {
	t.Helper()
	for _, table := range file.Tables {
		for _, row := range table.Rows {
			if len(row.Cells) == 0 || !(row.Weight >= 0) || row.Cells[len(row.Cells)-1].Column >= len(table.Columns) {
				t.Errorf("row %+v", row)
			}
		}
	}
	if _, typed := errors.AsType[*Error](err); typed == (len(file.Lists) > 0) {
		t.Fatalf("got %+v and %v", file, err)
	}
	for _, l := range file.Lists {
		seen := map[string]bool{"": true}
		for _, e := range l.Entries {
			if seen[e.Text] || e.Text != trim(e.Text) || !utf8.ValidString(e.Text) || !(e.Weight > 0) || e.Line < 1 {
				t.Errorf("entry %+v", e)
			}
			seen[e.Text] = true
		}
		if len(l.Entries) == 0 || math.IsInf(l.TotalWeight(), 0) {
			t.Errorf("list %+v", l)
		}
	}
}

func TestARunPastTheLimitIsRefusedOnlyIfItIsARun(t *testing.T) {
	run := strings.Repeat("Ash, ", MaxEntries) + "Elm"
	if _, err := Read([]byte(run)); err == nil || !strings.Contains(err.Error(), string(TooMany)) {
		t.Errorf("got %v", err)
	}
	if file, err := Read([]byte(run + "\nA line of its own")); err != nil || len(file.All().Entries) != 2 {
		t.Errorf("got %d entries, %v", len(file.All().Entries), err)
	}
}
