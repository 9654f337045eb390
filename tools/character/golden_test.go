package character

import (
	"os"
	"strings"
	"testing"
)

// goldenLines reads the lines of a file that only ever grows.
func goldenLines(t *testing.T, name string) (lines []string) {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name)
	for line := range strings.Lines(string(content)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		t.Fatalf("%s has no samples: %v", name, err)
	}
	return lines
}

func TestGoldenCodes(t *testing.T) {
	for _, line := range goldenLines(t, "codes.txt") {
		code, want, _ := strings.Cut(line, " ")
		if c, err := Parse(code); err != nil || describe(c) != want {
			t.Errorf("%s: %v\n got %s\nwant %s", code, err, describe(c), want)
		}
	}
}

func TestGoldenIDs(t *testing.T) {
	rules, released := shipped(t), map[string]bool{}
	for _, line := range goldenLines(t, "ids.txt") {
		words := strings.Fields(line)
		kind := Kind(words[0])
		for _, pair := range words[1:] {
			written, id, _ := strings.Cut(pair, "=")
			released[string(kind)+" "+id] = true
			if writeID(kind, id) != written || rules.Find(kind, id) == nil {
				t.Errorf("the %s %s was written %s: it is now %s, or has left the rules", kind, id, written, writeID(kind, id))
			}
		}
	}
	for _, kind := range kinds() {
		for _, choice := range rules.All(kind) {
			if !released[string(kind)+" "+choice.ID] {
				t.Errorf("add the %s %s=%s to testdata/ids.txt", kind, writeID(kind, choice.ID), choice.ID)
			}
		}
	}
}
