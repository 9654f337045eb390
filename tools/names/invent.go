package names

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/list"
)

const (
	// maxStudied is how many of a list's names, evenly spread, a chain learns from.
	maxStudied = 1000
	// longestMemory is how many letters a chain looks back at first.
	longestMemory = 3
	// patience is how many failures in a row make a chain look back one letter less.
	patience = 60
	// triesEach, times the names wanted, bounds the tries of one chain.
	triesEach = 30
)

// Invent returns up to count new full names in the style of the set, from a Markov
// chain over its letters. None is in the set, in any letter case, or holds a word
// from a short list of offensive ones. A small set may give fewer, or none.
//
// Family names stay real if they are in Chinese or Korean characters, where new ones
// would not read as names, or if there are too few to learn from.
func (s *Set) Invent(random *rand.Rand, gender Gender, count int) []string {
	if !s.Has(gender) {
		return nil
	}
	filter, known := newFilter(), map[string]bool{}
	for _, entries := range [][]list.Entry{s.given[Any].Entries, s.last.Entries} {
		for _, entry := range entries {
			known[strings.ToLower(entry.Text)] = true
		}
	}
	isNew := func(name string) bool { return !known[strings.ToLower(name)] && filter.allows(name) }

	var given, family []string
	if source := s.given[gender]; len(source.Entries) == 0 {
		return invent(random, s.last, count, isNew)
	} else if given = invent(random, source, count, isNew); len(given) == 0 {
		return nil
	}
	if len(s.last.Entries) > 0 && !comesFirst(s.last.Entries[0].Text) {
		family = invent(random, s.last, count, isNew)
	}
	if len(family) == 0 {
		family = take(random, s.last, count)
	}
	// Two harmless names can meet to spell a word that is not.
	return firstDifferent(count, pairs(given, family, patience+triesEach*count), isNew)
}

func invent(random *rand.Rand, source list.List, count int, isNew func(string) bool) (names []string) {
	var studied [][]rune
	for i, step := 0, (len(source.Entries)+maxStudied-1)/maxStudied; i < len(source.Entries); i += step {
		studied = append(studied, []rune(source.Entries[i].Text))
	}
	most, least := longestMemory, 1
	if comesFirst(source.Entries[0].Text) {
		// Where a character is a whole syllable, its place in the name says more than its neighbour.
		most, least = 0, 0
	}
	made := map[string]bool{}
	for memory := most; memory >= least && len(names) < count; memory-- {
		c := newChain(studied, memory)
		for tries, failures := 0, 0; len(names) < count && failures < patience && tries < patience+triesEach*count; tries++ {
			name := c.walk(random)
			if folded := strings.ToLower(name); name != "" && !made[folded] && isNew(name) {
				made[folded], failures = true, 0
				names = append(names, name)
			} else {
				failures++
			}
		}
	}
	return names
}

// chain knows which letters follow which. A letter stands once for each time it was seen.
type chain struct {
	memory            int
	followers         map[context][]rune
	shortest, longest int
	// stumps are the beginnings of real names, which read as mistakes.
	stumps map[string]bool
}

// context is the last letters of a name so far. A chain without memory keeps its length instead.
type context [longestMemory]rune

const endOfName rune = -1

func newChain(names [][]rune, memory int) *chain {
	c := &chain{memory: memory, followers: map[context][]rune{}, stumps: map[string]bool{}}
	lengths := make([]int, len(names))
	for i, name := range names {
		lengths[i] = len(name)
		for at, letter := range append(slices.Clip(name), endOfName) {
			before := c.contextOf(name[:at])
			c.followers[before] = append(c.followers[before], letter)
			c.stumps[string(name[:at])] = true
		}
	}
	// The rare very short or very long name is no licence to make more.
	slices.Sort(lengths)
	rare := len(lengths) / 20
	c.shortest, c.longest = lengths[rare], lengths[len(lengths)-1-rare]+min(memory, 1)
	return c
}

func (c *chain) contextOf(name []rune) (last context) {
	if c.memory == 0 {
		return context{rune(len(name))}
	}
	copy(last[:], name[max(0, len(name)-c.memory):])
	return last
}

// walk returns "" if the name came out too short, too long, cut off or stuttering.
func (c *chain) walk(random *rand.Rand) string {
	for name := make([]rune, 0, 32); len(name) <= min(c.longest, MaxLength); {
		followers := c.followers[c.contextOf(name)]
		switch letter, n := followers[random.IntN(len(followers))], len(name); {
		case letter == endOfName && n >= c.shortest && !c.stumps[string(name)]:
			return string(name)
		case letter == endOfName, n >= 2 && letter == name[n-1] && letter == name[n-2]:
			return ""
		default:
			name = append(name, letter)
		}
	}
	return ""
}
