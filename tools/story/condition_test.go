package story

import (
	"encoding/hex"
	"fmt"
	"strings"
	"testing"
)

func TestWhatATestMeans(t *testing.T) {
	for condition, want := range map[string]bool{
		"a = 1 and b = 2": true, "a = 1 AND b = 3": false, "a = 0 or b = 2": true, "not a = 1": false, "not not a = 1": true,
		"a = 1 or a = 0 and b = 0": true, "(a = 1 or a = 0) and b = 0": false, "not a = 1 or b = 2": true, "not (a = 1 or b = 2)": false,
		"（a = 0 or b = 2）and(a + 1) * 2 = 4": true, "(3d1>=1) = 3 and a > -1": true, "not 2d1 > 3": true, "not d1 > 3": true,
		"a = 1 or 1 / (a - 1) > 0": true, "a [fire and ice] = 1": true, "sword_or_not = 0 and door = 0": true,
	} {
		const start = "SET: a = 1\nSET: b = 2\nSET: sword_or_not = 0\nSET: door = 0\n"
		jumped := transcribe(&Library{}, []byte(start+"IF: "+condition+" -> yes\nMB: false\nEND\nLABEL: yes\nMB: true"))
		equalText(t, "IF: "+condition, jumped, fmt.Sprint(want))
		menu := transcribe(&Library{}, []byte(start+"CHOICE: true -> x if "+condition+"\nCHOICE: false -> x\nLABEL: x"), 1)
		equalText(t, "CHOICE if "+condition, strings.Fields(menu)[1], fmt.Sprint(want))
	}
}

func TestDiceInAMenuAreThrownOnce(t *testing.T) {
	s := compiled("CHOICE: Lucky -> a if d2 = 1\nCHOICE: Plain -> a\nLABEL: a\nSET: x = d2\nMB: {x}")
	seen := map[string]bool{}
	for seed := range uint64(60) {
		p := must(s.Start(seeded(seed)))
		resumed := must(s.Resume(must(p.MarshalBinary())))
		played := fmt.Sprint(resumed.Beat().Choices, must(resumed.Next(1)).Beat().Text)
		equalText(t, "after saving", played, fmt.Sprint(p.Beat().Choices, must(p.Next(1)).Beat().Text))
		equalText(t, "in one run", must(s.Run(seeded(seed), []int{1})).Messages[0].Text, played[len(played)-1:])
		seen[played] = true
	}
	equalText(t, "outcomes, if the next die does not repeat the menu's", fmt.Sprint(len(seen)), "4")
}

func TestGoldenPlacesWithANumberedSpeaker(t *testing.T) {
	s := compiled("SPEAKER: Guard {n}\nSET: n = 1\nMB: Halt\nSET: n = 2\nMB: Pass")
	const version2 = "02e57ae48e1205f3f89927a129abed290316d0078c4a6053560100000005000100000000040003000102"
	equalText(t, "as written", hex.EncodeToString(must(must(must(s.Start(seeded(1))).Next(0)).MarshalBinary())), version2)
	// Version 1 has no value for the earlier speaker, who takes the present one.
	for state, want := range map[string]string{version2: "Guard 1, Guard 2", "01" + version2[2:len(version2)-2]: "Guard 2, Guard 2"} {
		p := must(s.Resume(must(hex.DecodeString(state))))
		equalText(t, state, p.Transcript()[0].Speaker+", "+p.Beat().Speaker, want)
	}
}

func TestWarnings(t *testing.T) {
	for source, want := range map[string]string{
		"MB: a\nEND\nMB: b\nMB: c":                                        "3 unreachable b",
		"GOTO: x\nEND\nLABEL: x":                                          "",
		"CHOICE: a -> x\nCHOICE: b -> x if 1 = 1\nMB: c\nLABEL: x":        "3 unreachable c",
		"CHOICE: a -> x if 1 = 2\nMB: c\nLABEL: x":                        "",
		"END\nLABEL: x\nMB: a\nGOTO: x":                                   "3 unreachable a",
		"IF: d6 > 3 -> x\nEND\nLABEL: x\nMB: a":                           "",
		"SET: gold = 1\nMB: {glod} {GOLD} {other} {glod}\nSPEAKER: {gol}": "2 near_variable glod ~ gold\n3 near_variable gol ~ gold",
	} {
		equalText(t, source, describeFaults(compiled(source).Warnings()), want)
	}
	_, faults, notes := Load(folderOf(map[string]string{"a.txt": "MB: a\nEND\nMB: b"}), "en", "zh")
	equalText(t, "in a folder", describeFaults(append(faults, notes...)), "a.txt:3 unreachable b")
}

func TestASpeakerWithTooManyBracesStaysAsTyped(t *testing.T) {
	name := strings.Repeat("{n}", maxBraces+1)
	equalText(t, "the speaker", must(compiled("SET: n = 1\nSPEAKER: "+name+"\nMB: a").Start(seeded(1))).Beat().Speaker, name)
}
