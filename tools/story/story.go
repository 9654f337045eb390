// Package story compiles scripts of "KEYWORD: parameter" lines, and plays them one
// message at a time.
//
// A Library compiles each file once, and links a script with those that it calls
// into a Story. A Play is one place in a Story, small enough to keep in a cookie.
// Every call does a bounded amount of work.
package story

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"github.com/archdemon/archdemon/internal/work"
)

// MaxBytes is the most that a script may hold, as UTF-8 with LF line ends.
const MaxBytes = 1 << 20

// The other limits. A Fault past one of them carries it as Limit.
const (
	maxVariables  = 64 // a set of them is a uint64
	maxCalls      = 16
	maxQuietSteps = 10_000
	maxChoices    = 100  // in one menu
	maxBraces     = 1000 // in one line, which bounds how far variables can lengthen it
	maxTestParts  = 63   // comparisons, words and pairs of brackets in one test
	maxWait       = 600  // seconds
	maxFaults     = 1000 // that are listed; the rest are counted
)

// Story is a script and all that it calls. It never changes, so it is safe to share.
type Story struct {
	shared      *work.Budget   // set by WithContext
	scripts     []*script      // the main one first, then in the order first called
	callees     map[string]int // from a CALL's parameter to an index into scripts
	slots       map[string]int // from a folded name to an index into a Play's values
	fingerprint [8]byte
}

// Title is the main script's TITLE, or else its file's name.
func (s *Story) Title() string { return s.scripts[0].title }

// Source is the main script's text.
func (s *Story) Source() string { return s.scripts[0].source }

// Cover is the first message as a player would see it, or else the Beat that comes in its place.
func (s *Story) Cover() Beat {
	const mostPauses = 20
	p, err := s.Start(rand.New(rand.NewPCG(0, 0)))
	for err == nil && p.current().shows == Pause && p.turn < mostPauses {
		p, err = p.Next(0)
	}
	if err != nil {
		return Beat{Kind: End}
	}
	return p.Beat()
}

// IsEmpty reports whether the story has no message and no choice.
func (s *Story) IsEmpty() bool {
	return !slices.ContainsFunc(s.scripts, func(called *script) bool {
		return slices.ContainsFunc(called.code, func(in instruction) bool { return in.shows == Message || in.shows == Menu })
	})
}

// link gathers what a script calls, and finds the faults that no script shows alone.
func link(main *script, folder folder) (*Story, *faultList) {
	s := &Story{scripts: []*script{main}, callees: map[string]int{}, slots: map[string]int{}}
	faults, hash := &faultList{}, sha256.New()
	for i := 0; i < len(s.scripts); i++ {
		current := s.scripts[i]
		hash.Write(current.hash[:])
		faults.include(i, current.faults)
		for _, call := range current.calls {
			if !s.addCallee(call.text, folder) {
				faults.add(i, current.fault(call, missingScript))
			}
		}
		for _, set := range current.sets {
			if name := fold(set.text); !s.has(name) {
				slot := len(s.slots)
				if s.slots[name] = slot; slot == maxVariables {
					faults.add(i, current.fault(set, tooManyVariables))
				}
			}
		}
	}
	for i, current := range s.scripts {
		for _, use := range current.uses {
			if !s.has(fold(use.text)) {
				faults.add(i, current.fault(use, unsetVariable))
			}
		}
	}
	copy(s.fingerprint[:], hash.Sum(nil))
	faults.trim()
	s.addHints(faults, folder)
	return s, faults
}

func (s *Story) has(variable string) bool {
	_, found := s.slots[variable]
	return found
}

func (s *Story) addCallee(name string, folder folder) (found bool) {
	if _, found = s.callees[name]; found {
		return true
	}
	callee := folder.find(name)
	if callee == nil {
		return false
	}
	if !slices.Contains(s.scripts, callee) {
		s.scripts = append(s.scripts, callee)
	}
	s.callees[name] = slices.Index(s.scripts, callee)
	return true
}

// isTranslationOf reports whether the two differ only in their words and numbers,
// so that a place in one is a place in the other.
func (s *Story) isTranslationOf(other *Story) bool {
	alike := func(a, b instruction) bool {
		return a.spellings[0] == b.spellings[0] && a.target == b.target && a.joinsMenu == b.joinsMenu &&
			(a.test == nil) == (b.test == nil) && s.reach(&a) == other.reach(&b)
	}
	return len(s.slots) == len(other.slots) && slices.EqualFunc(s.scripts, other.scripts, func(a, b *script) bool {
		return slices.EqualFunc(a.code, b.code, alike)
	})
}

// reach is what an instruction refers to outside its script: the variables that it
// shows or sets, or the script that it calls.
func (s *Story) reach(in *instruction) uint64 {
	switch {
	case in.name == "" || in.setsStage:
		return s.shownBy(in)
	case in.value != nil:
		return uint64(s.slots[in.name])
	default:
		return uint64(s.callees[in.name])
	}
}
