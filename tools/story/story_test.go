package story

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

// numbered repeats a pattern with # counting from 0.
func numbered(pattern string, count int) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.ReplaceAll(pattern, "#", fmt.Sprint(i)))
	}
	return text.String()
}

func TestPlainScriptsPlayInEveryEncoding(t *testing.T) {
	const chinese, french = "船夫说：三枚硬币，不二价。", "Le café d’José coûte 3 €."
	for name, c := range map[string]struct {
		encoding encoding.Encoding
		message  string
	}{
		"UTF-8":        {unicode.UTF8, chinese},
		"UTF-8, BOM":   {unicode.UTF8BOM, chinese},
		"UTF-16 LE":    {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), chinese},
		"UTF-16 BE":    {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), french},
		"GB18030":      {simplifiedchinese.GB18030, chinese},
		"Windows-1252": {charmap.Windows1252, french},
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			source := strings.Join([]string{"*Scene one", "MESSAGE BOX: " + c.message, "", "MESSAGE BOX: a, b: *c*", ""}, end)
			saved := must(c.encoding.NewEncoder().Bytes([]byte(source)))
			equalText(t, fmt.Sprintf("%s %q", name, end), transcribe(&Library{}, saved), c.message+"\na, b: *c*")
		}
	}
}

func TestADOSEndMarkIsNoPartOfAScript(t *testing.T) {
	for _, source := range []string{"MB: a\r\n\x1a", "MB: a\x1a"} {
		equalText(t, source, transcribe(&Library{}, []byte(source)), "a")
	}
}

func TestFullWidthBracesShowAVariable(t *testing.T) {
	equalText(t, "message", transcribe(&Library{}, []byte("SET: 金 = 3\nMB: 有｛金｝枚，{金｝，｛银｝")), "有3枚，3，｛银｝")
	equalText(t, "too many", transcribe(&Library{}, []byte("MB: "+strings.Repeat("｛", maxBraces+1))), "1 too_many_braces")
}

func TestAnyMessagesPlayAsWritten(t *testing.T) {
	line := rapid.StringMatching(`[a-z*:：,{}>#\- 字é]{0,12}`)
	rapid.Check(t, func(t *rapid.T) {
		source, want := "", []Line(nil)
		for _, text := range rapid.SliceOfN(line, 0, 8).Draw(t, "messages") {
			source += "*" + line.Draw(t, "comment") + "\nMESSAGE BOX:" + text + "\n"
			want = append(want, Line{Text: strings.TrimSpace(text)})
		}
		if got := must(compiled(source).Run(seeded(1), nil)); !reflect.DeepEqual(got, Result{Messages: want, Ended: true}) {
			t.Fatalf("got %+v", got)
		}
	})
}

func TestLimitsOfAScript(t *testing.T) {
	filler := func(size int) string { return "*" + strings.Repeat("a", size-1) }
	for _, c := range []struct{ atLimit, past, want string }{
		{filler(MaxBytes), filler(MaxBytes + 1), "0 too_large"},
		{numbered("SET: v# = 1\n", 64), numbered("SET: v# = v#\n", 70), "65 too_many_variables v64"},
		{"LABEL: a\n" + numbered("CHOICE: # -> a\n", 100), "LABEL: a\n" + numbered("CHOICE: # -> a\n", 200), "102 too_many_choices"},
		{"MB:" + strings.Repeat("{a}", 1000), "MB:" + strings.Repeat("{a}", 1001), "1 too_many_braces"},
		{"MB: a", "M\x00B\x00:\x00", "0 not_text"},
	} {
		compiled(c.atLimit)
		_, err := new(Library).Compile([]byte(c.past), "")
		equalText(t, "past the limit", describeError(err), c.want)
	}
}

func TestTheFirstThousandFaultsAreListedAndTheRestCounted(t *testing.T) {
	// The three kinds are found in three passes.
	_, err := new(Library).Compile([]byte(numbered("IF: v# = 1 -> l#\nwhat\n", 3000)), "")
	bad, _ := errors.AsType[*Error](err)
	equalText(t, "counts", fmt.Sprint(len(bad.Faults), bad.More), "1000 8000")
	equalText(t, "the last", describeFaults(bad.Faults[996:]), "665 missing_label l332\n665 unset_variable v332\n666 no_colon what\n667 missing_label l333")
}

