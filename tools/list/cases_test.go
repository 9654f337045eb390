package list

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"testing"
)

// These files are also the golden samples of the format: each must read the same in every release.
func TestCaseFilesReadAsExpected(t *testing.T) {
	var cases map[string]struct {
		Lists []struct {
			Name    *string
			Entries []struct {
				Text   string
				Chance float64
			}
		}
		Note bool
	}
	if err := json.Unmarshal(readCase(t, "expected.json"), &cases); err != nil {
		t.Fatal(err)
	}
	if files, _ := os.ReadDir("testdata/cases"); len(files) != len(cases)+1 {
		t.Errorf("%d files for %d cases", len(files)-1, len(cases))
	}
	for name, want := range cases {
		t.Run(name, func(t *testing.T) {
			file, err := Read(readCase(t, name))
			if err != nil || len(file.Lists) != len(want.Lists) || want.Note && len(file.Notes) == 0 {
				t.Fatalf("got %+v, %v", file, err)
			}
			for i, l := range file.Lists {
				wanted := want.Lists[i]
				if wanted.Name != nil && l.Name != *wanted.Name || len(l.Entries) != len(wanted.Entries) {
					t.Fatalf("list %d is %+v", i, l)
				}
				for j, entry := range l.Entries {
					chance := entry.Weight / l.TotalWeight()
					if entry.Text != wanted.Entries[j].Text || math.Abs(chance-wanted.Entries[j].Chance) > 1e-9 {
						t.Errorf("got %q at %v, want %+v", entry.Text, chance, wanted.Entries[j])
					}
				}
			}
		})
	}
}

func readCase(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata/cases", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}
