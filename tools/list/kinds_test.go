package list

import (
	"fmt"
	"strings"
	"testing"
)

func TestOneGrammarReadsEveryRoll(t *testing.T) {
	for cell, want := range map[string]string{
		"3-5": "[3–5]", "3 to 5": "[3–5]", "3\u00a0to\u00a05": "[3–5]", "３～５": "[3–5]", "3至5": "[3–5]", "3--5": "[3–5]", "01–10%": "[1–10]",
		"3,4": "[3 4]", "1, 3-5": "[1 3–5]", "5 or 6": "[5 6]", "1;4-6": "[14–16]", "1-2;6": "[16 26]", "00": "[100]", "00-09": "[0–9]",
		"91-00": "[91–100]", "8-0": "[8–10]", "-2": "[-2]", "+1": "[1]", "−4 to −2": "[-4–-2]", "-3--1": "[-3–-1]", "3.": "[3]", "3.0": "[3]", "`7`": "[7]",
		"12+": "[12+]", "12 or more": "[12+]", "12 and up": "[12+]", "10以上": "[10+]", ">9": "[10+]", "≥ 10": "[10+]",
		"6-": "[≤6]", "2 or less": "[≤2]", "4或更少": "[≤4]", "<5": "[≤4]", "Up to 4": "[≤4]",
	} {
		if got, isRoll := parseRoll(cell); !isRoll || fmt.Sprint(got.appendTo(nil)) != want {
			t.Errorf("%s: got %v, %v, want %s", cell, got.appendTo(nil), isRoll, want)
		}
	}
	for _, cell := range []string{"", "-", "1.5", "1,000", "2,500", "2d6", "3rd", "01-Feb", "2 or so", "1+2", "Over", "1234567890"} {
		if got, isRoll := parseRoll(cell); isRoll {
			t.Errorf("%s: got %v", cell, got)
		}
	}
}

func TestCoverageChoosesTheReading(t *testing.T) {
	check(t, [][2]string{
		{"2d6\n2- a\n3-11 b\n12+ c", "a=1, b=34, c=1 !table_title@1"},
		{"1- Fog\n2- Rain", "Fog=1, Rain=1"},
		{"6- Miss\n7-9 Cost\n10+ Hit", "Miss=15, Cost=15, Hit=6 !guessed_rolls@1 !guessed_die@1"},
		{"3-10. a\n11-18. b", "a=108, b=108 !guessed_die@1"},
		{"1 - 3 goblins\n2 - 4 wolves", "3 goblins=1, 4 wolves=1"},
		{"# d20\n20 Crit\n2-19 Hit\n1 Miss", "d20: Crit=1, Hit=18, Miss=1"},
		{"# d6\n1 A\n2 B\n4 D\n5-6 E", "d6: A=1, B=1, D=1, E=2 !gap@4"},
		{"# d2\n1 A chest with\n2 boots\n2 Bats", "d2: A chest with 2 boots=1, Bats=1 !continued@3"},
		{"# d2\n1 A pack of\n2-5 wolves\n2 Bats", "d2: A pack of 2-5 wolves=1, Bats=1 !continued@3"},
		{"1 Rat   3 Wolf\n2 Bat   4 Elk", "Rat=1, Bat=1, Wolf=1, Elk=1 !guessed_rolls@1 !side_by_side@1"},
		{"# d2\n1 Level 3 Mage\n2 Level 4 Thief", "d2: Level 3 Mage=1, Level 4 Thief=1"},
		{"1\tRat\t3\tWolf\n2\tBat\t4\tElk", "Rat=1, Bat=1, Wolf=1, Elk=1"},
		{"d2\n1\n2\nFog\nRain", "Fog=1, Rain=1 !table_title@1"},
		{"d2\nName\nUse\n1\nPin\nGlows\n2\nRing\nDries", "Pin=1, Ring=1 / Glows=1, Dries=1 !table_title@1 !table_title@2 !table_title@3"},
		{"Hare 1-4\nBoar (5)\nStag ... 6", "Hare=4, Boar=1, Stag=1 !guessed_rolls@1"},
		{"Perch 60%\nPike (40%)", "Perch=60, Pike=40"},
		{"Room 1\nRoom 2", "Room 1=1, Room 2=1"},
		{"# d6+1\n2-4. a\n5-7. b", "d6+1: a=3, b=3"},
		{"# d4 + 2 days\n1-3. a\n4. b", "d4 + 2 days: a=3, b=1"},
		{"# 2d4kh1\n1-3. a\n4. b", "2d4kh1: a=9, b=7"},
		{"# d666\n111-166. a\n211-666. b", "d666: a=36, b=180"},
		{"|2d6|x|\n|-|-|\n|6-|a|\n|7-12|b|\n|13+|c|", "x: a=15, b=21 !needs_modifier@5"},
		{"1-200. a\n201+. b", "a=200, b=1 !open_end@1"},
		{"|x|Day|Night|\n|-|-|-|\n|a|1-4|1|\n|b|5-6|2-6|", "x: a=4, b=2 !other_rolls@1"},
		{"|d6|x|Weight|\n|-|-|-|\n|1-5|a|2 lb|\n|6|b|1 lb|", "x: a=5, b=1 / Weight: 2 lb=5, 1 lb=1"},
		{"|x|Odds|\n|-|-|\n|a|1 in 4|\n|b|3/4|", "x: a=0.25, b=0.75"},
		{"|x|Chance|\n|-|-|\n|a|High|", "x: a=1 / Chance: High=1 !chances_as_text@1"},
		{"|x|y|\n|-|-|\n|Rat|1|\n|Elk|d6|\n|Bat|1|", "x: Rat=1, Elk=1, Bat=1 / y: 1=2, d6=1"},
		{"|x|Gold|\n|-|-|\n|a|1|\n|b|2|", "x: a=1, b=1 / Gold: 1=1, 2=1"},
		{"Size\tx\n12\ta\n13\tb", "x: a=1, b=1 !guessed_header@1"},
		{"1. a\n2. b\n1. c", "a=1, b=1, c=1 !overlap@3"},
		{"Die, monster!\nRun, fool", "Die, monster!=1, Run, fool=1"},
		{"|d2|x|d2|x|\n|-|-|-|-|\n|1|a|2|b|\n|1||See over||\n|||2||", "x: a=1, b=1 !skipped@4 !overlap@4"},
		{"No.\tx\td4\n2d4\ta\t1\n1\tb\t2-4", "No.: 2d4=1, 1=3 / x: a=1, b=3"},
		{"| 1 | Fog |\n|-|-|\n| 2-4 | Rain |", "Fog=1, Rain=3"},
	})
}

