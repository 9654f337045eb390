package story

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/archdemon/archdemon/internal/proptest"
)

func TestMain(m *testing.M) { proptest.Main(m) }

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func folderOf(files map[string]string) fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func compiled(source string) *Story { return must(new(Library).Compile([]byte(source), "")) }

func equalText(t testing.TB, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got\n%.2000s\nwant\n%.2000s", what, got, want)
	}
}

func describeFaults(faults []Fault) string {
	var lines []string
	for _, f := range faults {
		line := strings.TrimPrefix(fmt.Sprintf("%s:%d %s %s", f.File, f.Line, f.Cause, f.Text), ":")
		if f.Dice != nil {
			line += " (" + string(f.Dice.Cause) + ")"
		}
		if f.Hint != "" {
			line += " ~ " + f.Hint
		}
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	return strings.Join(lines, "\n")
}

func describeError(err error) string {
	if bad, ok := errors.AsType[*Error](err); ok {
		return describeFaults(bad.Faults)
	}
	return fmt.Sprint(err)
}

func describeBeat(b Beat) (line string) {
	if b.Scene+b.Backdrop != "" {
		line = "(" + b.Scene + "/" + b.Backdrop + ") "
	}
	switch {
	case b.Kind == Menu:
		return line + "? " + strings.Join(b.Choices, " | ")
	case b.Kind == Pause:
		return line + "wait " + b.Wait.String()
	case b.Speaker != "":
		line += b.Speaker + "> "
	}
	return line + cmp.Or(b.Text, `""`)
}

// transcribe plays as a server does, saving and resuming at every beat.
func transcribe(l *Library, source []byte, choices ...int) string {
	s, err := l.Compile(source, "")
	if err != nil {
		return describeError(err)
	}
	var lines []string
	if s.Title() != "" {
		lines = append(lines, "title "+s.Title())
	}
	p, err := s.Start(seeded(1))
	for err == nil && p.Beat().Kind != End {
		p = must(s.Resume(must(p.MarshalBinary())))
		lines = append(lines, describeBeat(p.Beat()))
		choice := 0
		if p.Beat().Kind == Menu {
			choice, choices = choices[0], choices[1:]
		}
		p, err = p.Next(choice)
	}
	if err != nil {
		lines = append(lines, describeError(err))
	}
	return strings.Join(lines, "\n")
}

type transcript struct {
	name, script, want string
	called             map[string]string
	choices            []int
}

func readTranscripts() (cases []transcript) {
	for _, file := range []string{"testdata/keywords.txt", "testdata/faults.txt"} {
		for _, text := range strings.Split(string(must(os.ReadFile(file))), "\n== ")[1:] {
			c := transcript{called: map[string]string{}}
			c.name, text, _ = strings.Cut(text, "\n")
			scripts, rest, _ := strings.Cut(text, "\n---")
			choices, want, _ := strings.Cut(rest, "\n")
			parts := strings.Split(scripts, "\n=== ")
			c.script, c.want = parts[0], strings.TrimSpace(want)
			for _, part := range parts[1:] {
				name, source, _ := strings.Cut(part, "\n")
				c.called[name] = source
			}
			for choice := range strings.FieldsSeq(choices) {
				c.choices = append(c.choices, must(strconv.Atoi(choice)))
			}
			cases = append(cases, c)
		}
	}
	return cases
}

func TestTranscripts(t *testing.T) {
	for _, c := range readTranscripts() {
		l, _, _ := Load(folderOf(c.called))
		equalText(t, c.name, transcribe(l, []byte(c.script), c.choices...), c.want)
	}
}

func TestEveryComparison(t *testing.T) {
	// Each digit says whether 1, 2 and 3 pass against 2.
	for signs, want := range map[string]string{"= == ＝": "010", "!= <> ≠ ！＝": "101", "< 《": "100", "<= ≤ =<": "110", "> ＞": "001", ">= ≥ => 》=": "011"} {
		for sign := range strings.FieldsSeq(signs) {
			got := ""
			for left := 1; left <= 3; left++ {
				got += transcribe(&Library{}, fmt.Appendf(nil, "IF: %d%s2 -> yes\nMB: 0\nEND:\nLABEL: yes\nMB: 1", left, sign))
			}
			equalText(t, sign, got, want)
		}
	}
}
