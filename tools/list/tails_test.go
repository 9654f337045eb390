package list

import (
	"slices"
	"testing"
)

func TestNumbersAtTheEndsOfLinesAreRollsOnlyWithGoodReason(t *testing.T) {
	for text, want := range map[string]struct {
		entries []string
		isNoted bool
	}{
		"Levels 1-4\nLevels 5-10\nLevels 11-20": {[]string{"Levels 1-4", "Levels 5-10", "Levels 11-20"}, false},
		"Goblin, 1-3\nOrc, 4-5\nTroll, 6":       {[]string{"Goblin", "Orc", "Troll"}, true},
		"Bandits (2-5)\nWolves (6-9)\nOgre (1)": {[]string{"Bandits", "Wolves", "Ogre"}, true},
	} {
		file, err := Read([]byte(text))
		var entries []string
		for _, entry := range file.All().Entries {
			entries = append(entries, entry.Text)
		}
		if err != nil || !slices.Equal(entries, want.entries) || want.isNoted && len(file.Notes) == 0 {
			t.Errorf("%q: got %q with %v and %v, want %+v", text, entries, file.Notes, err, want)
		}
	}
}
