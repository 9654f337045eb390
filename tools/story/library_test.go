package story

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/data"
)

func shipped(t testing.TB) *Library {
	t.Helper()
	l, faults, notes := Load(must(fs.Sub(data.Files(), "stories")), "en", "zh")
	if len(faults)+len(notes) > 0 {
		t.Fatal(describeFaults(append(faults, notes...)))
	}
	return l
}

// Reaching every line that shows something reaches every ending.
func TestEveryLineOfEveryShippedStoryCanBeReached(t *testing.T) {
	l := shipped(t)
	for _, language := range l.languages {
		equalText(t, "stories", fmt.Sprint(l.Names(language)), "[how-to-play last-lantern]")
		for _, name := range l.Names(language) {
			s, seen := l.Find(name, language), map[place]bool{}
			for seed := range uint64(300) {
				picks := seeded(seed)
				for p := must(s.Start(picks)); p.Beat().Kind != End; {
					if strings.ContainsAny(fmt.Sprint(p.Beat().Text, p.Beat().Choices), "{}") || p.Turn() > 2000 {
						t.Fatalf("%s, turn %d: %+v", name, p.Turn(), p.Beat())
					}
					seen[p.at] = true
					p = must(p.Next(1 + picks.IntN(max(1, len(p.Beat().Choices)))))
				}
			}
			for i, script := range s.scripts {
				for j, in := range script.code {
					if j >= firstIndex && in.shows != "" && !in.joinsMenu && !seen[place{i, j}] {
						t.Errorf("%s:%d is never reached", script.file, in.line)
					}
				}
			}
		}
	}
}

func TestShippedStoriesMatchInBothLanguages(t *testing.T) {
	l := shipped(t)
	for _, name := range l.Names("en") {
		english, chinese := l.Find(name, "en"), l.Find(name, "zh")
		if !chinese.isTranslationOf(english) {
			t.Fatalf("%s differs", name)
		}
		for i, script := range chinese.scripts {
			equalText(t, "file", script.file, strings.Replace(english.scripts[i].file, ".txt", ".zh.txt", 1))
			for j, in := range script.code {
				if in.setsStage {
					equalText(t, fmt.Sprint("backdrop of ", in.text), in.name, english.scripts[i].code[j].name)
				}
			}
		}
	}
}

func TestLoadTellsStoriesFromTheirParts(t *testing.T) {
	l, faults, notes := Load(folderOf(map[string]string{
		"My World.TXT":   "SET: gold = 1\nCALL: town\nCALL: titled\nCALL: plain",
		"town.txt":       "TITLE: Needs its world\nIF: gold = 1 -> a\nLABEL: a",
		"titled.txt":     "TITLE: Stands alone",
		"plain.txt":      "MB: a",
		"只有中文.zh.txt":    "MB: \xc4\xe3\xba\xc3",
		"parts/odd.txt":  "IF: luck = 1 -> a\nLABEL: a",
		"notes.docx":     "?",
		"chapter.ii.txt": "MB: a",
	}), "en", "zh")
	equalText(t, "faults", describeFaults(faults), "")
	equalText(t, "notes", describeFaults(notes), "notes.docx:0 skipped_file\n只有中文.zh.txt:0 encoding GB18030\nparts/odd.txt:0 uncalled_part")
	equalText(t, "listed", fmt.Sprint(l.Names("en")), "[chapter-ii my-world titled 只有中文]")
	equalText(t, "found", fmt.Sprint(l.Find("plain", "en") != nil, l.Find("town", "en") != nil), "true false")
	equalText(t, "title and text", l.Find("my-world", "zh").Title()+" "+l.Find("只有中文", "en").Cover().Text, "My World 你好")
}

func TestScriptsThatCallEachOtherAreStillListed(t *testing.T) {
	for world, want := range map[string]string{"CALL: town": "[town world]", "TITLE: World\nCALL: town": "[world]"} {
		l, _, _ := Load(folderOf(map[string]string{"world.txt": world, "town.txt": "MB: Home again.\nCALL: world"}))
		equalText(t, world, fmt.Sprint(l.Names("")), want)
	}
}

func TestACallFromTheWrongFolderGetsItsPath(t *testing.T) {
	_, err := shipped(t).Compile([]byte("CALL: Shop.txt\nCALL: data/stories/how-to-play.txt"), "en")
	equalText(t, "faults", describeError(err),
		"1 missing_script Shop.txt ~ last-lantern/shop\n2 missing_script data/stories/how-to-play.txt ~ how-to-play")
}

func TestLoadReportsEachFaultOnce(t *testing.T) {
	_, faults, _ := Load(folderOf(map[string]string{
		"a.txt": "CALL: shop", "b.txt": "CALL: shop", "shop.txt": "SET: x = gold\nMB",
		"ping.txt": "CALL: pong", "pong.txt": "CALL: ping\nSET: x = y",
		"parts/odd.txt": "GOTO: x",
		"c.txt":         "hidden", "c.en.txt": "", "c.zh.txt": "",
		"old town.txt": "", "old-town.txt": "", "!.txt": "",
	}), "en", "zh")
	equalText(t, "faults", describeFaults(faults), strings.Join([]string{
		"!.txt:0 nameless_file", "old-town.txt:0 same_name old town.txt", "shop.txt:1 unset_variable gold", "shop.txt:2 no_colon MB ~ MB:",
		"parts/odd.txt:1 missing_label x", "pong.txt:2 unset_variable y", "c.txt:1 no_colon hidden",
	}, "\n"))
}

func TestResumeInAnotherLanguage(t *testing.T) {
	const english = "SET: gold = 7\nMB: {gold} gold\nMB: two\nMB: three"
	for chinese, want := range map[string]string{
		"* 注释\nSET: 金 = 7\nMB: {金}金\nMB: 二\nMB: 三": "7金 二",
		"SET: 金 = 7\nMB: {金}金\nMB: 二和三":            "7 gold two",
		"SET: 金 = 7\nMB: 一些金\nMB: 二\nMB: 三":        "7 gold two",
		"SET: 金 = 7\nMB: {金}金\nSPEAKER: 二\nMB: 三":  "7 gold two",
	} {
		l, _, _ := Load(folderOf(map[string]string{"tale.txt": english, "tale.zh.txt": chinese}), "en", "zh")
		state := must(must(must(l.Find("tale", "en").Start(seeded(1))).Next(0)).MarshalBinary())
		p := must(l.Resume("tale", "zh", state))
		equalText(t, chinese, p.Transcript()[0].Text+" "+p.Beat().Text, want)
	}
}
