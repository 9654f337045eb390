package story

import (
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// hintBudget bounds the letters compared for one story's hints, since each of a
	// thousand faults may have a hundred thousand labels to choose from.
	hintBudget = 20_000_000
	// longestHinted is the most letters in a name that gets or gives a hint.
	longestHinted = 64
)

// speller finds the name that was probably meant.
type speller struct{ budget int }

type candidate struct {
	name   string
	folded []rune
}

func candidates(names []string) (all []candidate) {
	for _, name := range names {
		if utf8.RuneCountInString(name) <= longestHinted {
			all = append(all, candidate{name, []rune(fold(name))})
		}
	}
	return all
}

func (s *Story) addHints(faults *faultList, folder folder) {
	if len(faults.earliest) == 0 {
		return
	}
	var spellings []string
	labels := make([][]candidate, len(s.scripts))
	for _, k := range keywords() {
		spellings = append(spellings, k.spellings...)
	}
	for i, current := range s.scripts {
		labels[i] = candidates(current.labels)
	}
	known, set, callable := candidates(spellings), s.variables(), candidates(folder.names())
	guess := speller{hintBudget}
	for i := range faults.earliest {
		switch f := &faults.earliest[i]; f.Cause {
		case noColon:
			f.Hint = withColon(f.Text, spellings)
		case unknownKeyword:
			if f.Hint = guess.closest(f.Text, known); f.Hint == "" {
				f.Hint = withColon(f.Text, spellings)
			}
		case missingLabel:
			f.Hint = guess.closest(f.Text, labels[f.script])
		case unsetVariable:
			f.Hint = guess.closest(f.Text, set)
		case missingScript:
			name, _ := folder.splitName(f.Text)
			if f.Hint = inOtherFolder(name, callable); f.Hint == "" {
				f.Hint = guess.closest(name, callable)
			}
		}
	}
}

// variables lists the story's variables as they were typed.
func (s *Story) variables() []candidate {
	var names []string
	for _, current := range s.scripts {
		for _, set := range current.sets {
			if len(names) < maxVariables && !slices.Contains(names, set.text) {
				names = append(names, set.text)
			}
		}
	}
	return candidates(names)
}

// inOtherFolder finds a script whose path was given from the wrong folder.
func inOtherFolder(name string, scripts []candidate) string {
	for _, script := range scripts {
		if path.Base(script.name) == path.Base(name) {
			return script.name
		}
	}
	return ""
}

// withColon mends a line that starts with a keyword and then lacks the colon.
func withColon(line string, spellings []string) string {
	for _, spelling := range spellings {
		if len(line) < len(spelling) || !strings.EqualFold(line[:len(spelling)], spelling) {
			continue
		}
		rest := line[len(spelling):]
		if next, _ := utf8.DecodeRuneInString(rest); isSeparator(next) {
			return strings.TrimSpace(spelling + ": " + strings.TrimLeft(rest, " \t;；"))
		}
	}
	return ""
}

// closest returns the first of the nearest names, if it is near enough to be a slip.
func (s *speller) closest(typed string, among []candidate) (name string) {
	if utf8.RuneCountInString(typed) > longestHinted {
		return ""
	}
	const lettersPerSlip = 3
	word := []rune(fold(typed))
	allowed := min(len(word)-1, (len(word)+1)/lettersPerSlip)
	for _, c := range among {
		if s.budget--; s.budget < 0 {
			break
		}
		if max(len(word)-len(c.folded), len(c.folded)-len(word)) > allowed {
			continue
		}
		s.budget -= longestHinted + len(word)*len(c.folded)
		if slips := slipsBetween(word, c.folded); slips <= allowed {
			name, allowed = c.name, slips-1
		}
	}
	return name
}

// slipsBetween counts the letters added, dropped, changed, or swapped with a neighbour.
func slipsBetween(a, b []rune) int {
	var rows [3][longestHinted + 1]uint8
	older, previous, row := &rows[0], &rows[1], &rows[2]
	for i := 0; i <= len(a); i++ {
		older, previous, row = previous, row, older
		for j := 0; j <= len(b); j++ {
			switch {
			case i == 0 || j == 0:
				row[j] = uint8(i + j)
			case a[i-1] == b[j-1]:
				row[j] = previous[j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				row[j] = 1 + min(older[j-2], previous[j-1], previous[j], row[j-1])
			default:
				row[j] = 1 + min(previous[j-1], previous[j], row[j-1])
			}
		}
	}
	return int(row[len(b)])
}