func TestHintsStopAtTheirBudget(t *testing.T) {
	_, err := new(Library).Compile([]byte(numbered("GOTO: plase #\n", 1000)+numbered("LABEL: place #\n", 20_000)), "")
	bad, _ := errors.AsType[*Error](err)
	equalText(t, "first and last", describeFaults([]Fault{bad.Faults[0], bad.Faults[999]}), "1 missing_label plase 0 ~ place 0\n1000 missing_label plase 999")
}

func TestFormulasPastThoseKeptStillRun(t *testing.T) {
	s := compiled(strings.Repeat("SET: total = total + 2d1 + 1\n", 12_000) + "MB: {total}")
	if code := s.scripts[0].code; code[len(code)-2].value.parsed != nil {
		t.Error("every formula was kept")
	}
	equalText(t, "total", must(s.Start(seeded(1))).Beat().Text, "36000")
}

func TestRun(t *testing.T) {
	const menu = "MB: a\nWAIT: 5\nLABEL: again\nCHOICE: Again -> again\nCHOICE: Stop -> stop\nLABEL: stop\nMB: b"
	for _, c := range []struct {
		source  string
		choices []int
		want    string
	}{
		{menu, nil, "1 [Again Stop] ended false, truncated false"},
		{menu, []int{1, 1}, "1 [Again Stop] ended false, truncated false"},
		{menu, []int{1, 2, 9}, "2 [] ended true, truncated false"},
		{menu, []int{3}, "story: choice 3 is not among the 2 offered"},
		{menu, []int{0}, "story: choice 0 is not among the 2 offered"},
		{"* nothing", nil, "0 [] ended true, truncated false"},
		{strings.Repeat("MB: a\n", 10_000), nil, "10000 [] ended true, truncated false"},
		{"LABEL: a\nMB: a\nGOTO: a", nil, "10000 [] ended false, truncated true"},
		{"SPEAKER:" + strings.Repeat("a", 1<<19) + "\nLABEL: a\nMB:\nGOTO: a", nil, "4 [] ended false, truncated true"},
		{"LABEL: a\nWAIT: 1\nGOTO: a", nil, "3 silent_loop"},
		{"LABEL: a\nMB: a\nSET: i = 10000d6\nGOTO: a", nil, "4 too_much_work"},
	} {
		result, err := compiled(c.source).Run(seeded(1), c.choices)
		got := fmt.Sprintf("%d %v ended %t, truncated %t", len(result.Messages), result.Choices, result.Ended, result.Truncated)
		if err != nil {
			got = describeError(err)
		}
		equalText(t, fmt.Sprintf("%.30q %v", c.source, c.choices), got, c.want)
	}
}

func TestAMenuAndTheEndKeepTheMessageBeforeThem(t *testing.T) {
	p := must(compiled("SPEAKER: A\nMB: {n}?\nSET: n = 1\nCHOICE: x{n} -> a\nLABEL: a\nCHOICE: y -> b\nLABEL: b\nMB: Bye").Start(seeded(1)))
	var seen []string
	for range 5 {
		seen = append(seen, fmt.Sprint(p.Turn(), p.Beat().Kind, p.Beat().Line))
		p = must(p.Next(1))
	}
	equalText(t, "beats", strings.Join(seen, " "), "0message{A 0? false} 1menu{A 0? false} 2menu{  false} 3message{A Bye false} 4end{A Bye false}")
	equalText(t, "transcript", fmt.Sprint(p.Turn(), p.Transcript()), "4 [{A 0? false} { x1 true} { y true} {A Bye false}]")
}

func FuzzScript(f *testing.F) {
	for _, c := range readTranscripts() {
		if !strings.Contains(c.script, "000") { // the long runs would slow the search
			f.Add([]byte(c.script))
		}
	}
	l, _, _ := Load(folderOf(map[string]string{"shop.txt": "SET: gold = gold - 1\nMB: {gold}", "echo.txt": "CALL: echo"}))
	f.Fuzz(func(t *testing.T, source []byte) {
		s, err := l.Compile(source, "")
		var p *Play
		if err == nil {
			s.Cover()
			p, err = s.Start(seeded(1))
		}
		for turn := 0; err == nil && turn < 30; turn++ {
			resumed := must(s.Resume(must(p.MarshalBinary())))
			if !reflect.DeepEqual(resumed.Beat(), p.Beat()) {
				t.Fatalf("saved %+v, resumed %+v", p.Beat(), resumed.Beat())
			}
			p, err = resumed.Next(1 + turn%max(1, len(p.Beat().Choices)))
		}
		if bad, ok := errors.AsType[*Error](err); err != nil && (!ok || len(bad.Faults) == 0) {
			t.Fatalf("an error without faults: %v", err)
		}
	})
}