func TestRollsThatAreNotUsedGetANote(t *testing.T) {
	check(t, [][2]string{
		{"2-3 goblins\n1-4 wolves\nA dragon", "2-3 goblins=1, 1-4 wolves=1, A dragon=1 !unused_rolls@1"},
		{"- 1-9 a\n- 3-4 b", "1-9 a=1, 3-4 b=1 !unused_rolls@1"},
		{"Hare 1-4\nBoar 3-9", "Hare 1-4=1, Boar 3-9=1 !unused_rolls@1"},
		{"1只老鼠\n2头狼", "1只老鼠=1, 2头狼=1 !digits@1"},
		{"2 moons\nFog\nRain", "2 moons=1, Fog=1, Rain=1"},
	})
}

func TestSpreadsheetsRunsAndOutlines(t *testing.T) {
	check(t, [][2]string{
		{"x,weight\n\"a\n# b\n---\nc\",2\nd,1", "x: a\n# b\n---\nc=2, d=1"},
		{"\"Go\nHome\", he said\nFog", "\"Go=1, Home\", he said=1, Fog=1"},
		{"x,weight\n10\" pole,\"2,400\"", "x: 10\" pole=2400 !thousands@2"},
		{"name,id\nAnn,1\nBob,2", "name: Ann=1, Bob=1 !guessed_header@1"},
		{"Folk,\n,\na,b\nc,d\ne,f", "a: c=1, e=1 / b: d=1, f=1 !table_title@1 !guessed_header@3"},
		{"a, b\nc, d\ne, f", "a, b=1, c, d=1, e, f=1 !separators@1"},
		{"a,b ^2\nc,d ^3", "a,b=2, c,d=3 !separators@1"},
		{"d6\tx\n1-3\tlong\nand wrapped\n4 b\n5\tc\n6\td", "x: long and wrapped=3, b=1, c=1, d=1 !continued@3"},
		{"Ann, Bob, and Cy.", "Ann=1, Bob=1, Cy=1 !run@1"},
		{"a tall, thin, pale man", "a tall, thin, pale man=1"},
		{"Hats:\n- a\nBoots:\n- 'it''s'", "Hats: a=1 / Boots: it's=1 !outline@2"},
		{"- name: a\n  weight: 2", "refused yaml@1 - name: a"},
		{"out\n  a [bird]\n  b\nbird\n  wren", "out: a [bird]=1, b=1 / bird: wren=1 !perchance@2 !outline@2"},
	})
}

