package story

import "slices"

const maxWarnings = 100

// Warnings lists the first 100 things that are probably slips, by script and line. They stop nothing.
func (s *Story) Warnings() (warnings []Fault) {
	guess, variables := speller{hintBudget}, s.variables()
	for _, current := range s.scripts {
		reached, isReported := current.reachable(), false
		for i := firstIndex; i < len(current.code) && len(warnings) < maxWarnings; i++ {
			in := &current.code[i]
			// One warning covers a run of lines. A spare END or GOTO hides nothing from the player.
			if isReported = isReported && !reached[i]; !reached[i] && !isReported && !in.stops {
				warnings, isReported = append(warnings, current.fault(mention{in.line, in.text}, unreachable)), true
			}
			if in.fills {
				warnings = append(warnings, s.misspeltIn(current, in, &guess, variables)...)
			}
		}
	}
	return warnings[:min(len(warnings), maxWarnings)]
}

func (s *Story) misspeltIn(current *script, in *instruction, guess *speller, variables []candidate) (warnings []Fault) {
	for name := range braces(in.text) {
		if len(warnings) == maxWarnings || s.has(fold(name)) {
			continue
		}
		f := current.fault(mention{in.line, name}, nearVariable)
		if f.Hint = guess.closest(name, variables); f.Hint != "" && !slices.Contains(warnings, f) {
			warnings = append(warnings, f)
		}
	}
	return warnings
}

// reachable marks the instructions that some way leads to, if each test can go either way.
func (s *script) reachable() []bool {
	reached := make([]bool, len(s.code))
	for open := []int{firstIndex}; len(open) > 0; {
		i := open[len(open)-1]
		open = open[:len(open)-1]
		// A menu with nothing on offer is passed by.
		for isOffered := false; i < len(s.code) && !reached[i] && (!isOffered || s.code[i].joinsMenu); i++ {
			in := &s.code[i]
			if reached[i] = true; in.target != 0 {
				open = append(open, in.target)
			}
			if isOffered = isOffered || in.shows == Menu && in.test == nil; in.stops {
				break
			}
		}
	}
	return reached
}
