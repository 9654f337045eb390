package list

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"testing"
)

// Each folder's expected.json gives every file's lists in order, as pairs of text and chance.
func TestTablesReadAsTheyAreMeant(t *testing.T) {
	for _, folder := range []string{"testdata/meant", "testdata/books"} {
		var cases map[string]struct {
			Lists [][][2]any
			Note  bool
		}
		if err := json.Unmarshal(readFile(t, folder, "expected.json"), &cases); err != nil {
			t.Fatal(err)
		}
		if files, _ := filepath.Glob(folder + "/[a-z]*"); len(files) != len(cases)+1 {
			t.Errorf("%s: %d files for %d cases", folder, len(files)-1, len(cases))
		}
		for name, want := range cases {
			t.Run(name, func(t *testing.T) {
				data := readFile(t, folder, name)
				file, err := Read(data)
				if err != nil || len(file.Lists) != len(want.Lists) || want.Note && len(file.Notes) == 0 {
					t.Fatal("got", summary(string(data)))
				}
				for i, l := range file.Lists {
					if len(l.Entries) != len(want.Lists[i]) {
						t.Fatal("got", summary(string(data)))
					}
					for j, entry := range l.Entries {
						chance, wanted := entry.Weight/l.TotalWeight(), want.Lists[i][j]
						if entry.Text != wanted[0] || math.Abs(chance-wanted[1].(float64)) > 1e-8 {
							t.Errorf("got %q at %v, want %v", entry.Text, chance, wanted)
						}
					}
				}
			})
		}
	}
}

func readFile(t testing.TB, folder, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}