func TestJSONAndHTML(t *testing.T) {
	check(t, [][2]string{
		{"// saved today\n[\"a\", \"b ^2\"]", "a=1, b=2"},
		{`{"_about": ["x"], "b": ["1"], "a": {"deep": ["c"]}}`, "b: 1=1 / deep: c=1"},
		{`[{"name": "a", "weight": 2}, {"weight": 1, "name": "b"}]`, "name: a=2, b=1"},
		{`{"formula": "2d6", "results": [{"name": "a", "range": [2.0, 2]}, {"description": "<p>b</p>", "range": [3, 12]}]}`, "a=1, b=35"},
		{"[\"a\",\n\"b\" \"c\"]", `refused bad_json@2 "c"]`},
		{"[[Link]]\n{2d6} wolves", "[[Link]]=1, {2d6} wolves=1"},
		{"<h2>Hats</h2>\n<ul><li>a &amp; b<li>c</ul>", "Hats: a & b=1, c=1"},
		{"<ol><li>rain<li>sun</ol>\n<p>Roll each dawn.</p>", "rain=1, sun=1 !skipped@2"},
		{"<p>Arms:</p><ul><li>axe<li>bow</ul><p>Armour:</p><ul><li>mail<li>helm</ul>", "Arms: axe=1, bow=1 / Armour: mail=1, helm=1 !outline@1"},
		{"<table><tr><th>d2<th>x<th>y<tr><td>1<td rowspan=2>a<td>b<tr><td>2<td>c<script>no</script></table>", "x: a=2 / y: b=1, c=1"},
		{"<b>bold</b>\n<p>text</p>", "<b>bold</b>=1, <p>text</p>=1"},
	})
}

func TestProseIsSkippedOnlyBesideTables(t *testing.T) {
	const table = "# A\n1. x\n2. y\n"
	check(t, [][2]string{
		{table + "# Thanks\nWe thank our players.", "A: x=1, y=1 !skipped@5"},
		{table + "# Rumours\nThe well is dry.\nThe mayor is dead.", "A: x=1, y=1 / Rumours: The well is dry.=1, The mayor is dead.=1"},
		{"# A\n1. {b}\n2. y\n# B\nIt rains.", "A: {b}=1, y=1 / B: It rains.=1"},
		{"It rains.", "It rains.=1"},
	})
}

func TestRulings(t *testing.T) {
	for _, c := range []struct {
		text   string
		ruling Ruling
		want   string
	}{
		{"1-2. a\n3-4. b", Ruling{Die: "d6"}, "d6 [{1 1-2 [{1 a}] 2} {2 3-4 [{1 b}] 2}]"},
		{"2-6. a\n7-12. b", Ruling{Die: "d11+1"}, "d11+1 [{1 2-6 [{1 a}] 5} {2 7-12 [{1 b}] 6}]"},
		{"1 rat\n2 bats", Ruling{Die: "d2"}, "d2 [{1 1 [{1 rat}] 1} {2 2 [{1 bats}] 1}]"},
		{"Ann,Pike\nBob,Vane", Ruling{HasHeader: new(false)}, " [{1  [{0 Ann} {1 Pike}] 1} {2  [{0 Bob} {1 Vane}] 1}]"},
		{"name\nAnn", Ruling{HasHeader: new(true)}, " [{2  [{0 Ann}] 1}]"},
		{"x,n,y\na,7,b", Ruling{Roles: map[int]Role{1: Weights, 2: Unused}}, " [{2  [{0 a}] 7}]"},
		{"x,weight\na,heavy", Ruling{Roles: map[int]Role{1: Detail}}, " [{2  [{0 a} {1 heavy}] 1}]"},
		{"1. a\n2. b", Ruling{Die: "soup"}, `list: line 0: bad_die "soup"`},
	} {
		first, _ := ReadContext(t.Context(), []byte(c.text), nil)
		file, err := ReadContext(t.Context(), []byte(c.text), map[string]Ruling{first.Tables[0].ID: c.ruling})
		got := fmt.Sprint(file.Tables[0].Die, " ", file.Tables[0].Rows)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q\n got: %s\nwant: %s", c.text, got, c.want)
		}
	}
}

func TestAFileNamesOnlySoManySums(t *testing.T) {
	var file strings.Builder
	for i := range maxSums + 1 {
		fmt.Fprintf(&file, "# %dd%d\n2. a\n3. b\n", 2+i/50, 2+i%50)
	}
	if got := summary(file.String()); got != "refused too_many_sums@601 6d2" {
		t.Errorf("got %.80s", got)
	}
}
