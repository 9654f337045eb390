package data_test

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/data"
	"github.com/archdemon/archdemon/tools/list"
)

func nameFiles() []string { return []string{"female.txt", "male.txt", "last.txt"} }

func scenarioParts() []string {
	return []string{"settings.txt", "objectives.txt", "antagonists.txt", "complications.txt"}
}

func shipped(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := fs.Glob(data.Files(), pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("nothing matches %s (error: %v)", pattern, err)
	}
	return paths
}

// readList gives a shipped file's lines, and what the reader makes of them.
func readList(t *testing.T, name string) ([]string, list.File) {
	t.Helper()
	raw, err := fs.ReadFile(data.Files(), name)
	if err != nil {
		t.Fatal(err)
	}
	file, err := list.Read(raw)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return strings.Split(strings.TrimSuffix(string(raw), "\n"), "\n"), file
}

func entriesOf(t *testing.T, name string) []list.Entry {
	t.Helper()
	_, file := readList(t, name)
	return file.All().Entries
}

func TestEveryLineOfAListIsOneEntry(t *testing.T) {
	for _, name := range append(shipped(t, "names/*/*"), shipped(t, "scenarios/*/*")...) {
		lines, file := readList(t, name)
		for _, note := range file.Notes {
			t.Errorf("%s reads with a note: %+v", name, note)
		}
		// The reader merges duplicates, so a repeated line has no entry of its own.
		read := map[int]string{}
		for _, entry := range file.All().Entries {
			read[entry.Line] = entry.Text
		}
		for i, line := range lines {
			if got, ok := read[i+1]; !ok || got != line {
				t.Errorf("%s:%d: %q is a duplicate or is misread: got %q", name, i+1, line, got)
			}
		}
	}
}

func TestNameSetsAreLargeEnough(t *testing.T) {
	sets := shipped(t, "names/*")
	if len(sets) < 8 {
		t.Errorf("%d sets, want at least 8", len(sets))
	}
	for _, set := range sets {
		for _, file := range nameFiles() {
			if got := len(entriesOf(t, path.Join(set, file))); got < 100 {
				t.Errorf("%s/%s has %d names, want at least 100", set, file, got)
			}
		}
	}
}

func TestNoNameIsInTwoFilesOfASet(t *testing.T) {
	for _, set := range shipped(t, "names/*") {
		seenIn := map[string]string{}
		for _, file := range nameFiles() {
			for _, entry := range entriesOf(t, path.Join(set, file)) {
				if other, seen := seenIn[entry.Text]; seen {
					t.Errorf("%s: %s is in both %s and %s", set, entry.Text, other, file)
				}
				seenIn[entry.Text] = file
			}
		}
	}
}

func TestScenarioPacksAreLargeEnough(t *testing.T) {
	english, chinese := 0, 0
	for _, pack := range shipped(t, "scenarios/*") {
		for _, part := range scenarioParts() {
			if got := len(entriesOf(t, path.Join(pack, part))); got < 30 {
				t.Errorf("%s/%s has %d entries, want at least 30", pack, part, got)
			}
		}
		if strings.HasSuffix(entriesOf(t, path.Join(pack, "settings.txt"))[0].Text, "。") {
			chinese++
		} else {
			english++
		}
	}
	if english < 3 || chinese < 1 {
		t.Errorf("%d English and %d Chinese packs, want at least 3 and 1", english, chinese)
	}
}

func TestScenarioEntriesAreWholeSentences(t *testing.T) {
	sentence := regexp.MustCompile(`^[{\p{Lu}\p{Han}].*[.。]$`)
	for _, name := range shipped(t, "scenarios/*/[^_]*") {
		for _, entry := range entriesOf(t, name) {
			if !sentence.MatchString(entry.Text) {
				t.Errorf("%s:%d is not a whole sentence: %s", name, entry.Line, entry.Text)
			}
		}
	}
}

// Later parts speak of the patron and the villain, so every entry that could
// come before them has to say who those are.
func TestEveryScenarioIntroducesItsCast(t *testing.T) {
	pinned := regexp.MustCompile(`\{\w+#\d+\}`)
	for _, pack := range shipped(t, "scenarios/*") {
		introduced := map[string]bool{}
		for _, part := range scenarioParts() {
			entries := entriesOf(t, path.Join(pack, part))
			for _, reference := range pinned.FindAllString(entries[0].Text, -1) {
				inAll := true
				for _, entry := range entries {
					inAll = inAll && strings.Contains(entry.Text, reference)
				}
				introduced[reference] = introduced[reference] || inAll
			}
			for _, entry := range entries {
				for _, reference := range pinned.FindAllString(entry.Text, -1) {
					if !introduced[reference] {
						t.Errorf("%s/%s:%d: some scenarios never introduce %s", pack, part, entry.Line, reference)
					}
				}
			}
		}
	}
}
