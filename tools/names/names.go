// Package names draws people's names from lists, and invents more in their style.
//
// The same lists and the same source of chance give the same names in every release.
package names

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"unicode"
	"unicode/utf8"

	"github.com/archdemon/archdemon/tools/list"
)

// MaxLength is the most characters that an entry of a list of names may have.
const MaxLength = 120

// Gender chooses among a set's given names.
type Gender string

// The genders. Any is the female and male lists together, with half the chance each.
const (
	Any    Gender = "any"
	Female Gender = "female"
	Male   Gender = "male"
)

// LengthError is an entry of over MaxLength characters.
type LengthError struct {
	Line int
}

func (e *LengthError) Error() string {
	return fmt.Sprintf("names: line %d: over %d characters", e.Line, MaxLength)
}

// Check returns a *LengthError for the first entry that is too long to be a name.
// A batch can repeat an entry many times, so check a stranger's list before New.
func Check(l list.List) error {
	for _, entry := range l.Entries {
		if utf8.RuneCountInString(entry.Text) > MaxLength {
			return &LengthError{Line: entry.Line}
		}
	}
	return nil
}

// Set is the names of one people. It never changes, so it is safe to share.
type Set struct {
	given map[Gender]list.List
	last  list.List
	// These urns are only picked from.
	anyGiven, anyLast *list.Urn
}

// New makes a set. Any of its lists may be empty.
func New(female, male, last list.List) *Set {
	both := female
	if len(female.Entries) == 0 {
		both = male
	} else if len(male.Entries) > 0 {
		both = list.File{Lists: []list.List{asChances(female), asChances(male)}}.All()
	}
	return &Set{
		given: map[Gender]list.List{Any: both, Female: female, Male: male}, last: last,
		anyGiven: both.Urn(), anyLast: last.Urn(),
	}
}

// asChances keeps a list of census counts from drowning a plain one.
func asChances(l list.List) list.List {
	entries, total := make([]list.Entry, len(l.Entries)), l.TotalWeight()
	for i, entry := range l.Entries {
		entry.Weight /= total
		entries[i] = entry
	}
	return list.List{Entries: entries}
}

// Has reports whether the set has names for a gender. Family names alone suit every gender.
func (s *Set) Has(gender Gender) bool {
	if len(s.given[Any].Entries) == 0 {
		return len(s.last.Entries) > 0
	}
	return len(s.given[gender].Entries) > 0
}

// Len is the number of entries in the set's lists. Draw and Invent take time in proportion to it.
func (s *Set) Len() int { return len(s.given[Any].Entries) + len(s.last.Entries) }

// Pick returns one full name of any gender, in logarithmic time.
func (s *Set) Pick(random *rand.Rand) string {
	var given, family string
	if !s.anyGiven.Empty() {
		given = s.anyGiven.Pick(random).Text
	}
	if !s.anyLast.Empty() {
		family = s.anyLast.Pick(random).Text
	}
	return join(given, family)
}

// Draw returns count different full names, or all that exist if that is fewer. No
// given or family name repeats until its list is used up.
func (s *Set) Draw(random *rand.Rand, gender Gender, count int) []string {
	if !s.Has(gender) {
		return nil
	}
	given := take(random, s.given[gender], count)
	return firstDifferent(count, pairs(given, take(random, s.last, count), math.MaxInt), func(string) bool { return true })
}

func take(random *rand.Rand, from list.List, most int) (texts []string) {
	for urn := from.Urn(); len(texts) < most && !urn.Empty(); {
		texts = append(texts, urn.Take(random).Text)
	}
	return texts
}

// pairs yields every full name once, or so many at most. It goes round both lists side by side,
// and moves the family names on by one whenever both lists start again together.
func pairs(given, family []string, most int) iter.Seq[string] {
	if len(given) == 0 {
		given = []string{""}
	}
	if len(family) == 0 {
		family = []string{""}
	}
	return func(yield func(string) bool) {
		shift := -1
		for i := range min(len(given)*len(family), most) {
			if i%len(given) == 0 && i%len(family) == 0 {
				shift++
			}
			if !yield(join(given[i%len(given)], family[(i+shift)%len(family)])) {
				return
			}
		}
	}
}

// firstDifferent is needed because two pairs can spell one name: Mary Ann + Lee, and Mary + Ann Lee.
func firstDifferent(count int, all iter.Seq[string], allowed func(string) bool) (names []string) {
	seen := map[string]bool{"": true}
	for name := range all {
		if len(names) >= count {
			break
		}
		if !seen[name] && allowed(name) {
			seen[name] = true
			names = append(names, name)
		}
	}
	return names
}

func join(given, family string) string {
	switch {
	case given == "" || family == "":
		return given + family
	case comesFirst(family) && startsWith(given, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana):
		return family + given
	default:
		return given + " " + family
	}
}

// comesFirst reports whether a family name is in a script that puts it before the given name.
func comesFirst(family string) bool { return startsWith(family, unicode.Han, unicode.Hangul) }

func startsWith(name string, scripts ...*unicode.RangeTable) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.In(first, scripts...)
}
